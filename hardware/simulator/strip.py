"""The board's own LED driver, on a PC."""

import os
from collections.abc import Callable

# Blinka would look for real pins, and find them on a Raspberry Pi. These two win over its other variables.
os.environ.update(BLINKA_FORCECHIP="OS_AGNOSTIC", BLINKA_FORCEBOARD="OS_AGNOSTIC_BOARD")

import board  # noqa: E402
import neopixel  # noqa: E402


class Strip(neopixel.NeoPixel):
    """Gives `wire` the bytes that would go down the data pin."""

    def __init__(self, count: int, order: str, wire: Callable[[bytearray], None]) -> None:
        super().__init__(board.NEOPIXEL, count, pixel_order=order, auto_write=False)
        self._wire = wire

    def _transmit(self, buffer: bytearray) -> None:
        self._wire(buffer)
