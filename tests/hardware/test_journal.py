"""The save: wear, power cuts, foreign data, and the samples of each format version."""

import copy
import json
import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.board import packed_size
from game.rules import LEVELS, PEGS, ROWS, Rules, digits
from game.terms import Terms
from game.ui.modes import DUEL, MODES
from game.ui.save import OTHER_MODE, SOLO
from hardware.simulator.flash import Flash, PowerCut, SpareFlash, Supply
from hardware.storage.changes import record_ends, replay
from hardware.storage.journal import CRASHES, SPARE_SIZE, VERSION, Journal, version_of
from hardware.storage.nibbles import expand, squeeze
from tests.player import Player

SAMPLES = Path(__file__).parent / "saves"
PARTS = st.dictionaries(st.integers(0, 7), st.binary(max_size=50) | st.sampled_from([b"", b"\xff" * 40]))


def kept(parts):
    return {tag: part.rstrip(b"\0") for tag, part in parts.items() if part.strip(b"\0")}


@given(st.lists(st.tuples(PARTS, st.booleans()), max_size=40))
def test_what_is_saved_is_read_back(saves):
    nvm, spare = Flash(), SpareFlash()
    journal = Journal(nvm, spare)
    expected = {}
    for parts, may_erase in saves:
        journal.save(parts, may_erase)
        expected |= parts
        assert kept(Journal(nvm, spare).parts) == kept(expected)


def typical_easy_game(player, chance):
    """Six guesses, two corrections and a few seconds between presses."""
    for row in range(6):
        keys = list(player.code if row == 5 else digits(bytes(chance.choices(range(1, 7), k=4))))
        if row in (1, 3):
            keys[2:2] = ["6", "back"]
        for key in [*keys, "check"]:
            player.backend.now += chance.randrange(300, 6000)
            yield key
        if player.state["status"] != "playing":
            break
    yield "check"


def test_erases_come_at_most_once_in_ten_easy_games_and_only_as_one_starts():
    player = Player()
    chance = random.Random(1)
    erased_in = []
    for game in range(100):
        for key in typical_easy_game(player, chance):
            before = player.nvm.erases
            if player.press(key).nvm.erases > before:
                erased_in.append(game)
                assert (player.state["guesses"], player.state["row"]) == ([], "____")
    assert len(erased_in) >= 3
    assert min(later - earlier for earlier, later in zip([-1, *erased_in], erased_in, strict=False)) >= 10


def test_nothing_is_written_while_nobody_presses():
    player = Player().press("1 wait:300")
    before = bytes(player.nvm.data)
    assert player.press("wait:100000").nvm.data == before


def series_of_saves():
    """Every save of a long evening: solo games, a match with manual scoring, a duel and options."""
    player = Player()
    saves = []
    journal = player.machine.loop.journal
    save = journal.save
    journal.save = lambda *args: (saves.append(args), save(*args))
    chance = random.Random(2)
    for game in range(40):
        for key in typical_easy_game(player, chance):
            player.press(key)
        if game == 5:
            player.choose("match", "tabletop", "scoring", "go").enter("1123", "1234").press(
                "1 5 check check check"
            )
            player.choose("duel", "expert", "go", "yes").enter("123456", "654321", "111111")
            player.choose("options", "palette").press("menu").choose("solo", "easy", "yes")
    return saves


def cuts(journal, save):
    """The flash as it is left by a cut at each byte that this save programs or erases."""
    for allowed in range(10**6):
        supply = Supply(allowed)
        trial = copy.copy(journal)
        trial._nvm, trial._spare = Flash(journal._nvm.data, supply), SpareFlash(journal._spare.data, supply)
        trial._spare.held_by_pc = journal._spare.held_by_pc
        try:
            trial.save(*save)
            return
        except PowerCut:
            supply.left = None
            yield trial._nvm, trial._spare


