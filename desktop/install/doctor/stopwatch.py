"""Runs on the board, not on the PC: starts the game as code.py does, and stops it once it is measured."""

import gc

import supervisor

TICKS_MASK = (1 << 29) - 1
FRAMES = 10

started = supervisor.ticks_ms()

from hardware import pico  # noqa: E402

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.loop import Loop


def since(ticks: int) -> int:
    return (supervisor.ticks_ms() - ticks) & TICKS_MASK


def log(backend: pico.Pico, line: str) -> None:
    if line == "ready":
        from hardware.loop import Loop  # no sooner than the game loads it, or the heap would differ

        Loop.step = measure  # type: ignore[assignment]


def measure(loop: "Loop") -> None:
    boot_ms = since(started)
    gc.collect()
    free = gc.mem_free()  # type: ignore[attr-defined]
    ticks = supervisor.ticks_ms()
    for frame in range(FRAMES):
        loop.app.draw(loop.layout)
        loop.picture[0] = frame % 2  # a frame is sent only if it has changed
        loop.panel.show(loop.picture)
    print(boot_ms, since(ticks) * 1000 // FRAMES, free)
    raise KeyboardInterrupt  # the one way out that the game does not count as a crash


pico.Pico.log = log  # type: ignore[assignment]
try:  # noqa: SIM105
    pico.main()
except KeyboardInterrupt:
    pass
