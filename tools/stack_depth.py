"""Estimates the deepest Python stack on the board, in seconds: `python -m tools.stack_depth`.

It mashes the simulator, with modules unloaded as on the board, and adds up the frames that the board's
compiler gives each function. `tests/pico/test_older_firmware.py` measures the real thing, slowly.
"""

import inspect
import io
import random
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from types import CodeType, FrameType

from desktop.install.bundle import SOURCE
from desktop.install.bytecode import compile_module
from desktop.install.slim import slim
from game.ui.modes import MODES
from hardware.unloading import unload
from tools.staging import staged

STACK = 1536  # bytes, in CircuitPython 9.2
_BELOW_THE_LOOP = (
    ("code.py", "<module>"),
    *(("hardware/pico/__init__.py", name) for name in ("main", "_play")),
)
_FRAME_HEADER = 20
_ALIGNMENT = 8
_STR, _BYTES, _TUPLE = 5, 6, 10  # of the kinds of constant in an .mpy file; those before have no value
_BUTTON_WEIGHTS = (2, 2, 2, 2, 2, 2, 1, 1, 4, 1, 0.3, 8, 0.7)

Call = tuple[str, str]  # a file, and a function in it


def _number(file: io.BytesIO) -> int:
    value, byte = 0, 0x80
    while byte & 0x80:
        byte = file.read(1)[0]
        value = value << 7 | byte & 0x7F
    return value


def _skip_constant(file: io.BytesIO) -> None:
    kind = file.read(1)[0]
    if kind == _TUPLE:
        for _ in range(_number(file)):
            _skip_constant(file)
    elif kind >= _STR:
        file.read(_number(file) + (kind in (_STR, _BYTES)))


def _frames(file: io.BytesIO, code: CodeType) -> Iterator[tuple[str, int]]:
    """Reads one function, and those inside it. Both compilers keep them in the same order."""
    head = _number(file)
    prelude = file.read(head >> 3)
    slots, handlers = prelude[0] >> 3 & 15, prelude[0] >> 2 & 1
    for place, byte in enumerate(prelude[1:]):
        if not prelude[place] & 0x80:
            break
        slots |= (byte & 0x30) << 2 * place
        handlers |= (byte & 2) << place
    size = _FRAME_HEADER + 4 * (slots + 1) + 12 * handlers
    on_the_heap = code.co_flags & inspect.CO_GENERATOR
    yield code.co_qualname, 0 if on_the_heap else size + -size % _ALIGNMENT
    inner = [constant for constant in code.co_consts if isinstance(constant, CodeType)]
    for _, each in zip(range(_number(file) if head & 4 else 0), inner, strict=True):
        yield from _frames(file, each)


@cache
def _frame_sizes(name: str) -> dict[str, int]:
    source = (SOURCE / name).read_bytes()
    file = io.BytesIO(compile_module(name, source)[4:])
    names, constants = _number(file), _number(file)
    for _ in range(names):
        length = _number(file)
        file.read(0 if length & 1 else (length >> 1) + 1)
    for _ in range(constants):
        _skip_constant(file)
    return dict(sorted(_frames(file, compile(slim(source.decode()), name, "exec"))))  # the largest wins


@cache
def _call(code: CodeType) -> tuple[Call, int] | None:
    path = Path(code.co_filename)
    name = path.relative_to(SOURCE).as_posix() if path.is_relative_to(SOURCE) else ""
    if not name.startswith(("game/", "hardware/")) or name.startswith("hardware/simulator"):
        return None
    return (name, code.co_qualname), _frame_sizes(name)[code.co_qualname]


def deepest_chains(presses: int) -> list[tuple[int, list[tuple[Call, int]]]]:
    """For each function that ends a chain of calls, its deepest chain; the deepest of all come first."""
    chain = [(call, _frame_sizes(call[0])[call[1]]) for call in _BELOW_THE_LOOP]
    depth = sum(size for _, size in chain)
    found: dict[Call, tuple[int, list[tuple[Call, int]]]] = {}

    def follow(frame: FrameType, event: str, _: object) -> None:
        nonlocal depth
        if event in ("call", "return") and (entry := _call(frame.f_code)):
            if event == "return":
                depth -= chain.pop()[1]
                return
            chain.append(entry)
            depth += entry[1]
            if depth > found.get(entry[0], (0,))[0]:
                found[entry[0]] = depth, chain[:]

    chance = random.Random(1)
    for kind in MODES:
        machine = staged(f"--mode {kind.name} --coach")
        machine.app._forget = unload
        sys.setprofile(follow)
        for button in chance.choices(range(1, 14), _BUTTON_WEIGHTS, k=presses):
            machine.press(button, 700 if chance.random() < 0.03 else 20)
            machine.wait(5000 * (chance.random() < 0.02))
        sys.setprofile(None)
    return sorted(found.values(), reverse=True)


if __name__ == "__main__":
    for depth, chain in deepest_chains(presses=1000)[:3]:
        print(f"\nAbout {depth} of {STACK} bytes:")
        for (name, function), size in chain:
            print(f"{size:5}  {name}  {function}")