def test_a_cut_at_every_byte_of_every_write_and_erase_loses_at_most_the_last_press():
    journal = Journal(Flash(), SpareFlash())
    for save in series_of_saves():
        before = kept(journal.parts)
        after = kept(journal.parts | save[0])
        for index, (nvm, spare) in enumerate(cuts(journal, save)):
            reopened = Journal(nvm, spare)
            assert kept(reopened.parts) in (before, after)
            assert not (before and reopened.damaged)
            if index % 5 == 0:  # and saving goes on from there
                reopened.save(after | {7: b"more"})
                assert Journal(nvm, spare).parts[7] == b"more"
        journal.save(*save)
    assert journal._nvm.erases >= 2 and journal._spare.erases >= 4


def nearly_full_journal():
    player = Player("--secret 3632").enter("1122")
    while player.nvm.data[-12] == 0xFF:
        player.press(
            "1 back" if player.nvm.data[-30] == 0xFF else "1" if player.state["row"] == "____" else "back"
        )
    journal = player.machine.loop.journal
    return journal, ({SOLO: Player("--secret 1111").app.take_save()[SOLO]}, True)


def test_a_second_cut_while_recovering_from_the_first_loses_nothing_more():
    journal, save = nearly_full_journal()
    nvm, spare = list(cuts(journal, save))[3000]
    for allowed in range(0, 5000, 7):
        supply = Supply(allowed)
        flashes = Flash(nvm.data, supply), SpareFlash(spare.data, supply)
        try:
            Journal(*flashes)
        except PowerCut:
            supply.left = None
        assert kept(Journal(*flashes).parts) == kept(journal.parts | save[0])


def test_while_a_pc_holds_the_drive_a_cut_during_the_erase_gives_a_clean_game():
    journal, save = nearly_full_journal()
    journal._spare.held_by_pc = True
    codes = set()
    for nvm, _ in list(cuts(journal, save))[::13]:
        player = Player(nvm=nvm.data)
        codes.add(player.code)
        assert player.press("wait:15000 clear 4").power_on().state["row"] == "4___"
    assert Player().code in codes and codes <= {Player().code, "3632", "1111"}


def test_a_damaged_record_falls_back_to_the_one_before():
    player = Player("--secret 3632").press("1 2")
    start = len(player.nvm.data.rstrip(b"\xff"))
    end = len(player.press("3").nvm.data.rstrip(b"\xff"))
    player.press("4")
    for at in range(start, end):
        for bit in range(8):
            damaged = bytearray(player.nvm.data)
            damaged[at] ^= 1 << bit
            assert Player(nvm=damaged).state["row"] == "12__"


def test_any_bad_bit_before_the_last_record_is_known_as_damage():
    player = Player("--secret 3632").enter("1122", "3632").press("check 1 2")
    last = len(player.nvm.data.rstrip(b"\xff"))
    whole = player.press("3").nvm.data
    assert not Journal(Flash(whole), SpareFlash()).damaged
    for at in range(last):
        for bit in range(8):
            damaged = bytearray(whole)
            damaged[at] ^= 1 << bit
            assert Journal(Flash(damaged), SpareFlash()).damaged, (at, bit)


def test_another_programs_data_is_not_a_damaged_save():
    assert not Journal(Flash(random.Random(1).randbytes(4096)), SpareFlash()).damaged


@pytest.mark.parametrize("seed", range(30))
def test_foreign_data_gives_a_new_game_that_saves(seed):
    noise = random.Random(seed).randbytes(4096)
    ours = bytes(Player("--secret 3632").nvm.data)
    data = (
        bytes(4096),
        noise,
        ours[:7] + noise[7:],
        noise[:9].ljust(4096, b"\xff"),
        b"\xff" * 99 + noise[99:],
    )
    player = Player(nvm=data[seed % 5])
    assert (player.state["level"], player.state["guesses"], player.state["row"]) == ("easy", [], "____")
    assert player.press("wait:15000 5").power_on().state["row"] == "5___"


def test_a_newer_versions_save_is_overwritten_only_after_a_yes():
    newer = (b"MMND" + bytes((VERSION + 1, ~(VERSION + 1) & 0xFF)) + b"future").ljust(4096, b"\xff")
    player = Player(nvm=newer)
    assert player.topic == "newer-save" and "newer version" in player.backend.console[0]
    assert player.press("check").enter("1122").state["rows_left"] == 9
    assert player.nvm.data == newer
    assert player.power_on().choose("wipe-save", "yes").press("2").power_on().state["row"] == "2___"


