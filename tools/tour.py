"""A way through every screen, for the tests and benchmarks on the emulated Pico.

Each part yields the words of `--keys` one at a time. The caller plays each on the simulator before it asks
for the next, because the way on is read from the simulator's screen.
"""

from collections.abc import Iterator

from game.rules import digits
from game.ui.app import App
from game.ui.modes import JUNIOR, MODES, SOLO
from game.ui.screens.menu import Menu
from tools.staging import guesses

LARGEST_RULES = "--level custom --pegs 6 --colours 8 --rows 12 --blanks"
START = f"{LARGEST_RULES} --secret 457681 --coach"
# Of the openings that were tried, this leaves the solver the most to hold.
CARELESS = guesses("123456 781234")


def choose(app: App, *ids: str) -> Iterator[str]:
    """Goes down through the menus, jumping to each item by its colour."""
    if app.screen is app.mode:
        yield "menu"
    for wanted in ids:
        menu = app.screen
        assert isinstance(menu, Menu), f"{menu.topic} is no menu, so it has no {wanted}"
        index = [item.id for item in menu.items].index(wanted)
        while menu.index != index:
            nearest = min(menu.marked(), key=lambda marked: abs(marked - index))
            yield str(nearest % 8 + 1)
        yield "check"


def thinks_long(app: App) -> bool:
    """Under the largest rules a review takes the chip half a minute, so the tour only sees it begin."""
    return app.screen.topic == "review" and app.mode.rules.blanks


def _agree(app: App) -> Iterator[str]:
    if app.screen.topic == "abandon":
        yield from choose(app, "yes")


def _levels_of(app: App, mode: str) -> Iterator[str]:
    yield from choose(app, mode)
    yield "wait:300"  # a glance at the levels, in which the mode loads


def menus(app: App) -> Iterator[str]:
    """Every menu that starts no game, and the lesson."""
    yield from choose(app, "puzzle")
    yield from ("3", "back", "back")
    yield from choose(app, "records", "custom")
    yield "back"
    yield from choose(app, "wipe", "no")
    yield "back"
    yield from choose(app, "options", "palette", "palette")
    yield "back"
    yield from choose(app, "help", "lesson")
    yield from ("1", "2", "menu")


def modes(app: App) -> Iterator[str]:
    """Starts each mode that is not solo, and goes back to the solo game."""
    for kind in MODES:
        if kind is JUNIOR:
            yield from choose(app, kind.name)
            yield from _agree(app)
            yield from ("1", "2", "3", "check", "wait:1700", "1")
        elif kind is not SOLO:
            yield from _levels_of(app, kind.name)
            yield from choose(app, "easy", *["go"] * kind.two_players)
            yield from _agree(app)
            yield "1"
    yield from choose(app, "waiting")
    yield from _agree(app)


def win(app: App) -> Iterator[str]:
    """Cracks the code, sees the show begin, opens the review, and starts the next game."""
    yield from guesses(digits(app.mode.board.code or b"")).split()
    yield from ("wait:900", "select", "wait:1000", "check", "check")


def duel(app: App) -> Iterator[str]:
    """Starts a duel with the coach under the house rules, and plays up to the first player's third guess."""
    yield from _levels_of(app, "duel")
    yield from choose(app, "custom", "next", "coach")
    yield from choose(app, "go")
    yield from guesses("457681 4").split()
    for guess in CARELESS.split("check")[:-1]:
        yield from f"{guess} check check 1 check check".split()


def give_up(app: App) -> Iterator[str]:
    yield from choose(app, "give-up", "yes")


def hint(app: App) -> Iterator[str]:
    """Has the coach fill the row, and empties it again."""
    yield from ("down:select", "wait:650", "up:select", "clear")


PARTS = (menus, modes, hint, win, duel, give_up)
