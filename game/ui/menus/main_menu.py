"""The pause menu. The screens behind its items load when they are chosen."""

from __future__ import annotations

from game.display.text import clock
from game.terms import Terms
from game.ui.modes import JUNIOR, MODES
from game.ui.screens.menu import Item, Menu, ask
from game.ui.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ui.games import Games
    from game.ui.modes.mode import Listing
    from game.ui.screen import Host

# Scripts rely on the places of items, so a new one goes last.
_FIRST_MODES = MODES[:4]
_LATER_MODES = MODES[4:6]


def main_menu(host: Host, games: Games) -> Menu:
    def back_to_solo() -> None:
        if games.mode.in_progress():
            ask(host, "abandon", games.back_to_solo)
        else:
            games.back_to_solo()

    def new_game(kind: Listing) -> Item:
        def choose() -> None:
            from game.ui.menus.new_game import level_menu

            host.open(level_menu(host, games, kind))

        return Item(kind.name, choose)

    def junior() -> None:
        from game.junior import stage_rules
        from game.ui.menus.new_game import start

        start(host, games, JUNIOR, stage_rules(host.prefs.stage), Terms())

    def review() -> None:
        host.resume()
        games.mode.review()

    def puzzle() -> None:
        from game.ui.menus.puzzle_number import PuzzleNumber

        host.open(PuzzleNumber(host, games))

    def records() -> None:
        from game.ui.menus.records import records_menu

        host.open(records_menu(host, games.solo().rules.level))

    def options() -> None:
        from game.ui.menus.options import options_menu

        host.open(options_menu(host))

    def get_help() -> None:
        from game.ui.menus.help import help_menu

        host.open(help_menu(host))

    def give_up() -> None:
        games.mode.looking = -1
        games.mode.give_up()
        host.resume()

    items = [Item("resume", host.resume, about=lambda: [say("play.time", clock(games.mode.ms))])]
    if games.solo_waits():
        items.append(Item("waiting", back_to_solo))
    items += [new_game(kind) for kind in _FIRST_MODES]
    items += [
        Item("coach", lambda: host.prefs.turn("coach"), lambda: bool(host.prefs.coach)),
        Item("puzzle", puzzle),
        Item("records", records),
        Item("options", options),
        Item("help", get_help),
    ]
    items += [new_game(kind) for kind in _LATER_MODES]
    if games.mode.guessing():
        items.append(Item("give-up", lambda: ask(host, "give-up", give_up)))
    items.append(Item("junior", junior, lambda: str(host.prefs.stars or "")))
    if games.mode.games_to_review():
        items.append(Item("review", review))
    return Menu(host, "pause", items)
