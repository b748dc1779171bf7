"""The one-file install on the oldest firmware that it takes. `-s` shows the stack and the heap on the way."""

import pytest

from desktop.install.firmware import check_firmware
from desktop.install.uf2 import pack
from tests.desktop.install.boot_rom import drag
from tests.pico.rig import Rig, showed_the_cross
from tests.player import Player
from tools import tour
from tools.benchmarks.probes import MARKER_PIN, counted_bytes, free_heap, probed_files
from tools.emulator.chip import FLASH_SIZE, Chip, nvm_of
from tools.emulator.image import OLDER, older_image_path
from tools.emulator.stack import StackGauge

pytestmark = pytest.mark.pico_long

SPARE_STACK = 192  # bytes, which is two or three more calls
MOST_SHORTAGES = {"pico": 0, "pico_w": 3}  # a Pico W's heap has few gaps for the solver's sets


def after_its_uf2(board, nvm):
    path = older_image_path(board)
    firmware = check_firmware(path.read_bytes(), board, path.name)
    flash = bytearray(b"\xff" * FLASH_SIZE)
    flash[nvm_of(board)] = nvm
    uf2 = pack(firmware, probed_files(), board)
    return Chip(flash=drag(uf2, flash), board=board, after_uf2=True, quiet_usb=True)


class ShortOfMemory(Rig):
    """When memory runs short the chip opens its save afresh, or restarts. The twin then does the same."""

    shortages = 0
    starts = 1

    def shows_twins_frame(self, since, limit_ms):
        chip = self.chip

        def shown():
            assert chip.console.count("crashed") <= chip.console.count("\nMemoryError"), chip.console
            happened = chip.console.count("memory:"), chip.console.count("ready\n")
            if happened != (self.shortages, self.starts):
                if happened[1] != self.starts:
                    self.twin.random.randbytes = counted_bytes()
                self.twin.power_on()
                self.shortages, self.starts = happened
            return any(frame.leds == self.twin.backend.leds for frame in chip.frames[since - 1 :])

        chip.run_until(shown, limit_ms)
        return self

    # The tour reads these, from whichever app the twin has now.
    screen = property(lambda self: self.twin.app.screen)
    mode = property(lambda self: self.twin.app.mode)


@pytest.mark.parametrize("board", OLDER)
def test_every_screen_opens_beside_the_coach_with_stack_to_spare(board):
    twin = Player(tour.START).press(tour.CARELESS)
    twin.random.randbytes = counted_bytes()
    chip = after_its_uf2(board, twin.nvm.data)
    started = []
    chip.mcu.gpio[MARKER_PIN].add_listener(lambda *_: started.append(chip.ms))
    chip.run_until(lambda: started, step_ms=1)
    stack = StackGauge(chip)
    rig = ShortOfMemory(twin.power_on(), chip=chip)
    chip.expect("ready\n")
    assert "error" not in chip.console

    deepest = 0
    for part in tour.PARTS:
        for key in part(rig):
            rig.follow([key], limit_ms=40_000)  # time for the solver to begin again, and for a restart
            if stack.deepest() > deepest:
                deepest = stack.deepest()
                print(f"stack: {deepest} of {stack.size} bytes, after {key} to {twin.topic}")
        so_far = f"{rig.shortages} shortages and {rig.starts - 1} restarts so far"
        print(f"heap: {free_heap(chip)} bytes free after {part.__name__}; {so_far}")
    assert rig.saved()["guesses"] == twin.state["guesses"] != []
    assert not showed_the_cross(chip.frames)
    assert rig.starts == 1 and rig.shortages <= MOST_SHORTAGES[board]
    assert deepest <= stack.size - SPARE_STACK
