"""The list of modes. A mode's place in it is its number in a save, so a new one goes at the end."""

from __future__ import annotations

from game.ui.modes.mode import Listing, Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

MODES: list[Listing] = []


def _listed(name: str, two_players: bool = False) -> Callable[[Callable[[], type[Mode]]], Listing]:
    """A mode is listed by a function that imports it, so that only the one being played takes up heap."""

    def add(load: Callable[[], type[Mode]]) -> Listing:
        MODES.append(Listing(name, two_players, load))
        return MODES[-1]

    return add


@_listed("solo")
def SOLO() -> type[Mode]:
    from game.ui.modes.solo import Solo

    return Solo


@_listed("match", two_players=True)
def MATCH() -> type[Mode]:
    from game.ui.modes.two_players import TwoPlayers

    return TwoPlayers


@_listed("duel", two_players=True)
def DUEL() -> type[Mode]:
    from game.ui.modes.two_players import Duel

    return Duel


@_listed("pico")
def PICO() -> type[Mode]:
    from game.ui.modes.pico import PicoBreaks

    return PicoBreaks


@_listed("riddle")
def RIDDLE() -> type[Mode]:
    from game.ui.modes.riddle import Riddle

    return Riddle


@_listed("dodge")
def DODGE() -> type[Mode]:
    from game.ui.modes.dodge import Dodge

    return Dodge


@_listed("junior")
def JUNIOR() -> type[Mode]:
    from game.ui.modes.junior import Junior

    return Junior
