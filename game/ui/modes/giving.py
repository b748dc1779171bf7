"""A maker gives a clue with the red and white buttons."""

from __future__ import annotations

from game.display.canvas import HEIGHT
from game.display.inks import EXACT, NEAR, blink
from game.row import Refused
from game.ui import sounds
from game.ui.actions import BACK, CHOOSE, CLEAR, NEXT, PLACE, PREVIOUS, Action
from game.ui.buttons import RED, WHITE
from game.ui.words import clue_dots, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.clue import ClueEntry
    from game.display.layout import Layout
    from game.ui.modes.mode import Mode
    from game.ui.words import Saying

TURNS_MS = 1800  # on a narrow panel, the counters and the button take turns


def _skill(mode: Mode) -> str:
    """A match brings a second person, who has not seen the prompts that the first has outgrown."""
    return "score" if mode.kind.two_players else "give"


def edit_clue(mode: Mode, entry: ClueEntry, action: Action) -> bool:
    """True if the action asks to give the clue."""
    kind = action.kind
    mode.host.prompts.followed(_skill(mode))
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


def clue_advice(mode: Mode, entry: ClueEntry) -> list[Saying]:
    skill = _skill(mode)
    said = [say("give.exact", skill=skill), say("give.near", skill=skill)]
    if entry.packed:
        so_far = say("give.so-far", bytes(mode.board.row.pegs), clue_dots(*entry.clue))
        return [so_far, say("give.done", skill=skill), say("give.undo", skill="undo")]
    return [say("give.guess", bytes(mode.board.row.pegs))] + said + [say("give.none", skill=skill)]


def draw_giving(layout: Layout, mode: Mode, entry: ClueEntry) -> None:
    """The guess, under a counter for each kind of clue and the button that ends it.

    They stand below the band until the rows reach up to them, and then in it.
    """
    board = mode.board
    index = len(board.rows)
    layout.arrange(board.rules)
    y = HEIGHT + 1 if layout.line_of(index) > 2 * HEIGHT else 0
    layout.band_taken = layout.speaking or not y
    layout.board(board, mode.guess_label())
    layout.pegs(index, board.row.pegs)
    if entry.packed:
        layout.clue(index, *entry.clue)
    else:
        layout.await_clue(index)
    if y or not layout.speaking:
        _draw_counters(layout, y, entry, bool(mode.host.prefs.aid))


def _draw_counters(layout: Layout, y: int, entry: ClueEntry, aid: bool) -> None:
    """With the aid a digit is a colour, so a count is so many lights."""
    exact, near = entry.clue
    button = "<check>" if entry.packed else "<clear>"
    wide = layout.canvas.width >= 16
    layout.unread = not wide and not y and layout.quiet < TURNS_MS
    layout.blank(y)
    if wide or blink(layout.quiet, TURNS_MS):
        for x, count, ink, name in ((0, exact, EXACT, "exact"), (5, near, NEAR, "near")):
            for light in range(count * aid):
                layout.canvas.dot(x + light % 2 * 2, y + light // 2 * 2, ink)
            if not (count and aid):
                layout.write("<%s>%d" % (name, count), y, x=x)
    if wide or not blink(layout.quiet, TURNS_MS):
        layout.write(button, y, x=11 if wide else -1)
