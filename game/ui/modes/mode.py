"""What every way of playing shares: a board, a timer, entering a guess, the solver and the coach."""

from __future__ import annotations

from game.board import LOST, PLAYING, WON, Board
from game.display.text import COLOURS
from game.row import Row
from game.rules import Rules, digits
from game.ui import sounds
from game.ui.actions import BACK, CHOOSE, CLEAR, COPY, NEXT, PREVIOUS, Action
from game.ui.editing import edit_row
from game.ui.screen import Screen
from game.ui.words import words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.display.layout import Layout
    from game.saves import Reader
    from game.solver.thinker import Thinker
    from game.terms import Terms
    from game.ui.modes.coach import Coach
    from game.ui.screen import Host

LONGEST_MS = 250 * 3_600_000  # keeps the timer a small int
SHOW_MS = 4500
_SHOW_DELAY_MS = 720  # the winning row is seen first
_NO_SHOW = -1


class Kind:
    """What is known of a mode without loading it."""

    def __init__(self, name: str, two_players: bool, load: Callable[[], type[Mode]]) -> None:
        self.name = name
        self.two_players = two_players
        self.load = load


class Mode(Screen):
    """A new one is given `begin` or `restore` before anything else."""

    numbered = False  # it takes a puzzle number, and has one
    puzzle: int | None = None

    def __init__(self, host: Host, kind: Kind, rules: Rules) -> None:
        super().__init__(host)
        self.kind = kind
        self.rules = rules
        self.looking = -1  # the earlier row that the player has stepped back to
        self._show_at = _NO_SHOW  # the moment of a win, while its show lasts
        self._thinker: Thinker | None = None
        self._coach: Coach | None = None
        self.set_timer(0)

    # What a mode must give.

    @property
    def board(self) -> Board:
        """The board that is showing."""
        raise NotImplementedError

    def begin(self, terms: Terms) -> None:
        raise NotImplementedError

    def restore(self, reader: Reader) -> None:
        """Reads what `pack` wrote, or raises BadSave."""
        raise NotImplementedError

    def pack(self) -> bytes:
        raise NotImplementedError

    def move(self, action: Action) -> None:
        raise NotImplementedError

    def event(self) -> str:
        """What has happened or whose turn it is, if that needs saying."""
        raise NotImplementedError

    # What a mode may change.

    @property
    def topic(self) -> str:
        return "guess" if self.board.status == PLAYING else "over"

    def abandon(self) -> None:
        """The game is being thrown away."""

    def give_up(self) -> None:
        self.board.give_up()
        self.host.play(sounds.LOSS)

    def in_progress(self) -> bool:
        """Would leaving lose anything?"""
        return self.board.status == PLAYING and not self.starting()

    def starting(self) -> bool:
        """Is this a moment when a pause to erase the journal disturbs nobody?"""
        return not self.board.rows and not self.board.row.placed

    def guessing(self) -> bool:
        """Is a person entering a guess?"""
        return self.board.status == PLAYING

    def open_row(self) -> int | None:
        """Where on the board the row is that a person can change now, if there is one."""
        return len(self.board.rows) if self.guessing() else None

    def coached(self) -> bool:
        return bool(self.host.prefs.coach) and self.guessing()

    def label(self) -> str:
        """What stands above the board while nothing is being said."""
        coach = self.coach
        return str(coach.count) if coach and coach.count and coach.count < 10_000 else ""

    def advice(self) -> list[str]:
        """The prompts for now."""
        if self.guessing():
            from game.ui.modes.advice import guess_advice

            return guess_advice(self.host.prompts, self.board, self.coached(), not self.kind.two_players)
        return self._way_on() + [self.event()]

    def _way_on(self) -> list[str]:
        wanted = self.host.prompts.wanted("again") and not self.kind.two_players
        return [words("play", "again")] * wanted

    def draw_game(self, layout: Layout) -> None:
        """Draws what goes on the board's scored rows."""
        board = self.board
        coach = self.coach
        index = self.open_row()
        if coach and coach.wanted:
            layout.progress(len(board.rows), coach.thinker.progress)
        elif index is not None:
            layout.entry(index, board.row)
        if coach and not coach.probing:
            layout.pulse_rows(board, coach.clashes)

    # Time.

    def set_timer(self, ms: int) -> None:
        self.ms = min(ms, LONGEST_MS)
        self._timing = ms > 0  # it waits for a game's first press

    def advance(self, ms: int) -> None:
        if self._timing and self.board.status == PLAYING:
            self.ms = min(self.ms + ms, LONGEST_MS)
        if self._show_at >= 0 and (self._show_at != self.host.moment or self.host.age >= SHOW_MS):
            self._show_at = _NO_SHOW
            self.host.redraw()

    # Moves.

    def act(self, action: Action) -> None:
        self._timing = True
        if self._coach:
            self._coach.wanted = False
        try:
            self.move(action)
        finally:
            if self._coach:
                self._coach.catch_up()

    def look(self, step: int) -> None:
        """Steps through the scored rows, and from either end back to the open one."""
        count = len(self.board.rows)
        self.looking = (self.looking + 1 + step) % (count + 1) - 1
        self.host.prompts.done("look")

    def edit_guess(self, action: Action) -> bool:
        """True when the row is to be played. An empty row gives BACK and SELECT the earlier rows."""
        board = self.board
        row = board.row
        kind = action.kind
        fresh = board.rows and not row.placed and row.cursor <= 0
        if fresh and kind in (BACK, PREVIOUS):
            self.look(-1)
            return False
        looked, self.looking = self.looking, -1
        if kind == COPY or (fresh and kind == NEXT and (looked >= 0 or not self.rules.blanks)):
            row.fill(board.rows[action.at if kind == COPY else looked][0])
            self.host.prompts.done("reuse", 2)
        elif (looked < 0 or kind != CLEAR) and edit_row(self.host, row, action):
            row.offer()
            self.host.prompts.done("guess")
            if board.rows:
                self.host.prompts.done("clues")
            return True
        return False

    def announce(self, board: Board, person: bool = True) -> None:
        """Sounds and logs the row that has just been scored. A `person` who has won gets the show."""
        guess, exact, near = board.rows[-1]
        self.host.log("guess %d: %s exact %d near %d" % (len(board.rows), digits(guess), exact, near))
        self.host.play(sounds.LOSS if board.status == LOST else sounds.clue(exact, near))
        if board.status == WON and person:
            self.celebrate()

    def celebrate(self) -> None:
        self._show_at = self.host.moment
        self.host.play(sounds.WIN)

    def after_game(self, action: Action, boards: list[Board]) -> bool:
        """NEXT reviews `boards`, and CHOOSE returns True to go on. Any other press tells the result again."""
        if action.kind == NEXT:
            from game.ui.screens.review import Review

            self.host.open(Review(self.host, self.thinker(), boards))
        elif action.kind == CHOOSE:
            self.host.prompts.done("again", not self.kind.two_players)  # a match has words of its own
        return action.kind == CHOOSE

    # The solver and the coach.

    def modules(self) -> list[str]:
        return super().modules() + ["game.solver"] * bool(self._thinker and not self._thinker.resting)

    def free_solver(self) -> None:
        if self._thinker:
            self._thinker.rest()

    def thinker(self) -> Thinker:
        """The one solver, loaded at its first use."""
        if self._thinker is None:
            from game.solver.thinker import Thinker

            self._thinker = Thinker(self.rules)
        return self._thinker

    def progress(self) -> int:
        """Drawing never loads the solver, which would hold up the first frame."""
        return self._thinker.progress if self._thinker else 0

    @property
    def coach(self) -> Coach | None:
        """The coach of the board that is showing, once it has begun work."""
        coach = self._coach
        return coach if coach and coach.board is self.board and self.coached() else None

    def _call_coach(self) -> Coach | None:
        if self.coached() and not self.coach:
            from game.ui.modes.coach import Coach

            self._coach = Coach(self.host, self.thinker(), self.board)
        return self.coach

    def hold(self) -> bool:
        coach = self._call_coach()
        if coach:
            coach.wanted = True
            self.looking = -1
            self.host.prompts.done("hint", 2)
        return coach is not None

    def work(self) -> bool:
        coach = self._call_coach()
        return coach is not None and coach.work()

    # What is shown and said.

    def _chosen_colour(self, row: Row) -> int:
        """For the aid: the selected peg, or else the one that has just been placed."""
        action = self.host.action
        if not self.host.prefs.aid or self.open_row() is None:
            return 0
        if row.cursor in row.placed:
            return row.pegs[row.cursor]
        return action.colour if action and row.placed and self.host.age < 2400 else 0

    def news(self) -> str:
        if self.looking >= 0:
            guess, exact, near = self.board.rows[self.looking]
            names = " ".join([COLOURS[peg] for peg in guess])
            numbers = "{%s} " % digits(guess) if self.host.prefs.aid else ""
            return numbers + words("play", "looking", self.looking + 1, names, exact, near)
        if self._show_at == self.host.moment:
            return ""
        colour = self._chosen_colour(self.board.row)
        coach = self.coach
        news = (coach and coach.news()) or ("{%d}" % colour if colour else self.event())
        if self.board.size > self.host.rows_in_view() and self.guessing():
            from game.ui.modes.advice import scrolled_advice

            return " ".join(scrolled_advice(self.host, self.board) + [news]).strip()
        if self.topic == "over" and len(self.board.rows) > self.host.rows_in_view(True):
            return " ".join([news] + self._way_on())  # there is no room for a prompt
        return news

    def prompts(self) -> list[str]:
        if self.looking >= 0:
            return [words("play", "copy")] * (self.guessing() and not self.host.prompts.off)
        return [] if self._show_at == self.host.moment else self.advice()

    def draw(self, layout: Layout) -> None:
        if self._show_at == self.host.moment and self.host.age >= _SHOW_DELAY_MS:
            from game.display.show import draw_show

            draw_show(layout.canvas, self.host.age - _SHOW_DELAY_MS)
        else:
            self.draw_board(layout)

    def draw_board(self, layout: Layout) -> None:
        board = self.board
        label = self.label()
        if self.looking >= 0:
            guess = board.rows[self.looking][0]
            label = "{%s}" % digits(guess) if self.host.prefs.aid else str(self.looking + 1)
        elif self.host.prefs.aid and board.row.placed:
            label = "{%s}" % digits(board.row.pegs).rstrip("_")
        layout.board(board, label, self.looking, self.open_row() or 0)
        if self.looking < 0:
            self.draw_game(layout)
        colour = self._chosen_colour(board.row)
        if colour:
            layout.pulse_colour(colour)
