"""A match or a duel at one panel, where the Pico may take the second seat."""

from __future__ import annotations

from game.board import Board
from game.display.inks import blink
from game.match import CARD, CLUE, GUESS, HIDE, OVER, SHOWN, Match
from game.row import Refused
from game.ui import sounds
from game.ui.actions import CHOOSE, NEXT, PLACE, Action
from game.ui.editing import edit_row
from game.ui.modes.commentary import commentary, tag, way_on
from game.ui.modes.mode import Listing, Mode, repeats_broken
from game.ui.modes.robot_seat import RobotSeat
from game.ui.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.display.layout import Layout
    from game.rules import Rules
    from game.saves import Reader
    from game.terms import Terms
    from game.ui.screen import Host
    from game.ui.words import Saying

PEEK_MS = 2200  # the look-away sign stands alone for this long, while its words are read


class TwoPlayers(Mode):
    duel = False

    def __init__(self, host: Host, kind: Listing, rules: Rules) -> None:
        super().__init__(host, kind, rules)
        self.match = Match(rules, self.duel, self._deal)
        self.robot = RobotSeat(self.match, self.coach, self._play)

    def _deal(self) -> bytes:
        from game.puzzle import deal, random_puzzle

        return deal(self.rules, random_puzzle(self.rules, self.host.random_bytes))

    @property
    def board(self) -> Board:
        return self.match.board

    @property
    def topic(self) -> str:
        return self.match.phase

    def begin(self, terms: Terms) -> None:
        self.match.begin(terms, self.host.random_bytes(1)[0])

    def restore(self, reader: Reader) -> None:
        self.match.restore(reader, bool(self.host.prefs.coach))

    def pack(self) -> bytes:
        return self.match.pack()

    def in_progress(self) -> bool:
        match = self.match
        return not match.over and bool(match.round or match.boards[1].code or match.board.row.placed)

    def guessing(self) -> bool:
        return self.topic == GUESS and not self.robot.guessing()

    def coached(self) -> bool:
        return self.match.terms.coach and self.guessing()

    def turn_coach_on(self, on: bool) -> None:
        super().turn_coach_on(on)
        self.match.terms.coach = on

    def open_row(self) -> int | None:
        return 0 if self.topic == HIDE else super().open_row()

    def advance(self, ms: int) -> None:
        super().advance(0 if self.topic == HIDE else ms)
        self.robot.advance()

    def hold(self) -> bool:
        if self.topic != CLUE:
            return super().hold()
        self.looking = -1
        self.host.play(sounds.PEEK)
        self.host.prompts.done("peek", 2)
        return True

    def work(self) -> bool:
        return self.robot.think() if self.robot.guessing() else super().work()

    def move(self, action: Action) -> None:
        match = self.match
        phase = match.phase
        if self.guessing():
            if self.edit_guess(action):
                self._play(match.guess)
        elif self.robot.typed_ahead() or (self.robot.can_type_ahead() and self._begins_a_row(action)):
            self.robot.type_ahead(action)
        elif phase == GUESS:
            if action.kind != CHOOSE or not self.robot.ready:
                raise Refused("picos-turn")
            self._play(match.guess)
        elif phase == HIDE:
            self._enter_code(action)
        elif phase == CLUE:
            from game.ui.modes.giving import edit_clue

            if edit_clue(self, match.entry, action):
                self._play(match.give_clue)
        elif phase == SHOWN:
            match.go_on()
        elif phase == CARD and action.kind == PLACE and self._begins_a_row(action) and not match.over:
            self._go_on()
            self.act(action)  # the next code, or the first guess at the Pico's, has already begun
        elif self.after_game(action):
            self._go_on()

    def games_to_review(self) -> list[tuple[Saying, Board]]:
        match = self.match
        if match.phase not in (OVER, CARD):
            return self.last_games
        players = [match.breaker, 1 - match.breaker] if match.other.rows else [match.breaker]
        return [(tag(match, player), match.boards[player]) for player in players]

    def _begins_a_row(self, action: Action) -> bool:
        if action.kind == PLACE:
            return action.colour <= self.rules.colours
        return action.kind == NEXT and self.rules.blanks

    def _enter_code(self, action: Action) -> None:
        """Every press sounds the same. With blanks none sounds, since even their number would tell."""
        host = self.host
        sound: tuple[int, ...] = () if self.rules.blanks else sounds.TICK
        host.play(sound)
        if edit_row(host, self.board.row, action):
            self.match.hide()
            host.prompts.done("hide")
            sound = sounds.HIDE
        host.play(sound)

    def give_up(self) -> None:
        self.match.give_up()
        self.host.play(sounds.LOSS)

    def _play(self, move: Callable[[], None]) -> None:
        match = self.match
        move()
        if match.phase != CLUE:
            self.announce(match.board, not match.forfeit and not match.is_pico(match.breaker))
        if match.forfeit:
            self.host.play(sounds.LOSS)
        self.robot.follow_move()

    def _go_on(self) -> None:
        match = self.match
        self.robot.win_untold = False
        self.last_games = self.games_to_review()
        if match.phase == CARD:
            self.set_timer(0)
        if match.phase == CARD and match.over:
            self.begin(match.terms)
            return
        match.go_on()
        first, second = match.points
        if match.over and first != second and not match.is_pico(first < second):
            self.host.celebrate()

    def _peeking(self) -> bool:
        return self.match.phase == CLUE and self.host.gestures.holding

    def title(self) -> Saying:
        match, board = self.match, self.board
        if match.phase in (OVER, CARD):
            return super().title()
        name = say("title." + match.phase, tag(match, match.player))
        return say("title.row", name, len(board.rows) + 1, board.size) if match.phase == GUESS else name

    def status(self) -> Saying:
        match = self.match
        return say("pc.points", tag(match, 0), match.points[0], tag(match, 1), match.points[1])

    def facts(self) -> dict:
        match = self.match
        facts = super().facts()
        facts.update(breaker=match.breaker + 1, points=list(match.points))
        facts.update(match_over=match.over, forfeit=match.forfeit)
        return facts

    def _tells_of_the_win(self) -> bool:
        return self.robot.win_untold and self.guessing() and not self.board.row.placed

    def news(self) -> list[Saying]:
        if self._tells_of_the_win():
            return [say("match.won", tag(self.match, 1), len(self.match.other.rows))]
        return super().news()

    def glance_ms(self) -> int:
        if self.topic != CLUE or self._peeking() or self.looking >= 0:
            return 0
        from game.ui.modes.giving import TURNS_MS

        return TURNS_MS

    def said(self) -> None:
        if self._tells_of_the_win():
            self.robot.win_untold = False

    def standing(self) -> list[Saying]:
        match = self.match
        if self._peeking():
            return [say("match.look-away", tag(match, match.breaker))]
        return [] if self.robot.typed_ahead() else commentary(match)

    def advice(self) -> list[Saying]:
        match = self.match
        if self.guessing():
            return super().advice()
        if self._peeking():
            return [say("match.peeking")]
        if match.phase == GUESS:
            return [say("match.type-ahead" if self.robot.can_type_ahead() else "pc.thinking")]
        if self.looking >= 0:
            return []
        if match.phase == CLUE:
            from game.ui.modes.giving import clue_advice

            said = clue_advice(self, match.entry)
            return said + [say("match.peek", skill="peek"), say("match.careful", skill="score")]
        if match.phase == HIDE:
            from game.ui.modes.advice import row_advice

            row = match.board.row
            said = (row.finished and repeats_broken(row)) or row_advice(row, "hide", "match.hide-check")
            return said + [say("match.rule", skill="hide")]
        if match.phase == SHOWN:
            return self.standing()
        return [way_on(match), say("play.review", skill="review")] + self.standing()

    def label(self) -> str:
        if self.topic == SHOWN and not self.robot.typed_ahead():
            return "<check>"  # the turn has not yet passed to the other player
        player = 0 if self.robot.typed_ahead() else self.match.player
        return "" if self.topic == OVER else self.host.text(tag(self.match, player))

    def draw(self, layout: Layout) -> None:
        match = self.match
        board = match.board
        if self._peeking() and self.host.age >= PEEK_MS:
            layout.compare(self.rules, board.code or b"", board.row.pegs)
        elif self._peeking() or match.phase in (HIDE, CARD):
            self._draw_card(layout)
        elif match.phase == CLUE and self.looking < 0:
            from game.ui.modes.giving import draw_giving

            draw_giving(layout, self, match.entry)
        elif self.robot.typed_ahead():
            layout.board(match.boards[0], self.label())
            layout.entry(len(match.boards[0].rows), match.boards[0].row)
        else:
            super().draw(layout)

    def _draw_card(self, layout: Layout) -> None:
        from game.display.cards import cards_on

        match = self.match
        cards = cards_on(layout)
        if match.phase != CARD:
            cards.hiding(self.label())
        elif match.round_over:
            cards.scores([self.host.text(tag(match, player)) for player in (0, 1)], match.points)
        else:
            next_breaker = self.host.text(tag(match, 1 - match.breaker))
            cards.card(next_breaker, "target", str(match.guesses_of(match.breaker)))
        if match.phase == HIDE:
            row = match.board.row
            layout.entry(0, row, [slot for slot in self.rules.excess(row.pegs) if row.pegs[slot]])

    def draw_turn(self, layout: Layout) -> None:
        match = self.match
        board = match.board
        index = len(board.rows)
        if match.forfeit:
            layout.pulse_rows(board, [index - 1])
            if blink(self.host.age, 1600):  # the given clue takes turns with the true one
                layout.clue(index - 1, *match.entry.clue)
        elif self.robot.ready:
            layout.pegs(index, board.row.pegs)
        elif self.robot.guessing():
            layout.progress(index, self.coach.progress)
        else:
            super().draw_turn(layout)


class Duel(TwoPlayers):
    duel = True
