"""Turns actions into moves on a row."""

from __future__ import annotations

from game.row import Refused, Row
from game.ui import sounds
from game.ui.actions import BACK, CHOOSE, CLEAR, NEXT, PLACE, PREVIOUS, PUT, TAKE, Action
from game.ui.words import name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ui.screen import Host


def edit_row(host: Host, row: Row, action: Action) -> bool:
    """Makes the move that the action asks for. True if it asks to play the row."""
    kind = action.kind
    host.prompts.followed("guess", "hide", "clues", "swap")  # whoever works on the row has not ignored those
    if kind in (PLACE, PUT):
        if action.colour > row.rules.colours:
            raise Refused("no-colour", name_of(action.colour))
        if row.cursor in row.placed:
            host.prompts.done("swap", 2)
        row.place(action.colour, action.at)
        host.play(sounds.peg(action.colour))
    elif kind in (NEXT, PREVIOUS):
        row.select(1 if kind == NEXT else -1)
        host.prompts.done("blanks" if row.rules.blanks else "undo")
    elif kind != CHOOSE:
        if kind == BACK:
            row.back()
        elif kind == CLEAR:
            row.clear()
        else:
            row.take(action.at if kind == TAKE else -1)
        host.prompts.done("undo", 2)
        host.play(sounds.TAKE)
    return kind == CHOOSE
