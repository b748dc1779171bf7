"""The one-file install on the oldest firmware that it takes. `-s` shows the stack and the heap on the way."""

import pytest

from desktop.install.bundle import bundle_files
from desktop.install.firmware import check_firmware
from desktop.install.uf2 import pack
from tests.desktop.install.boot_rom import drag
from tests.pico.rig import Rig
from tests.player import Player
from tools import tour
from tools.benchmarks.probes import MARKER_PIN, counted_bytes, free_heap, probed_code
from tools.emulator.chip import FLASH_SIZE, Chip, nvm_of
from tools.emulator.image import OLDER, older_image_path
from tools.emulator.stack import StackGauge

pytestmark = pytest.mark.pico_long

SPARE_STACK = 192  # bytes, which is two or three more calls


def after_its_uf2(board, nvm):
    path = older_image_path(board)
    firmware = check_firmware(path.read_bytes(), board, path.name)
    flash = bytearray(b"\xff" * FLASH_SIZE)
    flash[nvm_of(board)] = nvm
    uf2 = pack(firmware, bundle_files() | {"code.py": probed_code()}, board)
    return Chip(flash=drag(uf2, flash), board=board, after_uf2=True, quiet_usb=True)


@pytest.mark.parametrize("board", OLDER)
def test_every_screen_opens_beside_the_coach_with_stack_to_spare(board):
    twin = Player(tour.START).press(tour.CARELESS)
    twin.random.randbytes = counted_bytes()
    chip = after_its_uf2(board, twin.nvm.data)
    started = []
    chip.mcu.gpio[MARKER_PIN].add_listener(lambda *_: started.append(chip.ms))
    chip.run_until(lambda: started, step_ms=1)
    stack = StackGauge(chip)
    rig = Rig(twin.power_on(), chip=chip)
    chip.expect("ready\n")
    assert "error" not in chip.console

    deepest = 0
    for part in tour.PARTS:
        for key in part(twin.app):
            rig.follow([key], limit_ms=10_000)
            if stack.deepest() > deepest:
                deepest = stack.deepest()
                print(f"stack: {deepest} of {stack.size} bytes, after {key} to {twin.topic}")
        print(f"heap: {free_heap(chip)} bytes free after {part.__name__}")
    assert rig.saved()["guesses"] == twin.state["guesses"] != []
    assert "memory:" not in chip.console
    assert deepest <= stack.size - SPARE_STACK
