"""Faults in a words file. English is judged by the code and the other languages, and then they by English."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from desktop.arguments import suggestion
from desktop.install.checks.art import Letters
from desktop.install.checks.asked import Code
from desktop.install.checks.lines import Fault, Unreadable, numbered_lines
from game.display.text import OPENING_MARKS, SYMBOLS
from game.files import LONGEST_LINE
from game.ui.words import parted

_NAME = re.compile(r"[\w.-]+\+?")
_SYMBOL = re.compile(r"<([^<>\s]*)>")
_PLACEHOLDER = re.compile("%[1-9]")
_PICTURE = re.compile(rf"(?<![^\s|])([{OPENING_MARKS}]?)(<[^<>\s]*>|\[[1-8_]*\]|\{{[1-8_]*\}})")
_PAIRING = "<pairing>"


class Entry(NamedTuple):
    line: int
    text: str

    @property
    def placeholders(self) -> set[str]:
        return set(_PLACEHOLDER.findall(self.text))


class WordsFile:
    def __init__(self, data: bytes) -> None:
        self.topics: dict[str, int] = {}  # the line of each
        self.entries: dict[str, Entry] = {}  # by id, with the + of a PC's wording
        self.faults: list[Fault] = []
        self._topic = ""
        for number, line in numbered_lines(data):
            if line and not line.lstrip().startswith("#") and (fault := self._take(number, line)):
                self.faults.append((number, fault))

    def _take(self, number: int, line: str) -> str:
        """Returns what is wrong with the line's form, if anything."""
        name, equals, text = parted(line)
        if heading := re.fullmatch(r"\[([^\]]*)\]\s*(#.*)?", line.strip()):
            self._topic = heading[1]
            first, what = self.topics.setdefault(self._topic, number), f"[{self._topic}]"
        elif not equals or not _NAME.fullmatch(name):
            return 'a line is "name = words", all on one line' if self._topic else ""
        elif not self._topic:
            return f"{name} needs a [topic] above it"
        else:
            first, what = self.entries.setdefault(f"{self._topic}.{name}", Entry(number, text)).line, name
        if first != number:
            return f"{what} is already on line {first}"
        if len(line.encode()) > LONGEST_LINE:
            return f"the line is too long: {len(line.encode())} bytes, and {LONGEST_LINE} is the most"
        return f"take away the space before {what}" if line[0].isspace() else ""

    def wordings(self, id: str) -> list[Entry]:
        """The panel's and the PC's, as far as they are there."""
        id = id.removesuffix("+")
        return [self.entries[key] for key in (id, id + "+") if key in self.entries]


def english_faults(data: bytes, font: Letters, code: Code, others: list[bytes]) -> Iterator[Fault]:
    """The code builds many ids from parts, so English is also held to what two other languages agree on."""
    words = WordsFile(data)
    yield from _common_faults(words, font)
    translations = list(_readable(others))
    yield from (
        list(_lost_topics(words, translations))
        or list(_against_the_code(words, code))
        or _against_translations(words, translations)
    )


def _readable(files: list[bytes]) -> Iterator[WordsFile]:
    for data in files:
        with suppress(Unreadable):  # it is reported when its own turn comes
            yield WordsFile(data)


def _lost_topics(words: WordsFile, others: list[WordsFile]) -> Iterator[Fault]:
    votes = Counter(topic for other in others for topic in other.topics)
    lost = [topic for topic, count in votes.items() if count > 1 and topic not in words.topics]
    strays = [topic for topic in words.topics if topic not in votes]
    if lost and strays:
        for topic in strays:
            yield words.topics[topic], f"there is no topic [{topic}]{suggestion(topic, lost)}"
    else:
        yield from ((0, f"the topic [{topic}] is missing") for topic in lost)


def _against_translations(words: WordsFile, others: list[WordsFile]) -> Iterator[Fault]:
    votes = Counter(
        (id, *sorted(entry.placeholders)) for other in others for id, entry in other.entries.items()
    )
    agreed = {id: set(placeholders) for (id, *placeholders), count in votes.items() if count > 1}
    for id in agreed.keys() & words.entries.keys():
        yield from _placeholder_faults(words.entries[id], agreed[id], agreed[id])
    lost = {id for id in agreed if not words.wordings(id)}
    strays = [id for id in words.entries if not any(other.wordings(id) for other in others)]
    if lost and strays:
        yield from ((words.entries[id].line, _unknown(id, lost)) for id in strays)
    else:
        yield from (_lacking(words, id) for id in lost)


def _against_the_code(words: WordsFile, code: Code) -> Iterator[Fault]:
    lacking = {id for id in code.details if not words.wordings(id)}
    for id, entry in words.entries.items():
        name = id.split(".", 1)[1]
        count = code.details.get(id.removesuffix("+"))
        if count is not None:
            given = {f"%{place + 1}" for place in range(count)}
            # A line may leave some details out, but all of them only if it is a picture, or empty.
            bare = not entry.placeholders and re.search(r"\w", _SYMBOL.sub("", entry.text))
            yield from _placeholder_faults(entry, given, given if bare else set())
        elif not name.endswith("+") and not code.names.issuperset(re.findall("[^.0-9]+", name)):
            yield entry.line, _unknown(id, lacking)
    yield from (_lacking(words, id) for id in lacking)


def _lacking(words: WordsFile, id: str) -> Fault:
    topic, name = id.split(".", 1)
    return words.topics.get(topic, 0), f"[{topic}] has no line for {name}, which the game says"


def translation_faults(data: bytes, font: Letters, english: WordsFile) -> Iterator[Fault]:
    words = WordsFile(data)
    yield from _common_faults(words, font)
    for topic, line in words.topics.items():
        if topic not in english.topics:
            yield line, f"there is no topic [{topic}]{suggestion(topic, english.topics)}"
    for id, entry in words.entries.items():
        if originals := english.wordings(id):
            given = {found for original in originals for found in original.placeholders}
            yield from _placeholder_faults(entry, given, english.entries.get(id, originals[0]).placeholders)
        elif id.partition(".")[0] in english.topics:
            yield entry.line, _unknown(id, set(english.entries))
    if "language.name" not in words.entries:
        yield 0, 'it needs its own name, as "name = ..." under [language]'


def _unknown(id: str, known: set[str]) -> str:
    topic, name = id.split(".", 1)
    names = [other.removeprefix(f"{topic}.") for other in known if other.startswith(f"{topic}.")]
    return f"[{topic}] has no {name}{suggestion(name, names)}"


def _placeholder_faults(entry: Entry, given: set[str], needed: set[str]) -> Iterator[Fault]:
    for extra in entry.placeholders - given:
        there = f"only {' and '.join(sorted(given))}" if given else "nothing"
        yield entry.line, f"there is no {extra}: the game fills in {there} here"
    if not re.search("%[sd]", entry.text):  # that has a message of its own
        for lost in needed - entry.placeholders:
            yield entry.line, f"{lost} is missing, so what the game fills in would not be said"


def _common_faults(words: WordsFile, font: Letters) -> Iterator[Fault]:
    yield from words.faults
    for id, (line, text) in words.entries.items():
        if old := re.search("%[sd]", text):
            yield line, f"write %1 for the first thing that the game fills in, then %2, and not {old[0]}"
        for name in _SYMBOL.findall(text):
            if name not in SYMBOLS and f"<{name}>" != _PAIRING and not re.fullmatch("[0-9]{2}", name):
                yield line, f"there is no symbol <{name}>{suggestion(name, SYMBOLS)}"
        if not id.endswith("+"):
            yield from ((line, fault) for fault in _panel_faults(text, font))


def _panel_faults(text: str, font: Letters) -> Iterator[str]:
    if any(_PAIRING in part and part.strip() != _PAIRING for part in text.split("|")):
        yield f"{_PAIRING} must stand alone, or between two |"
    letters = _PICTURE.sub(r"\1", text)
    for symbol in _SYMBOL.finditer(letters):
        yield f"{symbol[0]} must begin a word; put a space before it"
    letters = re.sub(r"%[1-9sd]|[| \t]", "", _SYMBOL.sub("", letters))
    if not unicodedata.is_normalized("NFC", letters):
        yield "an accent is stored apart from its letter, as pasting can leave it; type the letter again"
    elif lacking := font.lacking(letters):
        yield f"the panel can't draw {', '.join(map(repr, lacking))}; reword it, or add to font.txt"
