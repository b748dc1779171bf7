"""An emulated Pico with the panel and the buttons wired to it, stepped in chip time."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import folder2uf2
from rp2040py.boards import BOARDS
from rp2040py.device.base_device import BaseDevice
from rp2040py.external.key_mock import KeyMock
from rp2040py.external.ws2812 import Ws2812
from rp2040py.memory_map import FLASH_START_ADDRESS

from tools.emulator.drive import DRIVE_SIZE, build_drive
from tools.emulator.image import image_path

DRIVE = slice(0x100000, 0x100000 + DRIVE_SIZE)
NVM = slice(DRIVE.start - 4096, DRIVE.start)
BUTTON_PINS = range(2, 15)
FLASH_SIZE = 0x200000
_START_UP_WAIT_MS = 1200


def nvm_of(board: str) -> slice:
    """Where that board's firmware keeps `nvm`: just before the drive."""
    _, drive_start, _ = folder2uf2.BOARDS[f"raspberry_pi_{board}"]
    return slice(drive_start - 4096, drive_start)


@dataclass(frozen=True)
class Frame:
    ms: float  # chip time when the panel latched it
    leds: bytes  # as sent down the wire


class Chip:
    """Powers on with `files` on its drive and `nvm`, or with the whole `flash` of an earlier chip.

    `board` is the one that the firmware in that `flash` is for. No radio answers a Pico W's.

    The emulator's USB host sends the chip an empty packet every few microseconds, which no PC does.
    `quiet_usb` makes that one a millisecond, which runs faster.
    The packets can't stop altogether: the emulated core misses an interrupt that comes just as it goes to
    sleep, and needs another to wake it.
    """

    def __init__(
        self,
        files: Mapping[str, bytes] | None = None,
        *,
        nvm: bytes | None = None,
        flash: bytes | None = None,
        board: str = "pico",
        after_uf2: bool = False,
        led_pin: int = 0,
        quiet_usb: bool = False,
    ) -> None:
        self.device = BaseDevice(board=replace(BOARDS["pico"], image=image_path()))
        self.mcu = self.device.mcu
        self._nvm = nvm_of(board)
        if after_uf2:
            self.mcu.watchdog._reason = 1  # the boot ROM restarts the chip through the watchdog
        if flash is not None:
            self.mcu.flash[: len(flash)] = flash
        if files is not None:
            self.mcu.flash[DRIVE] = build_drive(files)
        if nvm is not None:
            self.mcu.flash[self._nvm] = nvm

        self.console = ""
        self.lines: list[tuple[float, str]] = []  # each console line, with the chip time of its end
        self._partial_line = ""
        self.device.cdc.on_serial_data = self._on_serial

        if quiet_usb:
            self.mcu.usb_ctrl.read_delay_microseconds = 1000

        self.frames: list[Frame] = []
        # With one channel to a pixel, the decoder passes on every byte, whatever the LEDs' size.
        Ws2812(led_pin, color_order="R", on_pixels=self._on_pixels).attach(self.mcu)
        self.keys = [KeyMock(pin, active_high=False) for pin in BUTTON_PINS]
        for key in self.keys:
            key.attach(self.mcu)

        self._alarm = self.mcu.clock.create_alarm(self.device.simulator.stop)
        self.mcu.core.pc = FLASH_START_ADDRESS
        self.skip_start_up_wait()

    @property
    def ms(self) -> float:
        return self.mcu.clock.nanos / 1e6

    @property
    def flash(self) -> bytes:
        """What a power cut now would leave."""
        return bytes(self.mcu.flash[: DRIVE.stop])

    @property
    def nvm(self) -> bytes:
        return bytes(self.mcu.flash[self._nvm])

    def run(self, ms: float) -> None:
        simulator = self.device.simulator
        self._alarm.schedule(ms * 1e6)
        simulator.stopped = False
        while not simulator.stopped:
            simulator._execute_batch()

    def skip_start_up_wait(self) -> None:
        """CircuitPython begins by polling the timer for over a second, which takes a minute to emulate.

        Wherever the core stays in one small loop, this moves the clock on for it.
        """
        end = self.ms + _START_UP_WAIT_MS
        while self.ms < end:
            before = self.mcu.core.pc
            self.run(0.01)
            if abs(self.mcu.core.pc - before) < 16:
                self.mcu.clock.tick(1e6)

    def run_until(self, done: Callable[[], object], limit_ms: float = 10_000, step_ms: float = 2) -> None:
        deadline = self.ms + limit_ms
        while not done():
            if self.ms > deadline:
                raise TimeoutError(f"still waiting after {limit_ms} ms. The console says:\n{self.console}")
            self.run(step_ms)

    def expect(self, text: str, limit_ms: float = 10_000, since: int = 0) -> None:
        """Runs until `text` is on the console, at or after the offset `since`."""
        self.run_until(lambda: text in self.console[since:], limit_ms)

    def press(self, button: int, down_ms: float = 25, up_ms: float = 25) -> None:
        self.keys[button].press()
        self.run(down_ms)
        self.keys[button].release()
        self.run(up_ms)

    def type(self, data: bytes) -> None:
        """Sends bytes to the serial console."""
        for byte in data:
            self.device.cdc.send_serial_byte(byte)

    def stop_reading_console(self) -> None:
        """As a PC that keeps the port open: nothing that the chip sends is acknowledged any more."""
        usb: Any = self.mcu.usb_ctrl
        acknowledge = usb._indicate_buffer_ready
        usb._indicate_buffer_ready = lambda endpoint, out: acknowledge(endpoint, out) if out else None

    def _on_serial(self, data: bytes | bytearray) -> None:
        text = data.decode(errors="replace").replace("\r", "")
        self.console += text
        *whole, self._partial_line = (self._partial_line + text).split("\n")
        self.lines += [(self.ms, line) for line in whole]

    def _on_pixels(self, pixels: list[tuple[int, ...]]) -> None:
        self.frames.append(Frame(self.ms, bytes(value for pixel in pixels for value in pixel)))
