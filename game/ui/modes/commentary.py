"""Says whose turn it is in a match, and how a game, a round or the match has ended."""

from __future__ import annotations

from game.board import PLAYING, WON
from game.match import CARD, CLUE, GUESS, HIDE, OVER
from game.ui.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.match import Match
    from game.ui.words import Saying


def tag(match: Match, player: int) -> Saying:
    return say("label.pico" if match.is_pico(player) else "label.p%d" % (player + 1))


def commentary(match: Match) -> list[Saying]:
    board, phase = match.board, match.phase
    player, other = tag(match, match.player), tag(match, 1 - match.player)
    if phase in (HIDE, GUESS) and board.row.placed:
        return []
    if phase == HIDE:
        return [say("match.hide-alone" if match.is_pico(match.breaker) else "match.hide", player, other)]
    if phase == GUESS and not board.rows:
        return [say("match.first-turn", player, other)]
    if phase == GUESS:
        changed_hands = (match.duel and match.other.status == PLAYING) or match.terms.manual
        return [say("match.turn", player)] if changed_hands else []
    if phase == CLUE:
        give = say("match.give", player)
        return [give if board.rows else say("join.sentences", give, say("match.careful"))]
    if phase == CARD:
        return [_card(match)]
    if board.status == PLAYING:
        return [say("match.shown", other)]
    return _game(match) + [say("match.on" if phase == OVER else "match.plays-on", other)]


def _game(match: Match) -> list[Saying]:
    board = match.board
    breaker = tag(match, match.breaker)
    if match.forfeit:
        return [say("match.forfeit", breaker, match.award()[1], *board.rows[-1][1:] + match.entry.clue)]
    said = [say("match.won", breaker, len(board.rows))]
    if board.status != WON:
        said = [say("match.lost", breaker, board.code), say("match.uncracked", match.rules.rows + 1)]
    if match.round_over:
        player, points = match.award()
        fewer = match.guesses_of(player)
        award = say("match.award", tag(match, player), points, fewer, fewer + points)
        said.append(award if points else say("match.draw", fewer))
    return said


def _card(match: Match) -> Saying:
    first, second = match.points
    if not match.round_over:
        return say("match.to-beat", tag(match, 1 - match.breaker), match.guesses_of(match.breaker))
    if not match.over:
        return say("match.next-round", tag(match, 0), first, tag(match, 1), second, match.terms.target)
    if first == second:
        return say("match.tie")
    return say("match.winner", tag(match, first < second), abs(first - second))
