"""What screens say, as ids with details, and the words for them. The words stay in flash."""

from __future__ import annotations

from collections import namedtuple

from game.files import END, find
from game.rules import digits
from game.ui.buttons import NAMES

_PATH = "ui/words/en.txt"
LONGEST_LINE = 240

# The id is "topic.name". A saying with a skill is left out on the panel once the player has that skill.
Saying = namedtuple("Saying", "id details skill")


def say(id: str, *details: object, skill: str = "") -> Saying:
    """A detail is a number, a text, pegs as bytes, another saying, or a list of those."""
    return Saying(id, details, skill)


def name_of(button: int) -> Saying:
    """A colour's name is its button's, and 0 is a blank."""
    return say("button." + (NAMES[button - 1] if button else "blank"))


class Words:
    def __init__(self) -> None:
        self._topics: dict[str, tuple[int, int]] = {}  # where each begins and ends in the file
        self._recent: dict[str, str] = {}

    def line(self, id: str) -> str:
        """The words as they are written, or "" if there are none."""
        if id not in self._recent:
            topic, name = id.split(".", 1)
            if topic not in self._topics:
                start = find(_PATH, "\n[%s]" % topic)[0]
                self._topics[topic] = start, find(_PATH, "\n[", start + 1, END)[0]
            start, end = self._topics[topic]
            found = find(_PATH, "\n%s = " % name, start, end, LONGEST_LINE)[1]
            if len(self._recent) > 8:
                self._recent.clear()
            self._recent[id] = found[len(name) + 4 :].split(b"\n", 1)[0].decode().strip()
        return self._recent[id]

    def text(self, said: object, numbers: bool = False, long: bool = False) -> str:
        """Pegs are drawn as digits with `numbers`. `long` takes a PC's wording, where there is one."""
        if isinstance(said, list):
            return " ".join([self.text(part, numbers, long) for part in said]).strip()
        if isinstance(said, bytes):
            return ("{%s}" if numbers else "[%s]") % digits(said)
        if not isinstance(said, Saying):
            return str(said)
        text = (long and self.line(said.id + "+")) or self.line(said.id)
        for place, detail in enumerate(said.details):
            text = text.replace("%%%d" % (place + 1), self.text(detail, numbers, long))
        while "(" in text and not long:
            before, _, rest = text.partition("(")
            ending, _, after = rest.partition(")")
            count = [word for word in before.split() if word.isdigit()][-1]
            text = before + ending * (count != "1") + after
        return text
