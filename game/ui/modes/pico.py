"""The Pico breaks a code that the player only thinks of."""

from __future__ import annotations

from game.board import WON, Board
from game.display.inks import blink
from game.row import Refused
from game.terms import Terms
from game.ui import sounds
from game.ui.actions import BACK, CHOOSE, Action
from game.ui.editing import edit_row
from game.ui.modes.giving import TURNS_MS, clue_advice, draw_giving, edit_clue
from game.ui.modes.mode import Mode, repeats_broken
from game.ui.words import clue_dots, say
from game.unseen_code import CLUE, MARKED, OVER, STUCK, THINK, UnseenCodeGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.display.layout import Layout
    from game.saves import Reader
    from game.ui.words import Saying


class PicoBreaks(Mode):
    breaker_name = "label.robot"
    count: int | None = None  # of the codes that fit, when it is known

    @property
    def board(self) -> Board:
        return self.game.board

    @property
    def topic(self) -> str:
        return self.game.phase

    def begin(self, terms: Terms) -> None:
        self.game: UnseenCodeGame = UnseenCodeGame(self.rules)
        self.set_timer(0)
        self.count = None

    def restore(self, reader: Reader) -> None:
        self.game = UnseenCodeGame(self.rules)
        self.game.restore(reader)
        self._wrong: list[tuple[int, int, int]] = self.game.wrong_rows() if self.topic == MARKED else []

    def pack(self) -> bytes:
        return self.game.pack()

    def in_progress(self) -> bool:
        return self.topic != OVER and not self.starting()

    def starting(self) -> bool:
        return not self.board.rows and not self.game.entry.packed

    def open_row(self) -> int | None:
        return len(self.board.rows) + 1 if self.topic == STUCK else None  # a gap parts a code from guesses

    def work(self) -> bool:
        if self.topic != THINK:
            return False
        answer = self.coach.hint(self.board.rows)
        if answer:
            self.count, guess = answer
            self.game.ask(guess)
            self.host.moved()
            if self.topic == STUCK:
                self.host.play(sounds.REFUSE)
            elif self.topic == OVER:
                self.host.play(sounds.LOSS if self.board.status == WON else sounds.WIN)
        return True

    def move(self, action: Action) -> None:
        game = self.game
        board = game.board
        phase = game.phase
        begun = board.row.placed if phase == STUCK else game.entry.packed
        if phase == OVER:
            if self.after_game(action):
                self.begin(Terms())
        elif phase == MARKED:
            if action.kind == CHOOSE:
                self._step_back(self._wrong[0][0])
            else:
                game.change_code()
        elif action.kind == BACK and board.rows and not begun:
            self._step_back(len(board.rows) - 1)
        elif phase == STUCK:
            if edit_row(self.host, board.row, action):
                game.show_code()
                self._wrong = game.wrong_rows()
        elif phase == THINK:
            raise Refused("picos-turn")
        elif edit_clue(self, game.entry, action):
            game.give_clue()
            self.announce(board)
            self.count = None

    def _step_back(self, index: int) -> None:
        self.game.step_back(index)
        self.host.happened = "stepped back"
        self.host.prompts.done("redo", 2)
        self.looking = -1
        self.count = None

    def facts(self) -> dict:
        return {"remaining": self.count}

    def standing(self) -> list[Saying]:
        game = self.game
        board = game.board
        if game.phase == OVER:
            return [say("pico.won", len(board.rows)) if board.status == WON else say("pico.lost")]
        if game.phase == MARKED:
            index, exact, near = self._wrong[0]
            return [say("pico.marked", index + 1, clue_dots(exact, near))]
        if game.phase != CLUE:
            return [] if game.phase == THINK or board.row.placed else [say("pico.stuck"), say("pico.enter")]
        if game.entry.packed:
            return []
        if self.host.happened == "stepped back":
            return [say("pico.again", len(board.rows) + 1)]
        if board.rows:
            return []
        colours = bytes(range(1, self.rules.colours + 1))
        return [say("pico.think"), say("pico.size", self.rules.pegs, colours)] + self.special_rules()

    def glance_ms(self) -> int:
        return TURNS_MS if self.topic == CLUE and self.looking < 0 else 0

    def advice(self) -> list[Saying]:
        game = self.game
        if self.looking >= 0:
            return []
        if game.phase == CLUE:
            said = clue_advice(self, game.entry)
            return (
                said + [say("pico.redo", skill="redo")] if game.board.rows and not game.entry.packed else said
            )
        if game.phase == STUCK and game.board.row.placed:
            row = game.board.row
            return (repeats_broken(row) or [say("pico.show")]) if row.complete else []
        if game.phase == STUCK:
            return [say("pico.redo")] + self.standing()
        if game.phase == MARKED:
            return [say("pico.mend")] + self.standing()
        return super().advice() if game.phase == OVER else [say("pc.thinking")]

    def label(self) -> str:
        return "" if self.topic == OVER else self.host.text(say("label.robot"))

    def draw(self, layout: Layout) -> None:
        if self.topic == CLUE and self.looking < 0:
            draw_giving(layout, self, self.game.entry)
            return
        if self.topic != MARKED:
            super().draw(layout)
            return
        board = self.board
        layout.board(board, "", self._wrong[0][0], len(board.rows) + 1)
        layout.pegs(len(board.rows) + 1, board.row.pegs)
        if not blink(self.host.age, 1600):  # the given clue takes turns with the true one
            for index, exact, near in self._wrong:
                layout.clue(index, exact, near)

    def draw_turn(self, layout: Layout) -> None:
        if self.topic == THINK:
            layout.progress(len(self.board.rows), self.coach.progress)
        else:
            super().draw_turn(layout)
