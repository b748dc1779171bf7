"""A maker gives a clue with the red and white buttons."""

from __future__ import annotations

from game.row import Refused
from game.ui import sounds
from game.ui.actions import BACK, CHOOSE, CLEAR, NEXT, PLACE, PREVIOUS, Action
from game.ui.buttons import RED, WHITE
from game.ui.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.board import Board
    from game.clue import ClueEntry
    from game.display.layout import Layout
    from game.ui.modes.mode import Mode
    from game.ui.words import Saying


def _skill(mode: Mode) -> str:
    """A match brings a second person, who has not seen the prompts that the first has outgrown."""
    return "score" if mode.kind.two_players else "give"


def edit_clue(mode: Mode, entry: ClueEntry, action: Action) -> bool:
    """True if the action asks to give the clue."""
    kind = action.kind
    if kind in (NEXT, PREVIOUS) and mode.board.rows:
        mode.look(-1 if kind == NEXT else 1)
        return False
    mode.looking = -1
    if kind == CLEAR:
        entry.say_none()
    elif kind == BACK:
        entry.undo()
    elif kind == PLACE and action.colour in (RED, WHITE):
        entry.add(action.colour == RED)
        mode.host.play(sounds.clue(action.colour == RED, action.colour == WHITE))
    elif kind == CHOOSE and entry.packed:
        mode.host.prompts.done(_skill(mode))
    else:
        raise Refused("give-clue")
    return kind == CHOOSE


def clue_news(entry: ClueEntry) -> list[Saying]:
    """A clue of nothing lights nothing, so it is said."""
    return [] if any(entry.clue) else [say("play.give-none")]


def clue_advice(mode: Mode, entry: ClueEntry) -> list[Saying]:
    name = "give" if not entry.packed else "give-more" if any(entry.clue) else "give-none"
    return [say("play." + name, skill=_skill(mode))]


def draw_giving(layout: Layout, board: Board, entry: ClueEntry) -> None:
    index = len(board.rows)
    layout.pegs(index, board.row.pegs)
    if entry.packed:
        layout.clue(index, *entry.clue)
    else:
        layout.await_clue(index)
