"""Getting about the menus."""

import pytest

from game.display import inks
from tests.game.hurry import PANELS
from tests.game.scenes import MENUS, each_item, in_menu, lines
from tests.player import Player, panel, words

# Scripts count presses of SELECT, so these are the items of release 1.0.0 in their order.
RELEASED = {
    "pause": "resume waiting solo match duel pico coach puzzle records options help",
    "level": "easy medium hard expert tabletop custom",
    "house": "go pegs colours rows repeats blanks",
    "terms": "go opponent target scoring",
    "options": "brightness sound palette aid",
    "records": "easy medium hard expert tabletop custom wipe",
    "record": "played won streak fewest fastest",
    "abandon": "no yes",
    "wipe": "no yes",
    "newer-save": "keep-save wipe-save",
}


def dots(player, count):
    """The inks of the items' dots, which take two lines of a narrow panel if there are more than eight."""
    bottom = lines(player)[-2:]
    return [ink for ink in b"".join(bottom[count <= len(bottom[0]) :]) if ink][:count]


@pytest.mark.parametrize("topic", RELEASED)
def test_released_items_keep_their_places(topic):
    released = RELEASED[topic].split()
    assert list(each_item(in_menu(topic)))[: len(released)] == released


@pytest.mark.parametrize("size", PANELS)
@pytest.mark.parametrize("topic", MENUS)
def test_each_item_is_named_and_its_dot_lit_in_the_colour_that_reaches_it(topic, size):
    player = in_menu(topic, size)
    menu = player.app.screen
    count = len(menu.items)
    for index in range(count):
        player.press(str(index % 8 + 1))
        assert (player.app.screen, menu.index) == (menu, index)
        assert player.press("wait:600").saying == player.app.text(menu.name(menu.item))
        lit = {item: ink for item, ink in enumerate(dots(player, count)) if ink != inks.HOLE}
        assert all(ink == item % 8 + 1 + inks.DIMMED * (item != index) for item, ink in lit.items())
        assert len(lit) == len({item % 8 for item in lit}) == min(count, 8)


def test_in_a_long_menu_a_colour_goes_to_the_one_dot_that_has_it():
    assert Player().press("menu 6 5").showing[0] == "pico"
    assert Player().press("menu 8 2").showing[0] == "help"


def test_a_colour_only_goes_to_an_item_and_never_chooses_it():
    player = Player("--secret 3632").enter("1122").choose("give-up").press("2 2")
    assert (player.showing[0], player.state["status"]) == ("yes", "playing")


def test_clear_goes_to_the_item_before_and_back_goes_up_a_level():
    player = Player().choose("options")
    assert player.press("select select clear").showing[0] == "sound"
    assert player.press("clear clear").app.screen.item is player.app.screen.items[-1]
    assert player.press("back").showing[0] == "options"
    assert player.press("back").app.screen is player.app.mode


def test_an_items_help_follows_its_name_after_a_pause():
    player = Player().press("menu select")
    assert player.listen(6000)[:2] == [words("pause", "solo"), words("pause", "solo.help")]


def test_the_released_keys_for_changing_a_term_still_start_the_match():
    keys = "menu select select check check  select select check select check  select check"
    assert Player().press(keys).state["mode"] == "match"


def test_the_terms_of_a_match_are_said_before_it_starts():
    player = Player().choose("match", "tabletop")
    assert player.hear() == ["Go", "Against a friend", "First to 10 points"]
    player.choose("opponent", "target", "scoring", "coach").press("red")
    assert player.hear() == ["Go", "Against <robot> easy", "First to 15 points", "You give clues", "Hints on"]


@pytest.mark.parametrize("size", PANELS)
def test_a_value_keeps_its_icon_while_it_changes(size):
    def icon_and_value(*ids):
        player = Player(settings=panel(size)).choose(*ids)
        pictures = list(player.watch(2000))
        return player.showing[1], pictures[0].replace(bytes((inks.VALUE,)), b"\0")[
            : -2 * player.settings.width
        ]

    (hints, bulb), (sound, speaker) = icon_and_value("coach", "coach"), icon_and_value("options", "sound")
    assert hints == sound == "OFF"
    assert any(bulb) and any(speaker) and bulb != speaker


def test_on_an_8x8_a_prompt_waits_until_the_whole_number_has_gone_by():
    player = Player("--puzzle 12345678", settings=panel("8x8")).choose("puzzle")
    seen = set()
    for picture in player.watch(5000):
        if player.saying:
            break
        seen |= set(picture)
    assert player.saying and seen >= {inks.DIMMED + digit for digit in range(1, 9)}


def test_erasing_the_records_is_confirmed():
    assert Player().choose("records", "wipe", "yes").saying == words("records", "erased")
