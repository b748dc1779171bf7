"""Faults in the tunes. They are the owner's own Python, so it is run to get them."""

import ast
import traceback
from collections.abc import Iterator
from typing import Any

from desktop.install.checks.asked import Code
from desktop.install.checks.lines import Fault
from hardware.buzzer import HIGHEST_HERTZ, LONGEST_MS, LOWEST_HERTZ, begins_with_a_note

_FILE = "<tunes>"
# Some tunes are made by functions. These calls reach every note of theirs.
_CALLS: dict[str, list[tuple]] = {
    "peg": [(colour,) for colour in range(1, 9)],
    "clue": [(1, 1), (0, 0)],
    "marks": [("xo.", 450)],
}


def tune_faults(source: bytes, code: Code) -> Iterator[Fault]:
    made: dict[str, Any] = {}
    try:
        tree = ast.parse(source, _FILE)
        exec(compile(tree, _FILE, "exec"), made)
        tunes = {
            name: [made[name](*call) for call in _CALLS[name]] if name in _CALLS else [made[name]]
            for name in code.tunes & set(made)
        }
    except SyntaxError as error:
        yield error.lineno or 0, error.msg
        return
    except Exception as error:
        lines = [
            frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == _FILE
        ]
        yield (lines and lines[-1]) or 0, f"{type(error).__name__}: {error}"
        return
    for name in code.tunes - set(made):
        yield 0, f"{name} is missing; for silence, make it ()"
    for name, versions in tunes.items():
        if fault := next(filter(None, map(_fault, versions)), ""):
            yield _line_of(name, tree), f"{name} {fault}"


def _fault(tune: object) -> str:
    if not isinstance(tune, tuple | list):
        return "must be hertz and milliseconds in turn, such as (440, 100)"
    if len(tune) % 2:
        return f"has an odd count of numbers, {len(tune)}; each note needs hertz and milliseconds"
    for at in range(0, len(tune), 2):
        if not begins_with_a_note(tune[at:]):
            return (
                f"has the note {tune[at]!r}, {tune[at + 1]!r}; hertz are 0 or {LOWEST_HERTZ} to "
                f"{HIGHEST_HERTZ}, and milliseconds 1 to {LONGEST_MS}"
            )
    return ""


def _line_of(name: str, tree: ast.Module) -> int:
    for statement in reversed(tree.body):
        match statement:
            case ast.Assign([ast.Name(found)]) | ast.FunctionDef(found) if found == name:
                return statement.lineno
    return 0
