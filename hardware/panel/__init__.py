"""Turns a picture into the bytes on the wire, and holds every frame to the current budget."""

from __future__ import annotations

from hardware.panel.wiring import COLUMNS, runs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.backend import Backend
    from hardware.panel.mixing import Worst
    from hardware.panel.wiring import PanelSettings, Wiring

_RUNS_IN_BLOCK = 4  # every panel has a multiple of that many


class Panel:
    def __init__(self, backend: Backend, settings: PanelSettings) -> None:
        from hardware.panel.mixing import budget_of

        self._backend = backend
        self._settings = settings
        self._budget = budget_of(settings)
        self._wiring: Wiring | None = None
        self._look: tuple = ()
        self.limited = 0  # frames that were beyond the worst picture, and were dimmed to fit

    def configure(self, wiring: Wiring, palette: int, dimming: int, worst: Worst) -> None:
        if wiring != self._wiring or (palette, worst, dimming) != self._look:
            if wiring != self._wiring:
                self._wire(wiring)
            self._look = (palette, worst, dimming)
            self._mix(self._budget)

    def _wire(self, wiring: Wiring) -> None:
        """Finds each straight run of LEDs in the picture, which is transposed first if they are columns."""
        layout, tiles, self._order = self._wiring = wiring
        width, height = self._settings.width, self._settings.height
        self._transposed = bool(layout & COLUMNS)
        chain = runs(width, height, layout, tiles)
        self._run_length = length = len(chain[0])
        self._places = [0] * len(chain)  # by the picture: twice a run's first LED, plus 1 if it is reversed
        for index, run in enumerate(chain):
            first = min(run[0], run[-1])
            start = first % width * height + first // width if self._transposed else first
            self._places[start // length] = 2 * (self._settings.skip + index * length) + (run[0] > first)
        self._leds = bytearray((self._settings.skip + width * height) * len(self._order))

    def _mix(self, allowed: int) -> None:
        """An RGBW panel's white LED stays dark: its tint differs from one panel to the next."""
        from hardware.panel.mixing import Mixer  # seldom needed, so it does not stay loaded

        palette, worst, dimming = self._look
        first, second, third = ["RGB".index(channel) for channel in self._order if channel != "W"]
        white = self._order.find("W")
        self._inks: dict[int, bytes] = {}
        for colour in Mixer(self._settings, palette, worst, allowed).mix(dimming):
            led = bytes((colour[first], colour[second], colour[third]))
            self._inks[len(self._inks)] = led if white < 0 else led[:white] + b"\0" + led[white:]
        self._dimmed_to_fit = allowed != self._budget
        self._picture = b""
        self._converted = b"\xff" * (self._run_length * len(self._places))  # the inks that `_leds` is for
        self._loads = [0] * len(self._places)

    def show(self, picture: bytearray, unprompted: bool = False) -> None:
        """Sends the picture if it has changed. An `unprompted` one is dropped as soon as a key waits."""
        if picture == self._picture or (unprompted and self._backend.key_waits()):
            return
        if self._dimmed_to_fit:
            self._mix(self._budget)
        inks = bytes(picture)
        allowed = self._budget
        while self._convert(inks) > self._budget and allowed:
            self.limited += 1
            allowed = allowed * 3 // 4
            self._mix(allowed)
        if not (unprompted and self._backend.key_waits()):
            self._backend.show(self._leds)
            self._picture = inks

    def _convert(self, inks: bytes) -> int:
        """Updates the LEDs of the runs that changed, and returns the sum of all LED bytes.

        A Python loop over the pixels takes the Pico 10 ms, so built-ins do the work a run at a time.
        """
        if self._transposed:
            width = self._settings.width
            rows = [inks[at : at + width] for at in range(0, len(inks), width)]
            inks = b"".join(map(bytes, zip(*rows)))
        before = self._converted
        length = self._run_length
        for block in range(0, len(inks), _RUNS_IN_BLOCK * length):  # most presses change a single run
            end = block + _RUNS_IN_BLOCK * length
            if not before.startswith(inks[block:end], block):
                for start in range(block, end, length):
                    line = inks[start : start + length]
                    if not before.startswith(line, start):
                        self._convert_run(start // length, line)
        self._converted = inks
        return sum(self._loads)

    def _convert_run(self, index: int, line: bytes) -> None:
        leds: list = list(map(self._inks.get, line))
        place = self._places[index]
        if place & 1:
            leds.reverse()
        run = b"".join(leds)
        at = (place >> 1) * len(self._order)
        self._leds[at : at + len(run)] = run
        self._loads[index] = sum(run)
