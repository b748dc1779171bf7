"""A game for a child who can't read: large pegs, a mark under each, and a star for every win."""

from __future__ import annotations

from collections import namedtuple

from game.board import PLAYING, WON, Board, read_board
from game.display import inks
from game.display.marks import draw_mark, draw_shield, shrink, uncover
from game.junior import (
    ABSENT,
    EXACT,
    LAST_STAGE,
    LOSSES_TO_SHRINK,
    NEAR,
    WINS_TO_GROW,
    marks,
    stage_of,
    stage_rules,
)
from game.rules import digits
from game.saves import Reader, check, pack_numbers
from game.terms import Terms
from game.ui import sounds
from game.ui.actions import CHOOSE, Action
from game.ui.modes.mode import Mode
from game.ui.prompts import REMINDER
from game.ui.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.display.layout import Layout
    from game.ui.words import Saying

_Saved = namedtuple("_Saved", "flags puzzle")
_SAVED_SIZES = (1, 3)
_HAS_PUZZLE = 1
_GROWS = 2
REVEAL_MS = 540  # for each peg
_TURN_MS = 1800
_LIFT_MS = 225
_MOST_STARS = 255
MARK_WORDS = {EXACT: "junior.exact", NEAR: "junior.near", ABSENT: "junior.absent"}


