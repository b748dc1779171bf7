"""The game being played, and the solo game that waits, packed, while that is another mode's."""

from __future__ import annotations

from collections import namedtuple

from game.rules import Rules, level_rules
from game.saves import RULES_SIZE, BadSave, NewerSave, Reader, check, pack_numbers, read_rules
from game.terms import Terms
from game.ui.modes import MODES, SOLO
from game.ui.modes.mode import Listing, Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.board import Board
    from game.ui.screen import Host
    from game.ui.words import Saying

# The journal wants the busiest byte first. The rules, and the mode's own bytes, follow.
_Header = namedtuple("_Header", "time mode")
_HEADER_SIZES = (3, 1)
_TIME_UNIT = 250


def _pack(mode: Mode) -> bytes:
    header = _Header(time=mode.ms // _TIME_UNIT, mode=MODES.index(mode.kind))
    return pack_numbers(header, _HEADER_SIZES) + mode.rules.pack() + mode.pack()


class Games:
    def __init__(self, host: Host, solo: bytes, other: bytes) -> None:
        self._host = host
        self._waiting = solo
        # A menu asks for a game here. It starts after the press, when the menus' code can make room for it.
        self.wanted: tuple[Listing, Rules, Terms] | None = None
        self._solo_begun: bool | None = None  # of the waiting game, once known: unpacking it is slow
        self.mode = self._unpack(other, False) if other else self._unpack(solo, True)

    def _unpack(self, part: bytes, solo: bool) -> Mode:
        if not part:
            return self._new(SOLO, level_rules("easy"), Terms())
        reader = Reader(part)
        header = _Header(*reader.numbers(_HEADER_SIZES))
        if header.mode >= len(MODES):
            raise NewerSave("unknown mode")
        kind = MODES[header.mode]
        check(solo == (kind is SOLO), "mode")
        mode = kind.load()(self._host, kind, read_rules(reader.take(RULES_SIZE)))
        mode.restore(reader)
        mode.set_timer(max(header.time * _TIME_UNIT, mode.in_progress()))
        return mode

    def _new(self, kind: Listing, rules: Rules, terms: Terms) -> Mode:
        mode = kind.load()(self._host, kind, rules)
        mode.begin(terms)
        return mode

    def solo(self) -> Mode:
        """The solo game, whether it is being played or waiting."""
        if self.mode.kind is SOLO:
            return self.mode
        try:
            solo = self._unpack(self._waiting, True)
        except (BadSave, NewerSave) as error:
            self._host.log("save: the waiting solo game is dropped: %s" % error)
            solo = self._unpack(b"", True)
        self._waiting = _pack(solo)
        return solo

    def solo_waits(self) -> bool:
        """Is there a solo game in progress to go back to?"""
        if self.mode.kind is SOLO:
            return False
        if self._solo_begun is None:
            self._solo_begun = self.solo().in_progress()
        return self._solo_begun

    def would_end_a_game(self, kind: Listing) -> bool:
        """Would a new game of that kind throw away one in progress?"""
        other = self.mode.kind is not SOLO and self.mode.in_progress()
        return other or (kind is SOLO and self.solo().in_progress())

    def start(self, kind: Listing, rules: Rules, terms: Terms) -> None:
        self.wanted = None
        solo = self.solo()
        last_games = self._leave_for(solo)
        self._host.forget_unused(kind.name)
        mode = self._new(kind, rules, terms)
        if kind is SOLO:
            solo.abandon()
        self._waiting = _pack(solo)
        self._solo_begun = solo.in_progress()
        self._enter(mode, last_games)

    def back_to_solo(self) -> None:
        solo = self.solo()
        self._enter(solo, self._leave_for(solo))

    def _leave_for(self, solo: Mode) -> list[tuple[Saying, Board]]:
        """Falls back on the solo game, because a small heap has no room for two other modes' code."""
        last_games = self.mode.games_to_review()
        if self.mode is not solo:
            self.mode.abandon()
            self.mode = solo
        return last_games

    def _enter(self, mode: Mode, last_games: list[tuple[Saying, Board]]) -> None:
        mode.last_games = last_games
        self.mode = mode
        self._host.resume()
        self._host.moved()

    def pack(self) -> tuple[bytes, bytes]:
        """The solo game, and the other mode's."""
        return (_pack(self.mode), b"") if self.mode.kind is SOLO else (self._waiting, _pack(self.mode))
