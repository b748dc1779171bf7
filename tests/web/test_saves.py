"""The save in Chromium: reloads, files, storage that fails, and two tabs."""

import json
from base64 import b64encode
from pathlib import Path

import pytest
from playwright.sync_api import expect

from desktop.cli import main
from tests.player import Player, keys_for
from tests.web.visitor import PUZZLE, SAVE_KEY

pytestmark = pytest.mark.web

RELEASED = (Path(__file__).parents[1] / "hardware/saves/v1-solo.bin").read_bytes()  # a row against 1613
GOOD = bytes(Player("--secret 3632").press(keys_for("1122", "3344") + "5").nvm.data)
NEWER = GOOD[:4] + bytes((200, 200 ^ 0xFF)) + GOOD[6:]
_MIDDLE = len(GOOD.rstrip(b"\xff")) * 3 // 4
DAMAGED = GOOD[:_MIDDLE] + bytes((GOOD[_MIDDLE] ^ 0x10,)) + GOOD[_MIDDLE + 1 :]


def test_a_reload_in_the_middle_of_a_row(visitor):
    person = visitor().open(PUZZLE).type(keys_for("1122") + "3 4 n")
    rows = person.rows
    assert person.reload().rows == rows != []
    expect(person.page.get_by_label("Numbers on the pegs")).to_be_checked()
    person.type("5 6 check")
    assert [row["pegs"] for row in Player(nvm=person.stored).state["guesses"]] == ["1122", "3456"]


def test_a_save_goes_from_a_release_to_the_page_and_on_to_the_pc(visitor, tmp_path, capsys):
    person = visitor().open().type("4")
    before = Player(nvm=person.stored).state["row"]
    person.offer_save(RELEASED)
    assert Player(nvm=person.stored).state["row"] == before == "4___"  # it asks first
    person.click("Load it").type("clear 1 6 1")
    save = tmp_path / "save.bin"
    save.write_bytes(person.download("Download"))
    assert main(["play", "--headless", "--save", str(save), "--keys", "3 check"]) == 0
    state = json.loads(capsys.readouterr().out)
    assert (state["status"], len(state["guesses"])) == ("won", 2)


def test_a_bad_file_is_named_and_changes_nothing(visitor):
    person = visitor().open().type("4")
    before = person.stored
    files = [
        ("<b>empty.bin", b"", "is not a Mastermind save"),
        ("photo.jpg", b"\xd8" * 4096, "is not a Mastermind save"),
        ("long.bin", GOOD * 100, "is not a Mastermind save"),
        ("damaged.bin", DAMAGED, "is damaged"),
        ("newer.bin", NEWER, "was saved by a newer version"),
    ]
    for name, data, message in files:
        expect(person.offer_save(data, name).notices).to_contain_text(f"{name} {message}")
    assert person.stored == before


@pytest.mark.parametrize(
    "kept, message", [(NEWER, "newer version"), (DAMAGED, "damaged")], ids=["newer", "damaged"]
)
def test_a_stored_save_that_cannot_be_opened_stays_until_the_player_replaces_it(visitor, kept, message):
    person = visitor()
    person.page.add_init_script(f"localStorage.setItem('{SAVE_KEY}', '{b64encode(kept).decode()}')")
    person.open().type("clear clear 1 2")  # the first press may only close the panel's own notice
    expect(person.notices).to_contain_text(message)
    assert person.stored == person.download("Download the old save") == kept
    person.click("Replace it").type("3")
    assert Player(nvm=person.stored).state["row"] == "123_"


@pytest.mark.parametrize(
    "refusal",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('denied') } })",
        "Storage.prototype.setItem = () => { throw new DOMException('full') }",
    ],
    ids=["denied", "full"],
)
def test_with_storage_refused_it_says_so_and_plays_on(visitor, refusal):
    person = visitor()
    person.page.add_init_script(refusal)
    person.open().type(keys_for("1122"))
    expect(person.notices).to_contain_text("won't keep the save")
    person.page.select_option("#play-panel", "8x8")
    assert len(Player(nvm=person.download("Download")).state["guesses"]) == len(person.rows) == 1


def test_two_tabs_take_turns_at_one_save(visitor):
    first = visitor().open(PUZZLE).type("1")
    second = first.in_another_tab().open()
    expect(first.notices).to_contain_text("another tab")
    second.type("2")
    first.wait_until_it_sees(second.stored).type("6")  # this press only brings the game back
    first.type("3")
    expect(second.notices).to_contain_text("another tab")
    second.wait_until_it_sees(first.stored).click("Play here").type("4")
    assert Player(nvm=second.stored).state["row"] == "1234"


def test_a_tab_that_has_not_heard_of_another_does_not_write_over_it(visitor):
    person = visitor().open().type("1")
    person.page.evaluate(
        "([key, save]) => localStorage.setItem(key, save)", [SAVE_KEY, b64encode(GOOD).decode()]
    )
    person.type("2")
    assert person.stored == GOOD
