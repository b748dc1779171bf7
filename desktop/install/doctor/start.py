"""Starts the game, hears what it says, and has the chip time it."""

import re
from collections.abc import Iterator
from pathlib import Path

from desktop.install.doctor.finding import RUN_FLASH, Finding
from desktop.install.flash.repl import Repl
from desktop.install.slim import slim

_TERMINAL_CODES = re.compile(r"\x1b\].*?\x1b\\|\x1b\[[\d;]*[A-Za-z]|[\x00-\x1f\x7f-\x9f]")


def check_start(repl: Repl) -> Iterator[Finding]:
    """Only a game that starts is measured: a crash restarts the chip, which ends the connection."""
    said = _restart(repl)
    yield from (Finding("Console", line) for line in said)
    if "ready" in said:
        repl.interrupt()
        yield from _measure(repl)
        said = _restart(repl)
    if "ready" not in said:
        yield Finding("Start", "the game did not get as far as `ready`", RUN_FLASH)


def _restart(repl: Repl) -> list[str]:
    """The game's lines on the console, up to `ready` or its first error."""
    repl.reload()
    lines = []
    for raw in repl.console_lines():
        lines.append(_TERMINAL_CODES.sub("", raw).rstrip())
        if lines[-1] == "ready" or lines[-1].startswith("error:"):
            break
    # CircuitPython's own words end with a line that names the file, in every language.
    first = next((at + 1 for at, line in enumerate(lines) if "code.py" in line), 0)
    return [line for line in lines[first:] if line]


def _measure(repl: Repl) -> Iterator[Finding]:
    stopwatch = slim(Path(__file__).with_name("stopwatch.py").read_text(encoding="utf-8"))
    boot_ms, frame_us, free = repl.numbers(stopwatch, 3)[0]
    yield Finding("Speed", f"ready in {boot_ms / 1000:.2f} s; a frame takes {frame_us / 1000:.1f} ms")
    yield Finding("Heap", f"{free // 1024} KB free")
