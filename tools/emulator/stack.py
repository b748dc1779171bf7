"""Measures how deep the Python stack of an emulated Pico gets, by painting the part that is free."""

from rp2040py.memory_map import RAM_START_ADDRESS

from tools.emulator.chip import Chip

_SIZES = (1536, 2048)  # in CircuitPython 9.2, and in 10
_PAINT = b"\xa5"


class StackGauge:
    """Make it while `code.py` runs."""

    def __init__(self, chip: Chip) -> None:
        self._ram = chip.mcu.sram
        # The interpreter keeps the stack's start, its end and its top in three words that follow each other.
        words = [word - RAM_START_ADDRESS for word in memoryview(self._ram).cast("I")]
        [(self._start, self._end, top)] = [
            (start, end, top)
            for start, end, top in zip(words, words[1:], words[2:], strict=False)
            if end - start in _SIZES and 0 < start < top < end < len(self._ram)
        ]
        self.size = self._end - self._start
        self._ram[top : self._end] = _PAINT * (self._end - top)

    def deepest(self) -> int:
        """The most bytes that have been in use at once."""
        return len(bytes(self._ram[self._start : self._end]).rstrip(_PAINT))
