"""What every way of playing shares: a board, a timer, entering a guess, and the coach."""

from __future__ import annotations

from game.board import LOST, PLAYING, WON, Board
from game.row import Refused
from game.rules import LEVELS, Rules, digits
from game.ui import sounds
from game.ui.actions import BACK, CHOOSE, CLEAR, COPY, NEXT, PREVIOUS, Action
from game.ui.coach import Coach
from game.ui.editing import edit_row
from game.ui.screen import Screen
from game.ui.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.display.layout import Layout
    from game.row import Row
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
    can_be_strict = False
    ranked = False  # it counts for the records, as no game with hints does
    breaker_name = "label.you"
    puzzle: int | None = None
    _board: Board

    def __init__(self, host: Host, kind: Listing, rules: Rules) -> None:
        super().__init__(host)
        self.kind = kind
        self.rules = rules
        self.coach = Coach(host, rules)
        self.looking = -1  # the earlier row that the player has stepped back to
        self.last_games: list[tuple[Saying, Board]] = []  # kept for the review after the next has begun
        self._clash = -1  # the row that a refused guess does not fit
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
        self._clash = -1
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

    @property
    def strict(self) -> bool:
        return self.can_be_strict and bool(self.board.strict or self.host.prefs.strict)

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
        self._clash = -1
        self.move(action)

    def hold(self) -> bool:
        if self.coached():
            self.coach.follow(self.board, self.strict)
            self.coach.wanted = True
            self.looking = self._clash = -1
            self.host.prompts.done("hint", 2)
        return self.coached()

    def work(self) -> bool:
        busy = self.coached() and self.coach.work(self.board, self.strict)
        if busy and self.ranked:
            self.ranked = False
            self.host.save()
        return busy

    def look(self, step: int) -> None:
        """Steps through the scored rows, and from either end back to the open one."""
        count = len(self.board.rows)
        self.looking = (self.looking + 1 + step) % (count + 1) - 1
        self.host.prompts.done("look")
        self.host.prompts.followed("old row")

    def edit_guess(self, action: Action) -> bool:
        """True when the row is to be played. An empty row gives BACK and SELECT the earlier rows."""
        board = self.board
        row = board.row
        kind = action.kind
        fresh = board.rows and not row.placed and row.cursor <= 0
        if fresh and kind in (BACK, PREVIOUS):
            self.look(-1)
            return False
        if kind == NEXT and self.can_review_last():
            self.review()
            return False
        looked, self.looking = self.looking, -1
        if looked >= 0 and kind in (NEXT, CLEAR):
            self.host.prompts.done("old row")
        if kind == COPY or (fresh and kind == NEXT and (looked >= 0 or not self.rules.blanks)):
            row.fill(board.rows[action.at if kind == COPY else looked][0])
            self.host.prompts.done("reuse", 2)
        elif (looked < 0 or kind != CLEAR) and edit_row(self.host, row, action):
            row.offer()
            self.ranked = self.ranked and not self.host.prefs.coach
            if self.strict:
                self._refuse_clashes()
            self.host.prompts.done("guess")
            if board.rows:
                self.host.prompts.done("clues")
                self.host.prompts.done("pairing")
            return True
        return False

    def _refuse_clashes(self) -> None:
        board = self.board
        board.strict = True
        clashes = board.clashes(board.row.pegs, len(board.rows))
        if clashes:
            self._clash = clashes[-1]
            raise Refused("strict", self._clash + 1)

    def announce(self, board: Board, person: bool = True) -> None:
        """Sounds and logs the row that has just been scored. A `person` who has won gets the show."""
        guess, exact, near = board.rows[-1]
        self.host.log("guess %d: %s exact %d near %d" % (len(board.rows), digits(guess), exact, near))
        self.host.play(sounds.LOSS if board.status == LOST else sounds.clue(exact, near))
        if board.status == WON and person:
            self.host.celebrate()

    def after_game(self, action: Action) -> bool:
        """NEXT opens the review, and CHOOSE returns True to go on. Other presses tell the result again."""
        self.last_games = self.games_to_review()
        if action.kind == NEXT:
            self.review()
        elif action.kind != CHOOSE:
            self.host.happened = "stray press"
        elif not self.kind.two_players:  # a match has words of its own
            self.host.prompts.done("again")
        return action.kind == CHOOSE

    def games_to_review(self) -> list[tuple[Saying, Board]]:
        """The latest that have ended, each as its breaker's name and its board."""
        return [(say(self.breaker_name), self.board)] if self.topic == "over" else self.last_games

    def can_review_last(self) -> bool:
        """On a new board SELECT has nothing to copy, so it opens the last game's review."""
        return self.starting() and not self.rules.blanks and not self.large and bool(self.games_to_review())

    def review(self) -> None:
        from game.ui.screens.review import Review

        self.coach.rest()  # the review has a solver of its own, for its own game's rules
        self.host.prompts.done("review", 2)
        self.host.open(Review(self.host, self.games_to_review()))

    # Its description.

    def title(self) -> Saying:
        name = say("title." + self.kind.name)
        return say("title.row", name, len(self.board.rows) + 1, self.board.size) if self.guessing() else name

    def status(self) -> Saying:
        """The rules being played, or the points."""
        return level_and_size(self.rules)

    def special_rules(self) -> list[Saying]:
        return special_rules(self.rules) + ([say("rules.strict")] if self.strict else [])

    def facts(self) -> dict:
        facts: dict = {"strict": self.strict} if self.can_be_strict else {}
        if self.coached():
            facts["remaining"] = self.coach.left
        return facts

    def _chosen_colour(self) -> int:
        """For the aid: the selected peg, or else the one that has just been placed."""
        action, row = self.host.action, self.board.row
        if not self.host.prefs.aid or self.open_row() is None:
            return 0
        if row.cursor in row.placed:
            return row.pegs[row.cursor]
        return action.colour if action and row.placed and self.host.age < 2400 else 0

    def _repeated_row(self) -> int:
        """The scored row that the one in hand would play again, or -1."""
        board = self.board
        guesses = [row[0] for row in board.rows] if board.row.placed and self.guessing() else []
        return guesses.index(bytes(board.row.pegs)) if bytes(board.row.pegs) in guesses else -1

    def news(self) -> list[Saying]:
        host, board = self.host, self.board
        if self.looking >= 0:
            from game.ui.modes.advice import earlier_row

            return earlier_row(board, self.looking, bool(host.prefs.aid))
        repeated, colour = self._repeated_row(), self._chosen_colour()
        if repeated >= 0:
            return [say("play.same", repeated + 1)]
        if colour and not self.coach.news():
            return [say("play.chosen", "[%d]" % colour, colour)]
        skipping = self.guessing() and board.row.cursor > 0 and not board.row.placed  # it leaves blanks
        news = self.coach.news() or ([] if skipping else self.standing())
        if self.topic == "over" and host.happened:
            news += self.way_on()  # a prompt would come too late
        elif len(board.rows) == host.rows_in_view() and self.guessing() and not board.row.placed:
            news.append(say("play.look", skill="look"))  # the first row has just scrolled out of view
        return news

    def advice(self) -> list[Saying]:
        if not self.guessing():
            return [say("play.again", skill="again"), say("play.review", skill="review")] + self.standing()
        if self.looking >= 0:
            return [say(id, skill="old row") for id in ("play.copy", "play.older", "play.done")]
        from game.ui.modes.advice import guess_advice

        alone = not self.kind.two_players
        return guess_advice(self.board, self.strict, self.coached(), alone, self.can_review_last())

    def way_on(self) -> list[Saying]:
        return [say(self.advice()[0].id)] if self.topic == "over" else []

    # Its picture.

    def label(self) -> str:
        """What stands above the board while nothing is being said."""
        return "" if self.host.prefs.aid else str(self.coach.left or "")  # with the aid, digits are colours

    def guess_label(self) -> str:
        """With the aid, the row in hand as digits. An empty slot after them tells them from a count."""
        row = self.board.row
        if self.host.prefs.aid and row.placed:
            return self.host.text(bytes(row.pegs[: max(row.placed) + 2]))
        return self.label()

    def draw(self, layout: Layout) -> None:
        host, board = self.host, self.board
        label = self.guess_label()
        focus = self.looking
        if focus >= 0:
            label = host.text(board.rows[focus][0] if host.prefs.aid else focus + 1)
        marked = self._clash if self._clash >= 0 else self._repeated_row()
        if marked >= 0 and layout.speaking:
            focus = marked
        layout.board(board, label, focus, self.open_row() or 0)
        if self.looking < 0:
            self.draw_turn(layout)
        if marked >= 0:
            layout.pulse_rows(board, [marked])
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


def too_few_rows(rules: Rules, strict: bool) -> list[Saying]:
    """A warning, if the dodger can't be trapped under those rules."""
    from game.traps import fewest_rows

    needed = fewest_rows(rules, strict)
    return [say("dodge.hopeless", needed, rules.rows)] if rules.rows < needed else []


def level_and_size(rules: Rules) -> Saying:
    return say("pc.rules", say("level." + LEVELS[rules.level]), rules.pegs, rules.colours)


def repeats_broken(row: Row) -> list[Saying]:
    """What CHECK would answer, if the row can't be a code."""
    reason = row.too_many()
    return [say("refusal." + reason, row.rules.repeats)] if reason else []


def special_rules(rules: Rules) -> list[Saying]:
    """Those that can't be seen on the board."""
    said = [say("rules.repeats", rules.repeats)] if rules.repeats else []
    return said + [say("rules.blanks")] if rules.blanks else said
