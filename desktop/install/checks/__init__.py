"""Checks the files that owners edit before they go on a board, where a fault shows only as a stand-in."""

from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath

from desktop.install.checks.art import Letters, font_faults, icon_faults
from desktop.install.checks.asked import read_code
from desktop.install.checks.lines import Fault, Unreadable
from desktop.install.checks.tunes import tune_faults
from desktop.install.checks.words import WordsFile, english_faults, translation_faults
from desktop.install.errors import FlashError
from game.ui.words import ENGLISH, is_language

FONT = "game/display/font.txt"
ICONS = "game/display/icons.txt"
TUNES = "game/ui/sounds.py"
WORDS = "game/ui/words/"
ENGLISH_WORDS = f"{WORDS}{ENGLISH}.txt"
_MOST_NAMED = 20


def check_edits(files: Mapping[str, bytes]) -> None:
    """`files` are the game's own, as they are written, by their paths on the drive."""
    found = faults_in(files)
    if found:
        more = [f"and {len(found) - _MOST_NAMED} more"] if len(found) > _MOST_NAMED else []
        raise FlashError("\n  ".join(["nothing was written. Mend this first:", *found[:_MOST_NAMED], *more]))


def faults_in(files: Mapping[str, bytes]) -> list[str]:
    """Each names its file and line. Other files are judged by the font and by English, so those are first."""
    missing = [f"{path} is missing" for path in (FONT, ICONS, TUNES, ENGLISH_WORDS) if path not in files]
    if missing:
        return missing
    code = read_code(files)
    found = _named(FONT, font_faults(files[FONT]))
    font = Letters(files[FONT])
    paths = sorted(path for path in files if path.startswith(WORDS) and path.endswith(".txt"))
    others = [files[path] for path in paths if path != ENGLISH_WORDS]
    found = found or _named(ENGLISH_WORDS, english_faults(files[ENGLISH_WORDS], font, code, others))
    if not found:
        english = WordsFile(files[ENGLISH_WORDS])
        for path in paths:
            if not is_language(PurePosixPath(path).name):
                found.append(f"{path}: a language's file is named by two small letters, such as fr.txt")
            elif path != ENGLISH_WORDS:
                found += _named(path, translation_faults(files[path], font, english))
    return (
        found
        + _named(ICONS, icon_faults(files[ICONS], code))
        + _named(TUNES, tune_faults(files[TUNES], code))
    )


def _named(path: str, faults: Iterator[Fault]) -> list[str]:
    try:
        found = sorted(faults)
    except Unreadable as error:
        found = [error.fault]
    return [f"{path} line {line}: {message}" if line else f"{path}: {message}" for line, message in found]
