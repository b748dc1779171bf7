"""After a game: goes through its rows, and says what each guess was worth."""

from __future__ import annotations

from game.board import Board
from game.row import Refused
from game.ui.actions import BACK, CHOOSE, CLEAR, COPY, NEXT, PLACE, PREVIOUS, Action
from game.ui.buttons import RED
from game.ui.screen import Screen
from game.ui.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.display.layout import Layout
    from game.solver.thinker import Thinker
    from game.ui.screen import Host
    from game.ui.words import Saying


class Review(Screen):
    topic = "review"
    group = "review"
    rest_ms = 450
    next_button = RED

    def __init__(self, host: Host, thinker: Thinker, boards: list[Board]) -> None:
        super().__init__(host)
        self._thinker = thinker
        self.boards = boards
        self._show(0)

    @property
    def board(self) -> Board:
        return self.boards[self.index]

    def rows_to_pick(self) -> int:
        return len(self.board.rows)

    def facts(self) -> dict:
        return {"review": self.counts[1:]}

    def _show(self, index: int) -> None:
        self.index = index
        self.row = 0
        self.counts: list[int] = []  # before the first row, then after each
        self._verdicts: list[tuple[str, bytes]] = []  # with the guess that the codebreaker would have played

    def act(self, action: Action) -> None:
        kind = action.kind
        rows = len(self.board.rows)
        if kind == NEXT and self.index + 1 < len(self.boards):
            self._show(self.index + 1)
        elif kind in (NEXT, BACK, CHOOSE):
            self._thinker.rest()  # the game is over, so the next one can have the heap
            self.host.close()
        elif rows and kind in (PLACE, CLEAR, PREVIOUS, COPY):
            self.row = action.at if kind == COPY else (self.row + (1 if kind == PLACE else -1)) % rows
        else:
            raise Refused("review")

    def _judged(self) -> bool:
        return len(self.counts) > self.row + 1

    def work(self) -> bool:
        rows = self.board.rows
        done = len(self._verdicts)
        if len(self.counts) == done:
            count = self._thinker.count(rows[:done])
            if count is not None:
                self.counts.append(count)
                self.host.redraw()
        elif done < len(rows) and self.board.given:  # an answer is right or wrong, and needs no judge
            self._verdicts.append(("", b""))
        elif done < len(rows):
            from game.solver.verdict import judge  # not with the screen, whose first frame would wait for it

            answer = self._thinker.ask(judge, rows[:done], rows[done][0], done + 1 == self.board.rules.rows)
            if answer:
                self._verdicts.append(answer[1:])
        else:
            return False
        return True

    def _comment(self) -> list[Saying]:
        row = self.row
        if not self.board.rows:
            return [say("review.empty")]
        if not self._judged():
            return [say("review.thinking", row + 1)]
        guess, exact, _ = self.board.rows[row]
        ignored = self.board.clashes(guess, row)
        if row < self.board.given:
            return [say("review.given", row + 1, self.counts[row], self.counts[row + 1])]
        if self.board.given:
            return [say("review.wrong", ignored[-1] + 1) if ignored else say("review.right")]
        verdict, better = self._verdicts[row]
        name = "found" if exact == len(guess) else "known" if self.counts[row] == 1 else "row"
        said = [
            say("review." + name, row + 1, say("review." + verdict), self.counts[row], self.counts[row + 1])
        ]
        if verdict != "best" and name != "found":  # the best question may well be one that can't be the code
            if ignored:
                said.append(say("review.ignored", ignored[-1] + 1))
            said.append(say("review.better", better))
        return said

    def news(self) -> list[Saying]:
        if self._judged() and len(self.board.rows) > self.host.rows_in_view(True):  # no room for a prompt
            return [say("join.sentences", self.host.text(self._comment()).rstrip(".!"), self.advice()[0])]
        return self._comment()

    def advice(self) -> list[Saying]:
        said = [say("review.steps" if self.row + 1 < len(self.board.rows) else "review.last")]
        if self.index + 1 < len(self.boards):
            said.append(say("review.other"))
        return said + [say("join.all", self._comment())]

    def draw(self, layout: Layout) -> None:
        rows = self.board.rows
        label = self.host.text(rows[self.row][0]) if rows and self.host.prefs.aid else ""
        layout.board(self.board, label, self.row if rows else -1)