def cut_during_the_erase(monkeypatch, version):
    """Flash as that version left it, with its save only in the spare; and the parts of that save."""
    with monkeypatch.context() as patch:
        patch.setattr("hardware.storage.journal.VERSION", version)
        journal, save = nearly_full_journal()
        nvm, spare = next(cut for cut in cuts(journal, save) if not version_of(cut[0].data))
    assert (version_of(nvm.data), version_of(spare.data)) == (0, version)
    return nvm, spare, kept(journal.parts | save[0])


def check_the_first_change_with_a_cut_at_every_byte(journal, version):
    before = kept(journal.parts)
    after = before | {7: b"new"}
    for nvm, spare in cuts(journal, [after]):
        reopened = Journal(nvm, spare)
        assert kept(reopened.parts) in (before, after) and not reopened.damaged
        assert version_of(nvm.data) == (VERSION if reopened.parts[7] else version)
    journal.save(after)
    assert (version_of(journal._nvm.data), journal._spare.data.strip(b"\xff")) == (VERSION, b"")
    assert kept(Journal(journal._nvm, journal._spare).parts) == after


@pytest.mark.parametrize("version", range(1, VERSION))
def test_an_earlier_save_becomes_this_version_safely_at_its_first_change(version):
    sample = (SAMPLES / f"v{version}-match.bin").read_bytes()
    journal = Journal(Flash(sample), SpareFlash())
    journal.save(journal.parts, may_erase=True)
    assert journal._nvm.data == sample
    check_the_first_change_with_a_cut_at_every_byte(journal, version)


@pytest.mark.parametrize("version", range(1, VERSION))
def test_an_earlier_spare_is_restored_and_then_becomes_this_version(monkeypatch, version):
    nvm, spare, parts = cut_during_the_erase(monkeypatch, version)
    journal = Journal(nvm, spare)
    assert kept(journal.parts) == parts
    check_the_first_change_with_a_cut_at_every_byte(journal, version)


def test_a_newer_versions_spare_is_kept_like_its_save(monkeypatch):
    nvm, spare, _ = cut_during_the_erase(monkeypatch, VERSION + 1)
    before = bytes(spare.data)
    journal = Journal(nvm, spare)
    journal.save({7: b"new"})
    assert journal.newer and nvm.data == before.ljust(4096, b"\xff")


def largest_save(kind):
    """Every board is full, beside a full solo game. Whatever can be large is, and no part ends in 0."""
    rules = Rules(PEGS[-1], 8, ROWS[-1], blanks=True)
    app = Player().app
    for next_kind in (MODES[0], kind):
        app.games.start(next_kind, rules, Terms())
        mode = app.mode
        for board in mode.match.boards if next_kind.two_players else [mode.board]:
            board.rows = [(b"\x08" * PEGS[-1], 0, 0)] * ROWS[-1]
    parts = app.take_save()
    largest = {tag: b"\xfe" * len(part) for tag, part in parts.items()} | {CRASHES: b"\x04\x01"}
    for tag in (SOLO, OTHER_MODE):
        # Only pegs and their order are sure to be small, so all before the first board is taken as large.
        boards = 2 if tag == OTHER_MODE and kind.two_players else 1
        board = b"\xfe\xfe" + b"\x08" * (packed_size(rules) - 2)
        largest[tag] = b"\xfe" * (len(parts[tag]) - boards * len(board)) + boards * board
    return largest


@pytest.mark.parametrize("kind", MODES[1:], ids=lambda kind: kind.name)
def test_the_largest_save_fits_the_spare(kind):
    largest = largest_save(kind)
    journal = Journal(Flash((SAMPLES / "v2-solo.bin").read_bytes()), SpareFlash())  # it must start afresh
    nvm, spare = next(cut for cut in cuts(journal, [largest]) if not version_of(cut[0].data))
    assert kept(Journal(nvm, spare).parts) == largest
    journal.save(largest)
    assert len(journal._nvm.data.rstrip(b"\xff")) <= SPARE_SIZE


