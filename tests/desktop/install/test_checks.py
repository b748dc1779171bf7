"""`bundle`, `flash` and `uf2` name the file and line of a fault in the words, icons, letters or tunes."""

import random

import pytest

from desktop.cli import main
from desktop.install import bundle
from desktop.install.checks import ENGLISH_WORDS, FONT, ICONS, TUNES, check_edits, faults_in
from desktop.install.errors import FlashError
from tests.edits import ORIGINALS, SAVED_AS, garbled, with_line

OURS = bundle._own_files()
FRENCH = "game/ui/words/fr.txt"
NAMED = "[language]\nname = Français\n[play]\n"


def faults(path, data):
    return faults_in(OURS | {path: data if isinstance(data, bytes) else data.encode()})


def test_our_own_files_have_no_fault():
    assert faults_in(OURS) == []


@pytest.mark.parametrize(
    "line",
    [
        "guess = Drücke %1 Farben",
        "guess=Let’s pick %1; red & blue (if you can)",
        "guess\t= ¡<colours> %1! | [12_] {34}\n# a note",
    ],
)
def test_a_line_that_the_panel_can_say_passes(line):
    assert faults(ENGLISH_WORDS, with_line(ENGLISH_WORDS, "guess =", line)[0]) == []
    assert faults(FRENCH, NAMED + line) == []


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (
            "guess = Drücke %d Farben",
            "write %1 for the first thing that the game fills in, then %2, and not %d",
        ),
        ("guess = Pick colours", "%1 is missing"),
        ("guess = Pick %1 of %2", "there is no %2: the game fills in only %1 here"),
        ("guess = <colour> Pick %1", "there is no symbol <colour>; did you mean colours?"),
        ("guess = Pick %1<check>", "<check> must begin a word"),
        ("guess = <pairing> Pick %1", "<pairing> must stand alone"),
        ("guess = Pick %1 赤 @ 赤", "the panel can't draw '赤', '@'"),
        ("guess = Dru\u0308cke %1", "an accent is stored apart from its letter"),
        ("guess = Pick 100% of %1", "the panel can't draw '%'"),
        ("guess = Pick %1" + " ü" * 170, "the line is too long: 525 bytes"),
        ("  guess = Pick %1", "take away the space before guess"),
        ("guess: Pick %1", 'a line is "name = words"'),
        ("first-guess = Pick %1", "[play] has no first-guess"),
        ("gues = Pick %1", "[play] has no gues"),
    ],
)
@pytest.mark.parametrize("path", [ENGLISH_WORDS, FRENCH])
def test_a_fault_in_the_words_is_named_with_its_line(path, line, message):
    text, number = with_line(path, "guess =", line) if path == ENGLISH_WORDS else (NAMED + line, 4)
    (fault,) = faults(path, text)
    assert fault.startswith(f"{path} line {number}: {message}")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (NAMED + "lsot = Perdu", " line 4: [play] has no lsot; did you mean lost?"),
        (NAMED + "lost = A\nlost = B", " line 5: lost is already on line 4"),
        (NAMED + "lost = Perdu %1", " line 4: there is no %1: the game fills in nothing here"),
        (NAMED + "[play]", " line 4: [play] is already on line 3"),
        (NAMED + "[Menu]\non = Oui", " line 4: there is no topic [Menu]; did you mean menu?"),
        ("lost = Perdu\n" + NAMED, " line 1: lost needs a [topic] above it"),
        ("", ': it needs its own name, as "name = ..." under [language]'),
        (SAVED_AS["ANSI"](NAMED), " line 2: this is not UTF-8; save the file as UTF-8"),
        (SAVED_AS["UTF-16 LE"](NAMED), " line 1: this is UTF-16, or no text at all; save the file as UTF-8"),
        (NAMED.replace("\n", "\r"), " line 1: lines end in CR alone; save the file with LF or CRLF"),
    ],
)
def test_a_fault_in_a_new_language(text, fault):
    assert faults(FRENCH, text) == [FRENCH + fault]


def test_a_misspelt_id_in_english_is_named_with_the_one_that_is_then_missing():
    text, number = with_line(ENGLISH_WORDS, "lost =", "lsot = Lost")
    missing, unknown = faults(ENGLISH_WORDS, text)
    assert missing.endswith("[play] has no line for lost, which the game says")
    assert unknown == f"{ENGLISH_WORDS} line {number}: [play] has no lsot; did you mean lost?"


@pytest.mark.parametrize(
    ("start", "line", "message"),
    [
        ("[level]", "[levels]", "there is no topic [levels]; did you mean level?"),
        ("[play]", "[Play]", "there is no topic [Play]; did you mean play?"),
        ("more =", "more = <colours> %2 more", "there is no %2: the game fills in only %1 here"),
        ("row = Row %1: %2", "row = Row %1", "%2 is missing"),
        ("counts+", "counts+ = %1: %2, and the robot %4", "there is no %4"),
        ("solo+", "sole+ = Crack the code", "[title] has no sole+; did you mean solo+?"),
    ],
)
def test_a_slip_in_english_is_not_blamed_on_the_translations(start, line, message):
    text, number = with_line(ENGLISH_WORDS, start, line)
    found = faults(ENGLISH_WORDS, text)
    assert all(fault.startswith(f"{ENGLISH_WORDS} line {number}: ") for fault in found)
    assert any(message in fault for fault in found)


