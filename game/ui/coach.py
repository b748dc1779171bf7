"""A mode's solver and coach: how many codes are left, which clues a guess contradicts, and a hint."""

from __future__ import annotations

from game.rules import score
from game.solver.thinker import Thinker
from game.ui import sounds
from game.ui.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.board import Board
    from game.rules import Rules
    from game.ui.screen import Host
    from game.ui.words import Saying


class Coach(Thinker):
    def __init__(self, host: Host, rules: Rules) -> None:
        super().__init__(rules)
        self.host = host
        self._board: Board | None = None
        self.follow(None, False)

    def follow(self, board: Board | None, strict: bool) -> None:
        """Turns to the board that is being coached, if any, and forgets whatever a move has outdated."""
        rows = len(board.rows) if board else 0
        guess = bytes(board.row.pegs) if board and board.row.finished else b""
        moved_on = not board or board is not self._board or (rows, strict) != self._position
        if moved_on or guess != self._guess:
            self._guess: bytes = guess
            self._checked = 0  # rows compared with the guess so far
            self.clashes: list[int] = []  # the rows that it contradicts
        if moved_on:
            self._board = board
            self._position: tuple[int, bool] = rows, strict
            self.left: int | None = None  # how many codes fit
            self.wanted = False  # a hint has been asked for, and not yet filled in
            self._hint: bytes | None = None
            self._given = False

    def _hinted(self) -> bool:
        return self._given and self._guess == self._hint

    @property
    def probing(self) -> bool:
        """Is the guess a hint that can't be the code, but asks the best question?"""
        return self._hinted() and bool(self.clashes or self.rules.excess(self._guess))

    def work(self, board: Board, strict: bool) -> bool:
        self.follow(board, strict)
        host = self.host
        rows = board.rows
        if self._guess and self._checked < len(rows):
            earlier, exact, near = rows[self._checked]
            if score(self._guess, earlier) != (exact, near):
                self.clashes.append(self._checked)
            self._checked += 1
            if self._checked == len(rows) and self.clashes:
                host.redraw()
        elif self.left is None:
            self.left = self.count(rows)
            if self.left is not None:
                host.happened = "counted"
                host.redraw()
        elif self._hint is None:  # found before it is asked for, so that it comes at once
            answer = self.hint(rows, strict=strict)
            self._hint = answer[1] if answer else None
        elif self.wanted:
            self.wanted = False
            self._given = True
            board.row.fill(self._hint)
            self.follow(board, strict)
            host.moved()
            host.play(sounds.HINT)
        else:
            return False
        return True

    def news(self) -> list[Saying]:
        if self.probing:
            return [say("play.probe")]
        if self.clashes:
            return [say("play.clash", self.clashes[0] + 1)]
        if self._hinted():
            return [say("play.hinted")]
        moved = self._board and self._board.row.placed and self.host.happened != "counted"
        return [say("play.fit", self.left)] if self.left and not moved else []