def test_the_largest_save_survives_a_cut_at_every_byte():
    journal = Journal(Flash((SAMPLES / "v2-duel.bin").read_bytes()), SpareFlash())
    before, after = kept(journal.parts), largest_save(DUEL)
    outcomes = [kept(Journal(*cut).parts) for cut in cuts(journal, [after])]
    assert outcomes == [before] * outcomes.count(before) + [after] * outcomes.count(after)
    assert before in outcomes and after in outcomes


@given(st.binary(max_size=170))
def test_squeezing_loses_nothing(part):
    assert expand(squeeze(part)) in (part, part + b"\0")


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("v3-*.bin")), ids=lambda path: path.stem)
def test_a_snapshot_is_a_whole_record_to_a_release_that_does_not_expand_it(sample):
    """That is all it needs to restore the spare byte for byte, and offer to keep it."""
    journal = Journal(Flash(sample.read_bytes()), SpareFlash())
    journal._end = len(journal._nvm)  # as when it is full
    _, spare = next(cut for cut in cuts(journal, [{7: b"new"}]) if not version_of(cut[0].data))
    copy = spare.read()[:512]
    (end,) = record_ends(copy, 7)
    assert version_of(copy) > 2 and replay(copy, 7, end, ())[7] == b"new"


def test_every_format_version_has_samples():
    assert {path.name.split("-")[0] for path in SAMPLES.glob("*.bin")} == {
        f"v{n + 1}" for n in range(VERSION)
    }
    assert {path.stem for path in SAMPLES.glob(f"v{VERSION}-*.bin")} == {
        f"v{VERSION}-{kind.name}" for kind in MODES
    }


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.bin")), ids=lambda path: path.stem)
def test_a_released_save_opens_whole(sample):
    expected = json.loads(sample.with_suffix(".json").read_text())
    player = Player(nvm=sample.read_bytes())
    app = player.app
    assert player.state.items() >= expected["state"].items()
    assert player.topic == expected["topic"]
    assert {name: getattr(app.prefs, name) for name in expected["prefs"]} == expected["prefs"]
    if sample.name.startswith("v1"):
        easy = expected["easy records"]
        assert list(app.records.of(0)) == [*easy, 0, 0, easy[2], 0, 0]
    else:
        assert {name: list(app.records.of(at)) for at, name in enumerate(LEVELS)} == expected["records"]
        assert [skill for skill in expected["prompts"] if app.prompts.wanted(skill)] == [
            skill for skill, wanted in expected["prompts"].items() if wanted
        ]
        assert list(app.prefs.house.pack()) == expected["house rules"]
    none = {name: [[0] * ROWS[-1], 0, 0] for name in LEVELS}  # before version 3
    assert expected.get("bars, latest and dodger", none) == {
        name: [app.records.bars(at), app.records.latest(at), app.records.dodged(at)]
        for at, name in enumerate(LEVELS)
    }
    assert [digits(app.games.solo().board.code), len(app.games.solo().board.rows)] == expected[
        "solo code and rows"
    ]
    assert player.press("wait:1000").nvm.data == sample.read_bytes()


@pytest.mark.parametrize("version", [2, 3])
def test_a_saved_riddle_still_has_the_streak_at_stake(version):
    player = Player(nvm=(SAMPLES / f"v{version}-riddle.bin").read_bytes())
    level = player.app.mode.rules.level
    player.app.records.add_riddle(level, True)
    assert not player.press("choose:solo choose:easy choose:yes").app.records.of(level).riddle_streak


def test_the_count_of_erases_wraps_and_the_spare_still_covers_each():
    journal = Journal(Flash(), SpareFlash())
    journal.save({1: b"first"})
    for erase in range(300):
        journal._end = len(journal._nvm)  # as when it is full
        parts = {1: b"erase %d" % erase}
        nvm, spare = Flash(journal._nvm.data, Supply(0)), SpareFlash()
        trial = copy.copy(journal)
        trial._nvm, trial._spare = nvm, spare
        with pytest.raises(PowerCut):  # the spare has been written, and the old sector is still whole
            trial.save(parts)
        assert kept(Journal(Flash(nvm.data), spare).parts) == parts
        journal.save(parts)
    assert journal._nvm.data[6] == 301 - 256