class Junior(Mode):
    numbered = large = True
    _ending_untold = False  # the last row's marks are still being revealed
    explains_refusals = False  # it shows the button to press instead

    def begin(self, terms: Terms) -> None:
        from game.puzzle import deal, random_puzzle  # a resumed game boots without it

        self.puzzle = terms.puzzle
        self._grows = stage_of(self.rules) == self.host.prefs.stage  # other rules are a parent's choice
        if terms.code is None and self.puzzle is None:
            self.puzzle = random_puzzle(self.rules, self.host.random_bytes)
        self._board = Board(self.rules, terms.code or deal(self.rules, self.puzzle or 0))
        self.set_timer(0)

    def coached(self) -> bool:
        return False

    def _colours(self) -> bytes:
        return bytes(range(1, self.rules.colours + 1))

    def _marks(self, index: int) -> str:
        return marks(self._board.code or b"", self._board.rows[index][0])

    def move(self, action: Action) -> None:
        host, board = self.host, self._board
        if board.status != PLAYING:
            if action.kind == CHOOSE:
                self.last_games = self.games_to_review()
                self.rules = stage_rules(host.prefs.stage) if self._grows else self.rules
                self._ending_untold = False
                self.begin(Terms())
            else:
                self._tell_ending()
        elif self.edit_guess(action):
            board.add(*board.true_clue())
            self.announce(board, False)
            host.happened = "revealing"
            host.play(sounds.marks(self._marks(-1), REVEAL_MS))
            if board.status != PLAYING:
                self._record(board.status == WON)
                self._ending_untold = True

    def advance(self, ms: int) -> None:
        super().advance(ms)
        host = self.host
        if host.happened == "revealing" and host.age >= REVEAL_MS * self.rules.pegs:
            host.moved()
            self._tell_ending()

    def _tell_ending(self) -> None:
        if self._ending_untold and self._board.status == WON:
            self.host.celebrate()
        elif self._ending_untold:
            self.host.play(sounds.HINT)
        self._ending_untold = False

    def give_up(self) -> None:
        self._board.give_up()
        self._record(False)

    def _record(self, won: bool) -> None:
        prefs = self.host.prefs
        prefs.stars = min(prefs.stars + won, _MOST_STARS)
        if self._grows:
            wins, losses = (prefs.wins + 1, 0) if won else (prefs.wins, prefs.losses + 1)
            step = (wins == WINS_TO_GROW) - (losses == LOSSES_TO_SHRINK)
            prefs.stage = max(0, min(prefs.stage + step, LAST_STAGE))
            prefs.wins, prefs.losses = (0, 0) if step else (wins, losses)

    def facts(self) -> dict:
        guesses = [
            {"pegs": digits(guess), "exact": exact, "near": near, "marks": self._marks(index)}
            for index, (guess, exact, near) in enumerate(self._board.rows)
        ]
        return {"guesses": guesses, "stars": self.host.prefs.stars}

    def status(self) -> Saying:
        return say("junior.status", self.rules.pegs, self.rules.colours, self.host.prefs.stars)

    def standing(self) -> list[Saying]:
        board = self._board
        if board.status == PLAYING:
            pick = say("junior.these" if self.host.refusal else "junior.pick", self._colours())
            unusual = self.special_rules() if self.starting() else []  # no stage has any
            if unusual and self.rules.blanks:
                unusual.append(say("play.skip"))
            return unusual + [say("junior.check") if board.row.target < 0 else pick]
        return [
            say("junior.won") if board.status == WON else say("junior.lost", board.code),
            say("junior.again"),
        ]

    def news(self) -> list[Saying]:
        """Only symbols, and only for someone who may not know what to press."""
        host, board = self.host, self._board
        waits = host.refusal or board.status != PLAYING or self.starting()
        return self.standing() if waits and host.happened != "revealing" else []

    def advice(self) -> list[Saying]:
        board = self._board
        if self.host.happened == "revealing" or self.looking >= 0:
            return []
        if board.status != PLAYING or board.row.placed:
            return self.standing()[-1:]
        if self.starting() and not self.host.prefs.stars:
            return [say("clue.pairing", skill=REMINDER)] + self.standing()
        if self.starting():  # a colour may have joined
            return [say("junior.these", self._colours())]
        return [say("junior.marks", [say(MARK_WORDS[mark]) for mark in self._marks(-1)])] + self.standing()

    def way_on(self) -> list[Saying]:
        return []  # it is part of the picture

    def draw(self, layout: Layout) -> None:
        board = self._board
        if self.host.happened == "revealing":
            self._draw_rows(layout, layout.age // REVEAL_MS)
        elif board.status == PLAYING:
            self._draw_rows(layout, self.rules.pegs)
            if self.looking < 0:
                layout.entry(len(board.rows), board.row)
            layout.crowded = (
                layout.crowded and board.row.target >= 0
            )  # a full row must get its sign for CHECK
        elif board.status == WON:
            from game.display.stars import draw_stars

            draw_stars(layout, self.host.prefs.stars)
        elif layout.age % (3 * _TURN_MS) < 2 * _TURN_MS:
            uncover(layout, board.code or b"", layout.age % (3 * _TURN_MS) // _LIFT_MS - 2)
        else:
            layout.label("<check>")

    def _draw_rows(self, layout: Layout, revealed: int) -> None:
        """In the last row, the peg in slot `revealed` is having its turn, and those after it are waiting."""
        board = self._board
        layout.board(board, "", self.looking)
        last = len(board.rows) - 1
        if board.status == PLAYING and not layout.crowded and not layout.band_taken and self.looking < 0:
            draw_shield(layout, self.rules)
        for index in range(last + 1):
            if layout.line_of(index) >= layout.canvas.height or self.looking not in (-1, index):
                continue
            for slot, mark in enumerate(self._marks(index)[: revealed + 1 if index == last else None]):
                if mark == ABSENT:
                    shrink(layout, index, slot, board.rows[index][0][slot])
                else:
                    draw_mark(layout, index, slot, inks.EXACT if mark == EXACT else inks.NEAR)

    def pack(self) -> bytes:
        flags = _HAS_PUZZLE * (self.puzzle is not None) | _GROWS * self._grows
        saved = _Saved(flags=flags, puzzle=self.puzzle or 0)
        return pack_numbers(saved, _SAVED_SIZES) + self._board.pack()

    def restore(self, reader: Reader) -> None:
        saved = _Saved(*reader.numbers(_SAVED_SIZES))
        self.puzzle = saved.puzzle if saved.flags & _HAS_PUZZLE else None
        self._grows = bool(saved.flags & _GROWS)
        self._board = read_board(self.rules, reader)
        check(self._board.code, "code")
