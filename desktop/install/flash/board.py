"""Asks a board what it is, and whether it may write its own drive."""

from dataclasses import dataclass

from desktop.install.errors import FlashError
from desktop.install.firmware import OLDEST
from desktop.install.flash.ports import GET_CIRCUITPYTHON, not_circuitpython
from desktop.install.flash.repl import Repl

_WHAT = "import sys\nprint(sys.implementation.name, sys.platform, *sys.implementation.version[:3], sep='|')"
_WHICH = """\
import microcontroller, supervisor, sys
print(int(supervisor.runtime.safe_mode_reason != supervisor.SafeModeReason.NONE))
print(getattr(sys.implementation, '_mpy', 0) & 0xFF)
print(*microcontroller.cpu.uid, sep='\\n')
"""
_TAKE_DRIVE = """\
import storage
try:
    storage.remount('/', readonly=False)
    print(1)
except RuntimeError:
    print(0)
"""


@dataclass(frozen=True)
class Board:
    version: str
    uid: str  # in hex, as in boot_out.txt
    in_safe_mode: bool
    bytecode_version: int


def identify(repl: Repl) -> Board:
    """Refuses a board that can't run the game."""
    name, _, rest = repl.run(_WHAT).strip().partition("|")
    platform, *numbers = rest.split("|")
    version = ".".join(numbers)
    if name != "circuitpython":
        raise not_circuitpython(repl.port, "MicroPython" if name == "micropython" else repr(name))
    if not platform.upper().startswith("RP2"):
        raise FlashError(f"the board on {repl.port} is not a Raspberry Pi Pico: its chip is {platform}")
    if tuple(int(number) for number in numbers if number.isdigit()) < OLDEST:
        raise FlashError(f"CircuitPython {version} on {repl.port} is too old: {GET_CIRCUITPYTHON}")
    safe_mode, bytecode_version, *uid = (row[0] for row in repl.numbers(_WHICH, 1))
    return Board(version, bytes(uid).hex().upper(), bool(safe_mode), bytecode_version)


def take_drive(repl: Repl) -> bool:
    """Lets the board write its drive. False while a PC holds it."""
    return repl.numbers(_TAKE_DRIVE, 1) == [[1]]
