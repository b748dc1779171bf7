"""Words, icons and letters that are edited on the drive show a stand-in at worst, and play goes on."""

import random
import shutil

import pytest

from desktop.device import description
from desktop.install.bundle import SOURCE
from desktop.install.checks import ENGLISH_WORDS, FONT, ICONS
from game.display import font, inks
from game.display.cards import read_icon
from game.display.font import STAND_IN, columns_of, parse_font
from game.display.text import Line
from game.files import LONGEST_LINE
from game.ui.words import Words, languages, say
from tests.edits import ORIGINALS, SAVED_AS, garbled, with_line
from tests.player import Player, panel
from tools import tour

FRENCH = "game/ui/words/fr.txt"
WHITE_SQUARE = [bytes(7), b"\0\5\5\5\5\5\0", *[b"\0\5\0\0\0\5\0"] * 3, b"\0\5\5\5\5\5\0", bytes(7)]


@pytest.fixture
def save(tmp_path, monkeypatch):
    """Saves a file on a copy of the drive, or deletes it for None. The game then reads that copy."""
    shutil.copytree(SOURCE / "game", tmp_path / "game", ignore=shutil.ignore_patterns("*.py", "*.pyc"))
    monkeypatch.setattr("game.files.FOLDER", f"{tmp_path}/game/")

    def save(path, data):
        if data is None:
            (tmp_path / path).unlink()
        else:
            (tmp_path / path).write_bytes(data if isinstance(data, bytes) else data.encode())
        monkeypatch.setattr(font, "_FONT", font.read_font())
        description._wording.cache_clear()

    yield save
    description._wording.cache_clear()


def columns(text):
    line = Line(text)
    line.width(10_000)
    return line._columns


def go_everywhere(size="16x16"):
    """Wins a game, opens the menus and begins every mode. The panel and a PC both speak at each step."""
    player = Player("--secret 3632", settings=panel(size)).enter("1122", "3632")
    assert player.state["status"] == "won"
    player.press("check").enter("1122")
    for part in (tour.menus, tour.modes, tour.win):
        for key in part(player.app):
            player.press(key)
            for _ in range(3):
                player.backend.now += 1500
                player.machine.settle()
            description.describe(player.app)
    assert player.app.screen is player.app.mode and player.state["mode"] == "solo"


@pytest.mark.parametrize(
    ("written", "drawn"),
    [
        ("Drücke %1 Farben", "DRÜCKE 4 FARBEN"),
        ("Drücke %d Farben", "DRÜCKE □D FARBEN"),
        ("Pick %1; go", "PICK 4, GO"),
        ("Pick %1 & go", "PICK 4 + GO"),
        ("Let’s pick %1", "LET'S PICK 4"),
        ("Pick %1 (if you can)", "PICK 4 (IF YOU CAN)"),
        ("(if you can) pick %1", "(IF YOU CAN) PICK 4"),
        ("Pick colours", "PICK COLOURS"),
        ("Pick %1 of %2", "PICK 4 OF □2"),
        ("100% 赤 <nothing> <²²>", "100□ □ □NOTHING□ □□□□"),
        ("Pick\xa0%1\xa0!", "PICK 4 !"),
        ("¡<check> %1!", "¡✓ 4!"),
    ],
)
def test_an_edited_line_is_drawn_as_well_as_it_can_be(save, written, drawn):
    save(ENGLISH_WORDS, with_line(ENGLISH_WORDS, "guess =", f"guess = {written}")[0])
    player = Player("--secret 3632")
    assert columns(player.saying) == columns(drawn)
    assert player.enter("3632").state["status"] == "won"


