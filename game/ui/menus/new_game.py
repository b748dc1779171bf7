"""The menus that lead to a new game: its level, house rules, and the terms of a match."""

from __future__ import annotations

from game.row import Refused
from game.rules import ANY, COLOURS, CUSTOM, LEVELS, NONE, PEGS, ROWS, TWO, Rules, level_rules
from game.terms import OPPONENTS, Terms
from game.ui.modes import DODGE
from game.ui.modes.mode import special_rules, too_few_rows
from game.ui.screens.menu import Item, Menu, ask
from game.ui.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from game.ui.games import Games
    from game.ui.modes.mode import Listing
    from game.ui.screen import Host
    from game.ui.words import Saying

_TARGETS = (10, 15, 20, 30, 0, 5)


def start(host: Host, games: Games, kind: Listing, rules: Rules, terms: Terms) -> None:
    """Starts the game, after asking if that would throw one away."""

    def want() -> None:
        games.wanted = kind, rules, terms

    if games.would_end_a_game(kind):
        ask(host, "abandon", want)
    else:
        want()


def _choose(host: Host, games: Games, kind: Listing, rules: Rules) -> None:
    terms = Terms()
    if not kind.two_players:
        start(host, games, kind, rules, terms)
        return

    def turn_opponent() -> None:
        terms.opponent = (terms.opponent + 1) % len(OPPONENTS)

    def turn_target() -> None:
        terms.target = _TARGETS[(_TARGETS.index(terms.target) + 1) % len(_TARGETS)]

    def turn_scoring() -> None:
        terms.manual = not terms.manual

    def turn_coach() -> None:
        terms.coach = not terms.coach

    def summary() -> list[Saying]:
        said = [say("terms.against", say("terms.opponent.%d" % terms.opponent))]
        said.append(say("terms.first-to", terms.target) if terms.target else say("terms.target.0"))
        if terms.manual:
            said.append(say("terms.scoring.1"))
        return said + [say("terms.coached")] if terms.coach else said

    go = Item("go", lambda: start(host, games, kind, rules, terms), about=summary)
    items = (
        go,
        Item("opponent", turn_opponent, lambda: terms.opponent),
        Item("target", turn_target, lambda: str(terms.target) if terms.target else 0),
        Item("scoring", turn_scoring, lambda: int(terms.manual)),
        go,  # scripts rely on one more SELECT from the clues coming to it
        Item("coach", turn_coach, lambda: terms.coach),
    )
    host.open(Menu(host, "terms", items))


def _house_rule(host: Host, id: str, place: int, values: Sequence[int], named: bool = False) -> Item:
    """An item that steps one argument of the house rules, past values that no code could satisfy."""

    def arguments() -> list:
        house = host.prefs.house
        return [house.pegs, house.colours, house.rows, house.repeats, house.blanks]

    def turn() -> None:
        wanted = arguments()
        now = values.index(wanted[place])
        for step in range(1, len(values)):
            wanted[place] = values[(now + step) % len(values)]
            try:
                host.prefs.house = Rules(*wanted)
                return
            except ValueError:
                pass
        raise Refused("no-code")

    return Item(id, turn, lambda: arguments()[place] if named else str(arguments()[place]))


def _about(rules: Rules) -> list[Saying]:
    return [say("rules.size", rules.pegs, rules.colours), say("rules.rows", rules.rows)] + special_rules(
        rules
    )


def _house_menu(host: Host, games: Games, kind: Listing) -> Menu:
    def about() -> list[Saying]:
        house = host.prefs.house
        return (too_few_rows(house, bool(host.prefs.strict)) if kind is DODGE else []) + _about(house)

    first = "next" if kind.two_players else "go"  # the terms come next, and begin with a GO of their own
    items = (
        Item(first, lambda: _choose(host, games, kind, host.prefs.house), about=about),
        _house_rule(host, "pegs", 0, list(PEGS)),
        _house_rule(host, "colours", 1, list(COLOURS)),
        _house_rule(host, "rows", 2, list(ROWS)),
        _house_rule(host, "repeats", 3, (ANY, TWO, NONE), named=True),
        _house_rule(host, "blanks", 4, (False, True), named=True),
    )
    return Menu(host, "house", items)


class _Levels(Menu):
    """It loads the mode while the player chooses, so that the press that starts the game need not."""

    kind: Listing
    _loaded = False

    def work(self) -> bool:
        wanted, self._loaded = self.host.roomy and not self._loaded, True
        if wanted:
            self.kind.load()
        return wanted


def level_menu(host: Host, games: Games, kind: Listing) -> Menu:
    def preset(name: str) -> Item:
        return Item(
            name,
            lambda: _choose(host, games, kind, level_rules(name)),
            about=lambda: _about(level_rules(name)),
        )

    items = [preset(name) for name in LEVELS[:CUSTOM]]
    items.append(Item("custom", lambda: host.open(_house_menu(host, games, kind))))
    first = LEVELS.index("tabletop") if kind.two_players else games.solo().rules.level
    menu = _Levels(host, "level", items, first)
    menu.kind = kind
    menu.group = kind.name
    return menu
