"""A riddle: the board opens with scored rows that exactly one code fits, and the player has one guess."""

from __future__ import annotations

from collections import namedtuple

from game.board import LOST, PLAYING, WON, Board, read_board
from game.display.text import clock
from game.row import Refused
from game.rules import score
from game.saves import Reader, check, pack_numbers
from game.terms import Terms
from game.ui import sounds
from game.ui.actions import CHOOSE, Action
from game.ui.modes.mode import Mode, repeats_broken
from game.ui.prompts import REMINDER
from game.ui.words import clue_dots, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.display.layout import Layout
    from game.ui.words import Saying

_Saved = namedtuple("_Saved", "flags puzzle given")
_SAVED_SIZES = (1, 3, 1)
_RANKED = 1
_STREAK_AT_RISK = 2
_BEGUN = 4


class Riddle(Mode):
    """The board has no code until the riddle is composed. Pegs may be placed meanwhile, and they stay."""

    numbered = True
    puzzle: int

    @property
    def topic(self) -> str:
        board = self._board
        return "think" if not board.code else "guess" if board.status == PLAYING else "over"

    def begin(self, terms: Terms) -> None:
        self.ranked = terms.puzzle is None  # counts for the records
        self._streak_at_risk = self.ranked  # hints can't lengthen the streak, nor save it
        self._begun = False  # a peg has been placed since the rows came, even if it was taken out again
        drawn = int.from_bytes(self.host.random_bytes(3), "little")
        self.puzzle = drawn if terms.puzzle is None else terms.puzzle
        self.set_timer(0)
        self._use(Board(self.rules))

    def _use(self, board: Board) -> None:
        self._board = board
        answered = board.status == LOST and not board.given_up
        self._clashes = board.clashes(board.rows[-1][0], board.given)[-1:] if answered else []

    def open_row(self) -> int | None:
        return super().open_row() if self._board.code else 1  # above the bar

    def work(self) -> bool:
        board = self._board
        if board.code:
            return super().work()
        from game.solver.riddle import compose

        riddle = self.coach.ask(compose, self.puzzle)
        if riddle:
            board.code, board.rows = riddle
            board.given = len(board.rows)
            self.set_timer(1)  # the thinking starts before the first press
            self.host.moved()
            self.host.play(sounds.HINT)
        return True

    def move(self, action: Action) -> None:
        board = self._board
        self._begun = self._is_begun()
        if board.status != PLAYING:
            if self.after_game(action):
                self.begin(Terms())
            return
        if action.kind == CHOOSE:
            if not board.code:
                raise Refused("composing")
            board.row.refuse_repeats()  # it can't be the code, though no row need say so
        if self.edit_guess(action):
            board.add(*board.true_clue())
            self.announce(board)
            self._end()

    def give_up(self) -> None:
        super().give_up()
        self._end()

    def _is_begun(self) -> bool:
        return self._begun or bool(self._board.code and self._board.row.placed)

    def abandon(self) -> None:
        if self._board.status == PLAYING and self._is_begun():
            self._record()

    def _end(self) -> None:
        self._use(self._board)
        self._record()

    def _record(self) -> None:
        solved = self._board.status == WON
        if self.ranked if solved else self._streak_at_risk:
            self.host.records.add_riddle(self.rules.level, solved)

    def standing(self) -> list[Saying]:
        board = self._board
        if not board.code:
            return []  # scrolling words take time from the composer
        if board.status == PLAYING:
            return [] if self.host.action or board.row.placed else [say("riddle.task")] + self.special_rules()
        if board.status == WON:
            streak = self.host.records.of(self.rules.level).riddle_streak if self.ranked else 0
            won = [say("riddle.won"), say("play.time", clock(self.ms))]
            return won + [say("riddle.streak", streak)] if streak > 1 else won
        answer = board.rows[-1][0]
        wrong = [
            say("riddle.wrong", at + 1, clue_dots(*score(answer, board.rows[at][0]))) for at in self._clashes
        ]
        return wrong + [say("play.code", board.code)]

    def advice(self) -> list[Saying]:
        row = self._board.row
        if self.topic == "think":
            return [say("riddle.composing")]
        if self.topic == "over" or self.looking >= 0:
            return super().advice()
        if row.target < 0 and row.cursor not in row.placed:
            return repeats_broken(row) or [say("riddle.check", skill=REMINDER)]
        from game.ui.modes.advice import row_advice

        said = row_advice(row, "guess", "")
        if not row.placed:
            said += [say(id, skill="clues") for id in ("riddle.clues", "riddle.task")]
            said.append(say("play.look", skill="look"))
        return said

    def draw(self, layout: Layout) -> None:
        board = self._board
        if self._clashes and layout.speaking:  # the code comes after the words
            layout.board(board, "", self._clashes[0])
            layout.pegs(board.given, board.rows[-1][0])
        else:
            super().draw(layout)
        layout.pulse_rows(board, self._clashes)
        if not board.code:
            layout.progress(0, self.coach.progress)

    def pack(self) -> bytes:
        flags = _RANKED * self.ranked | _STREAK_AT_RISK * self._streak_at_risk | _BEGUN * self._begun
        saved = _Saved(flags=flags, puzzle=self.puzzle, given=self._board.given)
        return pack_numbers(saved, _SAVED_SIZES) + self._board.pack()

    def restore(self, reader: Reader) -> None:
        saved = _Saved(*reader.numbers(_SAVED_SIZES))
        self.ranked = bool(saved.flags & _RANKED)
        self._streak_at_risk = bool(saved.flags & (_RANKED | _STREAK_AT_RISK))  # version 2 had only the first
        self._begun = bool(saved.flags & _BEGUN)
        self.puzzle = saved.puzzle
        board = read_board(self.rules, reader, given=saved.given)
        answered = board.status != PLAYING and not board.given_up
        check(bool(board.code) == bool(saved.given) and len(board.rows) == saved.given + answered, "riddle")
        self._use(board)
