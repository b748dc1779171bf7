"""What the player has chosen on the panel. A zero byte is always the default."""

from __future__ import annotations

from game.display.text import STEP_MS
from game.rules import Rules
from game.saves import RULES_SIZE, Reader, check, read_rules

DIM_STEPS = 4
STEPS_MS = (STEP_MS, 70, 30)  # of scrolling, at each speed

# Each preference and how many values it has, in the order of the save. So a new one goes at the end.
# The house rules and the language take several bytes. The last four are how far junior has come.
_TABLE = (
    ("muted", 2), ("dimming", DIM_STEPS), ("palette", 2), ("aid", 2), ("coach", 2),
    ("layout", 16), ("order", 6), ("house", 0), ("tiles", 32), ("white", 5),
    ("speed", len(STEPS_MS)), ("strict", 2), ("language", 0),
    ("stars", 256), ("stage", 4), ("wins", 3), ("losses", 2),
)  # fmt: skip
_LANGUAGE_SIZE = 2


class Prefs:
    """Set-up finds the layout, order, tiles and white. Only `hardware` knows what they mean."""

    muted: int
    dimming: int
    palette: int
    aid: int
    coach: int
    layout: int
    order: int
    tiles: int
    white: int
    speed: int
    strict: int
    stars: int
    stage: int
    wins: int
    losses: int

    def __init__(self, data: bytes) -> None:
        reader = Reader(data)
        for name, count in _TABLE:
            if name == "house":
                house = reader.take(RULES_SIZE)
                self.house = read_rules(house) if any(house) else Rules(4, 6, 10)
            elif name == "language":
                letters = reader.take(_LANGUAGE_SIZE)
                check(letters.isalpha() or not any(letters), "language")
                self.language = letters.decode() if any(letters) else ""  # none until the player chooses
            else:
                setattr(self, name, reader.take(1)[0])
                check(getattr(self, name) < count, "preference")
        check(not 0 < self.tiles < 16, "preference")

    def turn(self, name: str) -> None:
        setattr(self, name, (getattr(self, name) + 1) % dict(_TABLE)[name])

    def pack(self) -> bytes:
        several = {"house": self.house.pack(), "language": self.language.encode() or bytes(_LANGUAGE_SIZE)}
        return b"".join([bytes((getattr(self, name),)) if count else several[name] for name, count in _TABLE])