def test_any_line_that_is_deleted_from_english_is_missed_there_or_not_at_all():
    lines = ORIGINALS[ENGLISH_WORDS].split("\n")
    blamed = set()
    for lost in random.Random(1).sample(range(len(lines)), 25):
        found = faults(ENGLISH_WORDS, "\n".join(lines[:lost] + lines[lost + 1 :]))
        blamed |= {fault.split()[0].rstrip(":") for fault in found}
    assert blamed == {ENGLISH_WORDS}


def test_a_pcs_wording_may_use_any_letter():
    assert faults(FRENCH, NAMED + "lost+ = 赤 @ 100%") == []


def test_a_file_that_is_misnamed_or_missing_is_named():
    assert "two small letters" in faults("game/ui/words/French.txt", NAMED)[0]
    assert faults_in({path: OURS[path] for path in OURS if path != FONT}) == [f"{FONT} is missing"]


@pytest.mark.parametrize("path", ORIGINALS)
def test_a_byte_order_mark_and_crlf_are_no_fault(path):
    assert faults(path, SAVED_AS["UTF-8 with BOM"](ORIGINALS[path])) == []


@pytest.mark.parametrize(
    ("path", "start", "line", "below", "message"),
    [
        (ICONS, "wgggg..", "wgxgg..", 0, "an icon's line is 7 of .rgbywpoc, and not 'wgxgg..'"),
        (ICONS, "wgggg..", "wgg", 0, "an icon's line is 7 of"),
        (ICONS, "wgggg..", "wgggg..\n.......", -1, "an icon is 7 lines right under its ids, and this has 8"),
        (ICONS, "[solo]", "[solo] [go]", 0, "[go] is already on line"),
        (ICONS, "[go]", "[og]", 0, "the game has no [og]"),
        (FONT, ".#. ##.", "oops", 0, "letters are drawn with #, dots and spaces"),
        (FONT, "A   B", "A   B\n.#. ##.", 0, "the letters' names need 5 lines under them, and not 6"),
        (FONT, "A   B", "Å\n" + "######\n" * 5 + "\nA", 0, "Å is wider than 5 columns"),
        (FONT, "Ä ", "A Ö Ü Ñ ¿ ¡ ( ) /", 0, "A is already on line"),
        (FONT, "Ä ", "Ä", 0, "1 named, but 9 drawn"),
        (FONT, "ä=", "å=Å", 0, "å=Å must be spelt with letters that are drawn"),
        (TUNES, "LOSS", "LOSS = (392, 200, 330)", 0, "LOSS has an odd count of numbers, 3"),
        (TUNES, "LOSS", "LOSS = (392)", 0, "LOSS must be hertz and milliseconds in turn"),
        (TUNES, "LOSS", "LOSS = (392, 0.2)", 0, "LOSS has the note 392, 0.2"),
        (TUNES, "LOSS", "LOSS = ('C4', 200)", 0, "LOSS has the note 'C4', 200"),
        (TUNES, "LOSS", "LOSS = (C4, 200)", 0, "NameError: name 'C4' is not defined"),
        (TUNES, "LOSS", "LOSS = (392 200)", 0, "invalid syntax"),
        (TUNES, "_NOTES", "_NOTES = (523, 5)", 3, "peg has the note 5, 45"),
    ],
)
def test_a_fault_in_an_icon_a_letter_or_a_tune_is_named_with_its_line(path, start, line, below, message):
    text, number = with_line(path, start, line)
    assert any(fault.startswith(f"{path} line {number + below}: {message}") for fault in faults(path, text))


def test_a_tune_may_be_silent_or_worked_out_but_not_missing():
    assert faults(TUNES, with_line(TUNES, "LOSS", "LOSS = TICK * 2 + (261.6, 90)")[0]) == []
    assert faults(TUNES, with_line(TUNES, "LOSS", "LOSS = ()")[0]) == []
    assert faults(TUNES, with_line(TUNES, "LOSS", "")[0]) == [
        f"{TUNES}: LOSS is missing; for silence, make it ()"
    ]


@pytest.mark.parametrize("path", [ENGLISH_WORDS, FONT, ICONS, FRENCH])
@pytest.mark.parametrize("seed", range(3))
def test_garbage_gets_a_short_list_of_faults(path, seed):
    garbage = garbled(ORIGINALS.get(path, ORIGINALS[ENGLISH_WORDS]), random.Random(seed))
    text = garbage.decode(errors="ignore").replace("\0", "").replace("\r", "")
    with pytest.raises(FlashError, match=f"{path} line") as refused:
        check_edits(OURS | {path: text.encode()})
    assert len(str(refused.value).splitlines()) <= 22


@pytest.mark.parametrize("command", ["bundle out", "flash --port board", "uf2 out.uf2 --firmware firmware"])
def test_each_command_refuses_and_writes_nothing(command, tmp_path, monkeypatch, capsys):
    text, number = with_line(ENGLISH_WORDS, "guess =", "guess = Drücke %d Farben")
    monkeypatch.setattr(bundle, "_own_files", lambda: OURS | {ENGLISH_WORDS: text.encode()})
    monkeypatch.chdir(tmp_path)
    assert main(command.split()) == 1
    assert f"{ENGLISH_WORDS} line {number}: write %1" in capsys.readouterr().err
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []
