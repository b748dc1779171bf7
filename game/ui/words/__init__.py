"""What screens say, as ids with details, and the words for them. The words stay in flash.

Owners edit the files, so nothing in one may raise an error here.
"""

from __future__ import annotations

from collections import namedtuple

from game.files import END, decode, find, names_in
from game.rules import digits
from game.ui.buttons import NAMES

ENGLISH = "en"
_KEPT_LINES = 8
_BYTE_ORDER_MARK = 3  # bytes

# The id is "topic.name". A saying with a skill is left out on the panel once the player has that skill.
Saying = namedtuple("Saying", "id details skill")


def say(id: str, *details: object, skill: str = "") -> Saying:
    """A detail is a number, a text, pegs as bytes, another saying, or a list of those."""
    return Saying(id, details, skill)


def name_of(button: int) -> Saying:
    """A colour's name is its button's, and 0 is a blank."""
    return say("button." + (NAMES[button - 1] if button else "blank"))


def symbol_of(button: int) -> str:
    return "<%s>" % NAMES[button - 1]


def clue_dots(exact: int, near: int) -> str:
    return "<%d%d>" % (exact, near)


def is_language(file_name: str) -> bool:
    """A language's file is named by two small letters."""
    return file_name[2:] == ".txt" and "a" <= file_name[0] <= "z" and "a" <= file_name[1] <= "z"


def languages() -> list[str]:
    """English comes first."""
    codes = [name[:2] for name in names_in("ui/words") if is_language(name)]
    return [ENGLISH] + sorted([code for code in codes if code != ENGLISH])


def _span(path: str, topic: str) -> tuple[int, int]:
    """Where the topic begins and ends. It may be on the first line, after a byte-order mark."""
    heading = "[%s]" % topic
    start = find(path, "\n" + heading)[0]
    if start == END:
        start = find(path, heading, 0, _BYTE_ORDER_MARK + len(heading))[0]
    return start, find(path, "\n[", start + 1)[0]


def parted(line: str) -> tuple[str, str, str]:
    """A line's name, its = and its words. A no-break space is a space."""
    name, equals, text = line.replace("\xa0", " ").partition("=")
    return name.strip(), equals, text.strip()


def _plurals(text: str) -> str:
    """After the number 1, `peg(s)` has no ending, and `fit(s/)` has the first of its two."""
    at = text.find("(")
    while at >= 0:
        end = text.find(")", at)
        counts = [word for word in text[:at].split() if word.isdigit()]
        if end > at and counts and text[at - 1] != " ":
            one, _, many = text[at + 1 : end].rpartition("/")
            text = text[:at] + (one if counts[-1] == "1" else many) + text[end + 1 :]
        at = text.find("(", at + 1)
    return text


class Words:
    """One language's words. What its file lacks is taken from English."""

    def __init__(self, language: str = ENGLISH) -> None:
        self.language = language
        self._topics: dict[str, tuple[int, int]] = {}  # where each begins and ends in its file
        self._recent: dict[str, str] = {}

    def _read(self, language: str, id: str) -> str | None:
        path = "ui/words/%s.txt" % language
        topic, name = id.split(".", 1)
        try:
            if language + topic not in self._topics:
                self._topics[language + topic] = _span(path, topic)
            start, end = self._topics[language + topic]
            while start != END:
                start, found = find(path, "\n" + name, start + 1, end, lines=1)
                key, equals, text = parted(decode(found))
                if key == name and equals:
                    return text
        except OSError:  # the file is gone
            pass
        return None

    def line(self, id: str, long: bool = False) -> str:
        """The words as they are written. `long` takes a PC's wording, where there is one."""
        key = id + "+" if long else id
        if key not in self._recent:
            if len(self._recent) >= _KEPT_LINES:
                self._recent.clear()
            self._recent[key] = self._look_up(id, long)
        return self._recent[key]

    def _look_up(self, id: str, long: bool) -> str:
        for language in (self.language, ENGLISH):
            text = self._read(language, id + "+") if long else None
            if text is None:
                text = self._read(language, id)
            if text is not None:
                return text
        for_a_pc_only = self._read(ENGLISH, id + "+") is not None
        return "" if for_a_pc_only else id.split(".", 1)[1]

    def text(self, said: object, numbers: bool = False, long: bool = False) -> str:
        """With `numbers`, pegs are drawn as digits."""
        if isinstance(said, Saying):
            text = self.line(said.id, long)
            for place, detail in enumerate(said.details):
                text = text.replace("%%%d" % (place + 1), self.text(detail, numbers, long))
            return _plurals(text)
        if isinstance(said, list):
            return " ".join([self.text(part, numbers, long) for part in said])
        if isinstance(said, bytes):
            return ("{%s}" if numbers else "[%s]") % digits(said)
        return str(said)
