"""One player against the dodger, which has no code until the game is over."""

from __future__ import annotations

from collections import namedtuple

from game.board import PLAYING, WON, Board, read_board
from game.display.text import clock
from game.row import Refused, Row
from game.rules import ROWS
from game.saves import Reader, check, pack_numbers
from game.terms import Terms
from game.ui.actions import CHOOSE, Action
from game.ui.editing import edit_row
from game.ui.modes.mode import Mode, too_few_rows
from game.ui.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.display.layout import Layout
    from game.ui.words import Saying

_Saved = namedtuple("_Saved", "flags puzzle")
_SAVED_SIZES = (1, 3)
_WAITING = 1
_RANKED = 2


class Dodge(Mode):
    """While a guess waits for its clue, the next one may be begun."""

    numbered = can_be_strict = True
    puzzle: int
    _guess = b""  # the one that waits for its clue
    _counted = False  # the solver knows the codes that fit the rows
    _beaten = False  # this game has set a record

    @property
    def topic(self) -> str:
        board = self._board
        return "over" if board.code else "think" if self._guess or board.status != PLAYING else "guess"

    def begin(self, terms: Terms) -> None:
        drawn = int.from_bytes(self.host.random_bytes(3), "little")
        self.puzzle = drawn if terms.puzzle is None else terms.puzzle
        self.ranked = terms.puzzle is None  # counts for the records
        self._beaten = False
        self.set_timer(0)
        self._board = Board(self.rules)
        self._guess = b""
        self._counted = False

    def starting(self) -> bool:
        return super().starting() and not self._guess

    def open_row(self) -> int | None:
        index = len(self._board.rows) + bool(self._guess)
        return index if self._board.status == PLAYING and index < self.rules.rows else None

    def move(self, action: Action) -> None:
        board = self._board
        if board.code:
            if self.after_game(action):
                self.begin(Terms())
        elif self.guessing():
            if self.edit_guess(action):
                self._guess = bytes(board.row.pegs)
                board.row = Row(self.rules)
        elif action.kind == CHOOSE or self.open_row() is None:
            raise Refused("dodging")
        else:
            edit_row(self.host, board.row, action)

    def work(self) -> bool:
        board = self._board
        if board.code:
            return False
        self._counted = self._counted and not self.coach.resting
        if not self._counted:  # done while the player types, it halves the wait for a clue
            count = self.coach.count(board.rows)
            self._counted = bool(count)
            if count == 0:
                self._drop_impossible_game()
            return True
        if self.guessing():
            return super().work()
        from game.solver.dodger import dodge, witness

        if self._guess:
            clue = self.coach.ask(dodge, list(board.rows), self._guess, self.puzzle)
            if clue:
                self._answer(*clue)
        else:
            board.code = self.coach.ask(witness, list(board.rows), self.puzzle)
            if board.code:
                self.host.moved()
        return True

    def _answer(self, exact: int, near: int) -> None:
        board = self._board
        begun, board.row = board.row, Row(self.rules)
        board.row.fill(self._guess)
        board.add(exact, near)
        if board.status == PLAYING:
            board.row = begun
        elif board.status == WON:
            board.code = self._guess
            self._beaten = self.ranked and self.host.records.add_trap(self.rules.level, len(board.rows))
        self._guess = b""
        self._counted = False
        self.host.moved()
        self.announce(board)

    def _drop_impossible_game(self) -> None:
        """Only the solver can tell that no code fits a save's clues, and `restore` can't wait for it."""
        from game.ui.screens.notice import Notice

        self.host.log("save: the game against the dodger is dropped: no code fits its clues")
        self.begin(Terms())
        self.host.moved()
        self.host.open(Notice(self.host, "damaged-save"))

    def standing(self) -> list[Saying]:
        board = self._board
        if not board.code:
            if not self.guessing() or not self.starting():
                return []
            task = [say("dodge.task"), say("play.guess", self.rules.pegs)]
            return too_few_rows(self.rules, self.strict) + task + self.special_rules()
        if board.status == WON:
            won = [say("dodge.won", len(board.rows)), say("play.time", clock(self.ms))]
            return won + [say("play.fewest")] if self._beaten else won
        return [say("dodge.lost"), say("dodge.code", board.code)]

    def advice(self) -> list[Saying]:
        return [say("pc.thinking")] if self.topic == "think" else super().advice()

    def draw_turn(self, layout: Layout) -> None:
        super().draw_turn(layout)
        index = len(self._board.rows)
        if self._guess:
            layout.pegs(index, self._guess)
            layout.await_clue(index)

    def pack(self) -> bytes:
        flags = _WAITING * bool(self._guess) | _RANKED * self.ranked
        saved = pack_numbers(_Saved(flags=flags, puzzle=self.puzzle), _SAVED_SIZES)
        clues = bytes([exact << 4 | near for _, exact, near in self._board.rows])
        guess = self._guess or bytes(self.rules.pegs)
        return saved + guess + clues + bytes(ROWS[-1] - len(clues)) + self._board.pack()

    def restore(self, reader: Reader) -> None:
        saved = _Saved(*reader.numbers(_SAVED_SIZES))
        self.puzzle = saved.puzzle
        self.ranked = bool(saved.flags & _RANKED)
        guess = reader.take(self.rules.pegs)
        self._board = board = read_board(self.rules, reader, reader.take(ROWS[-1]))
        check(board.status != (PLAYING if board.code else WON), "ending")
        if saved.flags & _WAITING:
            check(board.status == PLAYING and self.rules.is_guess(guess), "guess")
            self._guess = guess
