"""What every way of playing shares: a board, a timer, entering a guess, and the coach."""

from __future__ import annotations

from game.board import LOST, PLAYING, WON, Board
from game.rules import LEVELS, Rules, digits
from game.ui import sounds
from game.ui.actions import BACK, CHOOSE, CLEAR, COPY, NEXT, PREVIOUS, Action
from game.ui.coach import Coach
from game.ui.editing import edit_row
from game.ui.screen import Screen
from game.ui.words import name_of, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.display.layout import Layout
    from game.saves import Reader
    from game.terms import Terms
    from game.ui.screen import Host
    from game.ui.words import Saying

LONGEST_MS = 250 * 3_600_000  # keeps the timer a small int


class Listing:
    """What is known of a mode without loading it."""

    def __init__(self, name: str, two_players: bool, load: Callable[[], type[Mode]]) -> None:
        self.name = name
        self.two_players = two_players
        self.load = load


class Mode(Screen):
    """A new one is given `begin` or `restore` before anything else."""

    numbered = False  # it takes a puzzle number, and has one
    puzzle: int | None = None
    _board: Board

    def __init__(self, host: Host, kind: Listing, rules: Rules) -> None:
        super().__init__(host)
        self.kind = kind
        self.rules = rules
        self.coach = Coach(host, rules)
        self.looking = -1  # the earlier row that the player has stepped back to
        self.set_timer(0)

    # What a mode must give.

    def begin(self, terms: Terms) -> None:
        raise NotImplementedError

    def restore(self, reader: Reader) -> None:
        """Reads what `pack` wrote, or raises BadSave."""
        raise NotImplementedError

    def pack(self) -> bytes:
        raise NotImplementedError

    def move(self, action: Action) -> None:
        raise NotImplementedError

    def standing(self) -> list[Saying]:
        """What has happened or whose turn it is. It is the news, unless there is some of the row in hand."""
        raise NotImplementedError

    # What a mode may change.

    @property
    def board(self) -> Board:
        return self._board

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
        return self.topic == "guess"

    def open_row(self) -> int | None:
        return len(self.board.rows) if self.guessing() else None

    def rows_to_pick(self) -> int:
        return len(self.board.rows) if self.guessing() else 0

    def coached(self) -> bool:
        return bool(self.host.prefs.coach) and self.guessing()

    def turn_coach_on(self, on: bool) -> None:
        self.host.prefs.coach = int(on)

    # Time and moves.

    def set_timer(self, ms: int) -> None:
        self.ms = min(ms, LONGEST_MS)
        self._timing = ms > 0  # it waits for a game's first press

    def advance(self, ms: int) -> None:
        if self._timing and self.board.status == PLAYING:
            self.ms = min(self.ms + ms, LONGEST_MS)

    def act(self, action: Action) -> None:
        self._timing = True
        self.coach.wanted = False
        self.move(action)

    def hold(self) -> bool:
        if self.coached():
            self.coach.follow(self.board)
            self.coach.wanted = True
            self.looking = -1
            self.host.prompts.done("hint", 2)
        return self.coached()

    def work(self) -> bool:
        return self.coached() and self.coach.work(self.board)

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
            self.host.celebrate()

    def after_game(self, action: Action, boards: list[Board]) -> bool:
        """NEXT reviews `boards`, and CHOOSE returns True to go on. Any other press tells the result again."""
        if action.kind == NEXT:
            from game.ui.screens.review import Review

            self.host.open(Review(self.host, self.coach, boards))
        elif action.kind == CHOOSE and not self.kind.two_players:  # a match has words of its own
            self.host.prompts.done("again")
        return action.kind == CHOOSE

    # Its description.

    def title(self) -> Saying:
        name = say("pause." + self.kind.name)
        return say("pc.turn", name, len(self.board.rows) + 1, self.board.size) if self.guessing() else name

    def status(self) -> Saying:
        """The rules being played, or the points."""
        return say("pc.rules", say("level." + LEVELS[self.rules.level]), self.rules.pegs, self.rules.colours)

    def facts(self) -> dict:
        return {"remaining": self.coach.left} if self.coached() else {}

    def _chosen_colour(self) -> int:
        """For the aid: the selected peg, or else the one that has just been placed."""
        action, row = self.host.action, self.board.row
        if not self.host.prefs.aid or self.open_row() is None:
            return 0
        if row.cursor in row.placed:
            return row.pegs[row.cursor]
        return action.colour if action and row.placed and self.host.age < 2400 else 0

    def news(self) -> list[Saying]:
        host, board = self.host, self.board
        if self.looking >= 0:
            guess, exact, near = board.rows[self.looking]
            read = say("play.looking", self.looking + 1, [name_of(peg) for peg in guess], exact, near)
            return [say("join.all", guess), read] if host.prefs.aid else [read]
        colour = self._chosen_colour()
        news = self.coach.news() or ([say("join.all", bytes((colour,)))] if colour else self.standing())
        if board.size > host.rows_in_view() and self.guessing():
            from game.ui.modes.advice import scrolled_advice

            return scrolled_advice(host, board) + news
        if self.topic == "over" and len(board.rows) > host.rows_in_view(True) and not self.kind.two_players:
            return news + [say("play.again", skill="again")]  # there is no room for a prompt
        return news

    def advice(self) -> list[Saying]:
        if not self.guessing():
            return [say("play.again", skill="again"), say("join.all", self.standing())]
        from game.ui.modes.advice import guess_advice

        return guess_advice(self.board, self.looking, self.coached(), not self.kind.two_players)

    # Its picture.

    def label(self) -> str:
        """What stands above the board while nothing is being said."""
        left = self.coach.left
        return str(left) if left and left < 10_000 else ""

    def draw(self, layout: Layout) -> None:
        board = self.board
        label = self.label()
        if self.looking >= 0:
            label = self.host.text(board.rows[self.looking][0] if self.host.prefs.aid else self.looking + 1)
        elif self.host.prefs.aid and board.row.placed:
            label = self.host.text(bytes(board.row.pegs).rstrip(b"\0"))
        layout.board(board, label, self.looking, self.open_row() or 0)
        if self.looking < 0:
            self.draw_turn(layout)
        colour = self._chosen_colour()
        if colour:
            layout.pulse_colour(colour)

    def draw_turn(self, layout: Layout) -> None:
        """Draws what goes on top of the scored rows."""
        board, coach, index = self.board, self.coach, self.open_row()
        if coach.wanted:
            layout.progress(len(board.rows), coach.progress)
        elif index is not None:
            layout.entry(index, board.row)
        if not coach.probing:
            layout.pulse_rows(board, coach.clashes)
