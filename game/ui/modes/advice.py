"""The prompts for someone who is filling in a row."""

from __future__ import annotations

from game.ui.actions import CHOOSE
from game.ui.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.board import Board
    from game.row import Row
    from game.ui.screen import Host
    from game.ui.words import Saying

_ROWS_OF_THE_STUCK = 5
_LAST_ROWS = 3


def row_advice(row: Row, skill: str, check: str) -> list[Saying]:
    """`check` is the id of the prompt for a full row."""
    if row.cursor in row.placed:
        return [say("play.selected", skill="swap")]
    full = row.target < 0
    missing = len(row.pegs) - len(row.placed)
    said = [say(check if full else "play.more" if row.placed else "play.guess", missing, skill=skill)]
    if row.rules.blanks and not full:
        said.append(say("play.skip", skill="blanks"))
    if row.placed:
        said.append(say("play.undo", skill="undo"))
    return said


def guess_advice(board: Board, looking: int, coached: bool, alone: bool) -> list[Saying]:
    if looking >= 0:
        return [say("play.copy", skill="reminder")]
    said = row_advice(board.row, "guess", "play.check")
    if board.row.placed:
        return said
    if coached:
        said.insert(0, say("play.hint", skill="hint"))
    if not board.rows:
        return said + [say("play.menu", skill="menu")]
    if board.rules.blanks:  # SELECT has a new meaning here, so this can't wait
        said.insert(0, say("play.reuse-blanks", skill="blanks"))
    _, exact, near = board.rows[-1]
    counts = [say(id, count) for id, count in (("play.exact", exact), ("play.near", near)) if count]
    said.insert(0, say("join.all", counts or say("play.nothing"), skill="clues"))
    if alone and not coached and len(board.rows) >= _ROWS_OF_THE_STUCK:
        said.append(say("play.stuck", skill="hint"))
    if not board.rules.blanks:
        said.append(say("play.reuse", skill="reuse"))
    return said + [say("play.look", skill="look")]


def scrolled_advice(host: Host, board: Board) -> list[Saying]:
    """What a panel that can't show all the rows says instead, as a row is played."""
    if board.row.placed or (host.action and host.action.kind != CHOOSE):
        return []
    left = board.size - len(board.rows)
    said = [say("play.rows-left", left, skill="reminder")] if left <= _LAST_ROWS else []
    return said + [say("play.look", skill="look")] if len(board.rows) == host.rows_in_view() else said