def test_a_letter_that_is_not_drawn_is_a_stand_in_lighter_than_any_letter_and_unlike_them():
    assert columns_of("赤") == STAND_IN + b"\0"
    assert sum(column.bit_count() for column in STAND_IN) == 8
    assert STAND_IN + b"\0" not in map(columns_of, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789●◉")


@pytest.mark.parametrize("encoding", ["UTF-8 with BOM", "ANSI"])
def test_a_new_language_is_one_file_even_from_notepad_and_english_fills_its_gaps(save, encoding):
    save(FRENCH, SAVED_AS[encoding]("[language]\nname = Français\n\n[play]\n# a note\nrow\t=Rangée %1  "))
    assert "fr" in languages()
    player = Player().choose("options", "language")
    for _ in languages()[2 : languages().index("fr") + 1]:
        player.press("check")
    assert player.showing == ("language", "FRANÇAIS")
    words = player.power_on().app.words
    assert words.text(say("play.row", 2)) == "Rangée 2"
    for lacking in (say("play.lost"), say("menu.on")):  # a line, and a whole topic
        assert words.text(lacking) == Words().text(lacking) != ""


@pytest.mark.parametrize("data", [b"", SAVED_AS["UTF-16 LE"]("[menu]\non = Oui\n"), None], ids=str)
def test_a_language_that_is_empty_unreadable_or_deleted_speaks_english(save, data):
    save(FRENCH, "")
    save(FRENCH, data)
    assert Words("fr").text(say("menu.on")) == Words().text(say("menu.on")) == "On"


@pytest.mark.parametrize("name", ["ñé.txt", "f1.txt", "fr.txt.txt", "fr - Copy.txt", "._fr.txt", "f"])
def test_another_file_among_the_words_is_no_language(save, name):
    before = languages()
    save(f"game/ui/words/{name}", "[language]\nname = Other\n")
    assert languages() == before


def test_without_english_a_line_is_its_name(save):
    save(ENGLISH_WORDS, None)
    assert Words().text(say("play.won", 3)) == "won"


def test_a_line_that_is_too_long_is_cut(save):
    save(ENGLISH_WORDS, with_line(ENGLISH_WORDS, "lost =", "lost = " + "o" * 100_000)[0])
    assert Words().text(say("play.lost")) == "o" * (LONGEST_LINE - len("lost = "))


def test_a_symbol_that_names_itself_is_dropped_on_a_pc(save):
    save(ENGLISH_WORDS, with_line(ENGLISH_WORDS, "check = Check", "check = <check>Go")[0])
    assert description.plain(Player().app, "Press <check>") == "Press GO"


@pytest.mark.parametrize("path", [ENGLISH_WORDS, FONT, ICONS])
@pytest.mark.parametrize("fate", [*SAVED_AS, "emptied", "deleted"])
def test_play_goes_on_whatever_became_of_a_file(save, path, fate):
    save(path, SAVED_AS[fate](ORIGINALS[path]) if fate in SAVED_AS else b"" if fate == "emptied" else None)
    go_everywhere()


@pytest.mark.parametrize("size", ["16x16", "8x8", "8x32"])
@pytest.mark.parametrize("seed", range(2))
def test_play_goes_on_with_garbage_in_every_file(save, seed, size):
    chance = random.Random(f"{seed} {size}")
    for path in (ENGLISH_WORDS, FONT, ICONS):
        save(path, garbled(ORIGINALS[path], chance))
    go_everywhere(size)


def test_digits_that_are_too_wide_for_a_narrow_panel_are_clipped(save):
    save(FONT, "Wide\n\n0     │\n" + "##### #####\n" * 5)
    assert any(inks.COUNTER in picture for picture in Player(settings=panel("8x32")).watch(10_000))


@pytest.mark.parametrize("encoding", SAVED_AS)
def test_the_letters_outlive_every_encoding_of_notepads(encoding):
    text = "Mastermind 0123456789"
    assert columns_of(text, parse_font(SAVED_AS[encoding](ORIGINALS[FONT]))) == columns_of(text)


def test_a_spoilt_block_of_the_font_costs_only_its_own_letters(save):
    before = columns_of("N")
    save(FONT, with_line(FONT, ".#. ##.", "oops")[0])
    assert (columns_of("A"), columns_of("N")) == (STAND_IN + b"\0", before)


@pytest.mark.parametrize("line", ["wgxgg..", "wgg", "wgggg....", "", "wgggü.."])
def test_a_spoilt_icon_is_a_white_square_and_the_others_stay(save, line):
    before = read_icon("solo")
    save(ICONS, with_line(ICONS, "[go]", f"[go]\n{line}")[0])
    assert (read_icon("go"), read_icon("nothing"), read_icon("solo")) == (WHITE_SQUARE, WHITE_SQUARE, before)


def test_an_icon_may_be_in_capitals_and_from_notepad(save):
    before = read_icon("go")
    text = ORIGINALS[ICONS].replace("gg", "GG").replace("\n", " \n")
    save(ICONS, SAVED_AS["UTF-8 with BOM"](text))
    assert read_icon("go") == before != WHITE_SQUARE
