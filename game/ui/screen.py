"""What the app asks of whatever is on the panel, and what it offers in return."""

from __future__ import annotations

from game.ui.buttons import SELECT
from game.ui.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Protocol

    from game.board import Board
    from game.display.layout import Layout
    from game.records import Records
    from game.ui.actions import Action
    from game.ui.gestures import Gestures
    from game.ui.prefs import Prefs
    from game.ui.prompts import Prompts
    from game.ui.words import Saying, Words

    class Host(Protocol):
        prefs: Prefs
        records: Records
        prompts: Prompts
        gestures: Gestures
        age: int  # the ms since the last press or move: the clock of every animation
        action: Action | None  # what began that time, or None if the game moved by itself
        refusal: Saying | None  # why it was not taken
        roomy: bool  # the heap can hold the next mode's code beside this one's
        happened: str  # a screen's note of what that did. It lasts until the next press, move or screen

        @property
        def step_ms(self) -> int:
            """How long words take to scroll by one LED."""

        @property
        def words(self) -> Words: ...

        def text(self, said: object) -> str: ...

        def rows_in_view(self) -> int:
            """How many rows of the game the panel can show at once."""

        def random_bytes(self, count: int) -> bytes: ...

        def play(self, tune: tuple[int, ...]) -> None: ...

        def celebrate(self) -> None: ...

        def log(self, line: str) -> None: ...

        def open(self, screen: Screen) -> None: ...

        def close(self) -> None: ...

        def resume(self) -> None:
            """Closes every screen over the game."""

        def moved(self) -> None:
            """The game has moved by itself, which must be shown and saved."""

        def redraw(self) -> None: ...

        def save(self) -> None: ...

        def forget_unused(self, coming: str = "") -> None:
            """Unloads the modules that no open screen needs, nor the mode that is `coming`."""


class Screen:
    """It describes itself once, for the panel and every other view. Describing and drawing change nothing."""

    group = "menus"  # the modules that must stay loaded while it is open: see hardware/unloading.py
    rest_ms = 900  # between its news and its first prompt
    large = False  # its pegs are drawn as large as the panel allows
    explains_refusals = True
    any_press_closes = False
    takes_menu = False  # True to get MENU like any other action
    next_button = SELECT  # what a PC's arrows and wheel press to go on
    index = 0  # of the item that is chosen
    wiring: tuple[int, int, str] | None = None  # a layout, tiles and colour order to try out

    def __init__(self, host: Host) -> None:
        self.host = host

    def act(self, action: Action) -> None:
        """Raises Refused for an action that can't be taken."""
        raise NotImplementedError

    def hold(self) -> bool:
        """SELECT has been down for a while. Returning True makes its release no press."""
        return False

    def advance(self, ms: int) -> None:
        """Time has passed with this screen showing."""

    def said(self) -> None:
        """The news has been said to its end."""

    def work(self) -> bool:
        """Does a few milliseconds of background work, if there is any, and returns whether it did."""
        return False

    def draw(self, layout: Layout) -> None:
        """Draws the whole picture. Animation is a function of `host.age`."""
        raise NotImplementedError

    # Its description.

    @property
    def topic(self) -> str:
        """Names what is showing."""
        raise NotImplementedError

    def title(self) -> Saying:
        return say(self.topic + ".title")

    def news(self) -> list[Saying]:
        """What to say at once. It is asked after each press, move and redraw, and said if it has changed."""
        return []

    def glance_ms(self) -> int:
        """How long that waits on a panel where words would cover the whole picture."""
        return 0

    def advice(self) -> list[Saying]:
        """What to say, in turn, while the player pauses."""
        return []

    def way_on(self) -> list[Saying]:
        """What of that must be said once, even where words push rows out of view."""
        return []

    def choices(self) -> Sequence[tuple[str, Saying, object]]:
        """A menu's items, each as its id, name and value."""
        return ()

    @property
    def board(self) -> Board | None:
        return None

    def open_row(self) -> int | None:
        """Where on the board the row is that a person can change now, if there is one."""
        return None

    def rows_to_pick(self) -> int:
        """How many of the board's rows a click may pick now, with COPY."""
        return 0

    def facts(self) -> dict:
        """What scripts are told besides."""
        return {}
