"""The second seat of a match or a duel, when the machine sits in it.

In a duel the person may type the next guess ahead, before the turn has come back.
"""

from __future__ import annotations

from game.board import PLAYING, WON
from game.match import GUESS, SHOWN
from game.ui.editing import edit_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.match import Match
    from game.ui.actions import Action
    from game.ui.coach import Coach

_PAUSE_MS = 900  # its guess stays unscored for this long, so that people can follow


class RobotSeat:
    """`play` makes a move of the match, with its sound, and then calls `follow_move`."""

    def __init__(self, match: Match, coach: Coach, play: Callable[[Callable[[], None]], None]) -> None:
        self._match = match
        self._coach = coach
        self._host = coach.host
        self._play = play
        self.ready = False  # the row holds its guess
        self.win_untold = False  # it has cracked the code while the person was typing ahead
        self._check_waits = False  # a guess that was typed ahead is to be played when its turn comes

    def guessing(self) -> bool:
        return self._match.phase == GUESS and self._match.is_pico(self._match.breaker)

    def think(self) -> bool:
        match = self._match
        if self.ready:
            return False
        # The solver is given the clues alone, never the board with its code.
        answer = self._coach.hint(match.board.rows, match.terms.opponent - 1, match.seed + match.round)
        if answer and answer[1]:
            match.board.row.fill(answer[1])
            self._host.moved()
            self.ready = True
            if match.terms.manual or self.typed_ahead():
                self._play(match.guess)
        return True

    def advance(self) -> None:
        if self.ready and self._host.age >= _PAUSE_MS:
            self._host.moved()
            self._play(self._match.guess)

    def can_type_ahead(self) -> bool:
        match = self._match
        # With clues by hand, its guess must get a clue first, whose pegs are colours too.
        if not match.terms.opponent or not match.duel or match.terms.manual:
            return False
        return (match.phase == SHOWN or self.guessing()) and match.boards[0].status == PLAYING

    def typed_ahead(self) -> bool:
        row = self._match.boards[0].row
        return self.can_type_ahead() and bool(row.placed or row.cursor > 0)

    def type_ahead(self, action: Action) -> None:
        match = self._match
        row = match.boards[0].row
        checked = edit_row(self._host, row, action)
        if checked:
            row.offer()
        self._check_waits = checked
        if match.phase == SHOWN:
            match.go_on()
        elif self.ready:
            self._play(match.guess)

    def follow_move(self) -> None:
        """Hands the turn to a person who has typed ahead, and plays their row if they have asked for that."""
        match = self._match
        self.ready = False
        if match.phase == SHOWN and match.breaker == 1 and self.typed_ahead():
            self.win_untold = match.board.status == WON
            match.go_on()
        if self._check_waits and not self.typed_ahead():
            self._check_waits = False
            if match.phase == GUESS and not self.guessing():
                self._play(match.guess)
