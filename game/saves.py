"""What every part of a save is read with. docs/developing/save-format.md gives the parts."""

from __future__ import annotations

from game.rules import Rules, unpack_rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

RULES_SIZE = 5


class BadSave(Exception):
    """The save says something that no game could have led to. Any other error in a loader is a bug."""


class NewerSave(Exception):
    """The save is sound, but only a later version can play it."""


def check(possible: object, what: str) -> None:
    if not possible:
        raise BadSave("impossible " + what)


def pack_numbers(numbers: Sequence[int], sizes: Sequence[int]) -> bytes:
    """A bool counts as 0 or 1, though on the Pico it has no `to_bytes` of its own."""
    return b"".join([int(number).to_bytes(size, "little") for number, size in zip(numbers, sizes)])


class Reader:
    """Takes a part's fields in order. A part is stored without its trailing zeros, so it never runs out."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._at = 0

    def take(self, size: int) -> bytes:
        data = self._data[self._at : self._at + size]
        self._at += size
        return data + bytes(size - len(data))

    def numbers(self, sizes: Sequence[int]) -> list[int]:
        return [int.from_bytes(self.take(size), "little") for size in sizes]


def read_rules(data: bytes) -> Rules:
    try:
        return unpack_rules(data)
    except ValueError as error:
        raise BadSave(str(error))  # noqa: B904 (chaining costs the Pico heap, and adds nothing)
