"""One player against a code that the machine deals."""

from __future__ import annotations

from collections import namedtuple

from game.board import PLAYING, WON, Board, read_board
from game.display.text import clock
from game.saves import Reader, check, pack_numbers
from game.terms import Terms
from game.ui.modes.mode import Mode
from game.ui.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ui.actions import Action
    from game.ui.words import Saying

_Saved = namedtuple("_Saved", "flags puzzle")
_SAVED_SIZES = (1, 3)
_RANKED = 1
_HAS_PUZZLE = 4
_STREAK_AT_RISK = 8


class Solo(Mode):
    numbered = can_be_strict = True
    _beaten = ""  # the record that this game has set

    def begin(self, terms: Terms) -> None:
        """Deals a random puzzle, unless the terms give a puzzle or a code."""
        code = terms.code
        self.puzzle = terms.puzzle
        self.ranked = self.puzzle is None and code is None  # counts for the records
        self.streak_at_risk = False  # a guess was made while it did, so even the coach can't save the streak
        self._beaten = ""
        self.set_timer(0)
        if code is None:
            from game.puzzle import deal, random_puzzle  # a resumed game boots without it

            if self.puzzle is None:
                self.puzzle = random_puzzle(self.rules, self.host.random_bytes)
            code = deal(self.rules, self.puzzle)
        self._board = Board(self.rules, code)

    def move(self, action: Action) -> None:
        board = self._board
        if board.status != PLAYING:
            if self.after_game(action):
                self.begin(Terms())
        elif self.edit_guess(action):
            self.streak_at_risk = self.streak_at_risk or self.ranked
            board.add(*board.true_clue())
            self.announce(board)
            if board.status != PLAYING:
                self._record()

    def give_up(self) -> None:
        super().give_up()
        self._record()

    def abandon(self) -> None:
        if self._board.status == PLAYING and self._board.rows:
            self._record()

    def _record(self) -> None:
        won = self._board.status == WON
        if self.ranked:
            self._beaten = self.host.records.add(self.rules.level, won, len(self._board.rows), self.ms)
        elif self.streak_at_risk and not won:
            self.host.records.end_streak(self.rules.level)

    def standing(self) -> list[Saying]:
        board = self._board
        if board.status == PLAYING:
            return (
                [say("play.guess", self.rules.pegs, skill="guess")] + self.special_rules()
                if self.starting()
                else []
            )
        if board.status != WON:
            return (
                [say("play.code", board.code)]
                if board.given_up
                else [say("play.lost"), say("play.code", board.code)]
            )
        won = [say("play.won", len(board.rows)), say("play.time", clock(self.ms))]
        return won + [say("play." + self._beaten)] if self._beaten else won

    def pack(self) -> bytes:
        flags = _RANKED * self.ranked | _STREAK_AT_RISK * self.streak_at_risk
        saved = _Saved(flags=flags | _HAS_PUZZLE * (self.puzzle is not None), puzzle=self.puzzle or 0)
        return pack_numbers(saved, _SAVED_SIZES) + self._board.pack()

    def restore(self, reader: Reader) -> None:
        saved = _Saved(*reader.numbers(_SAVED_SIZES))
        self.puzzle = saved.puzzle if saved.flags & _HAS_PUZZLE else None
        self.ranked = bool(saved.flags & _RANKED)
        self.streak_at_risk = bool(saved.flags & _STREAK_AT_RISK)
        self._board = read_board(self.rules, reader)
        check(self._board.code, "code")
