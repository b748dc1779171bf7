"""Puzzles that people share: today's, links to any of them, and a result that gives nothing away.

People keep links and compare days, so what a date or a link deals must never change.
"""

from hashlib import sha256
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from game.board import WON, Board
from game.puzzle import puzzle_from, puzzle_text
from game.rules import ANY, COLOURS, CUSTOM, LEVELS, NONE, PEGS, ROWS, TWO, Rules, level_rules
from game.ui.modes import MODES

_TODAYS_LEVELS = {"solo": "easy", "riddle": "medium"}
_REPEATS = {"any": ANY, "two": TWO, "none": NONE}
_HOUSE_RULES: dict[str, dict[str, int]] = {
    "pegs": {str(count): count for count in PEGS},
    "colours": {str(count): count for count in COLOURS},
    "rows": {str(count): count for count in ROWS},
    "repeats": _REPEATS,
    "blanks": {"no": False, "yes": True},
}
_KEYS = ("puzzle", "mode", "level", *_HOUSE_RULES)


class BadLink(Exception):
    """Its arguments are the id of the words that say what is wrong, and their details."""


class Puzzle(NamedTuple):
    mode: str
    rules: Rules
    number: int

    @property
    def link(self) -> str:
        """The query of its address. Equal puzzles have equal links."""
        fields = {"puzzle": puzzle_text(self.number), "mode": self.mode, "level": LEVELS[self.rules.level]}
        if self.rules.level == CUSTOM:
            for key, choices in _HOUSE_RULES.items():
                fields[key] = next(word for word in choices if choices[word] == getattr(self.rules, key))
        return urlencode(fields)


def todays(date: str) -> list[Puzzle]:
    """The puzzle and the riddle of a date such as `2027-01-31`."""
    return [
        Puzzle(mode, level_rules(level), int.from_bytes(sha256(f"{mode} {date}".encode()).digest()[:3]))
        for mode, level in _TODAYS_LEVELS.items()
    ]


def read_link(query: str) -> Puzzle | None:
    """None if the address names no puzzle. Other keys are left alone: many sites add their own to a link."""
    fields: dict[str, str] = {}
    for typed, value in parse_qsl(query.lower(), keep_blank_values=True):
        key = typed.replace("colors", "colours")
        if key in _KEYS and fields.setdefault(key, value.strip()) != value.strip():
            raise BadLink("link-twice", key)
    if not fields:
        return None

    def chosen(key: str, choices: list[str], default: str) -> str:
        if fields.get(key, default) not in choices:
            raise BadLink("link-choice", key, fields[key][:40], ", ".join(choices))
        return fields.get(key, default)

    digits = fields.get("puzzle", "").replace(" ", "")
    if len(digits) != 8 or digits.strip("12345678"):
        raise BadLink("link-number", digits[:40])
    mode = chosen("mode", [kind.name for kind in MODES if kind.load().numbered], "solo")
    level = chosen("level", list(LEVELS), "easy")
    house = {key: words[chosen(key, list(words), "")] for key, words in _HOUSE_RULES.items() if key in fields}
    if level != "custom" and house:
        raise BadLink("link-house", next(iter(house)))
    rules = _house_rules(house) if level == "custom" else level_rules(level)
    return Puzzle(mode, rules, puzzle_from(map(int, digits)))


def _house_rules(given: dict) -> Rules:
    easy = level_rules("easy")
    usual: dict = {"pegs": easy.pegs, "colours": easy.colours, "rows": easy.rows}
    try:
        return Rules(**usual | given)
    except ValueError:
        raise BadLink("link-no-code") from None


def result(board: Board) -> list[str]:
    """The score, then a line of squares for each guess. They are its clues, so they name no peg or slot."""
    played = board.rows[board.given :]
    score = f"{len(played) if board.status == WON else 'X'}/{board.size - board.given}"
    pegs = board.rules.pegs
    return [score] + ["🟥" * exact + "⬜" * near + "⬛" * (pegs - exact - near) for _, exact, near in played]
