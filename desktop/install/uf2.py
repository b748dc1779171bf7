"""Packs CircuitPython and a drive's files into one UF2. It runs in a browser too."""

import tempfile
from collections.abc import Mapping
from pathlib import Path

import folder2uf2

from desktop.install.firmware import BOARDS

_LABEL = "CIRCUITPY"
_BOOT_SECTOR_LABEL = slice(43, 54)


def pack(firmware: bytes, files: Mapping[str, bytes], board: str) -> bytes:
    """`firmware` comes from `check_firmware`. Nothing is packed for `nvm`, so the save stays."""
    family, drive_start, flash_size = folder2uf2.BOARDS[BOARDS[board]]
    with tempfile.TemporaryDirectory() as scratch:
        folder, packed = Path(scratch, "drive"), Path(scratch, "packed.uf2")
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        geometry = folder2uf2.Geometry((flash_size - drive_start) // folder2uf2.SECTOR)
        drive = folder2uf2.FatBuilder(geometry, _LABEL)
        drive.layout(folder2uf2.build_tree(folder))
        # That names the drive in its top folder only, and some programs look in the boot sector.
        drive.image[_BOOT_SECTOR_LABEL] = f"{_LABEL:11}".encode()
        # The RP2040's boot ROM erases a sector at every 16th block of the file, whatever that block's
        # address (erratum RP2040-E14). So the firmware must be padded to whole sectors, or the ROM would
        # erase parts of the drive that it had just written. `image_blocks` pads; `--combine` does not.
        blocks = folder2uf2.image_blocks(firmware, folder2uf2.XIP_BASE)
        blocks += folder2uf2.image_blocks(drive.image, folder2uf2.XIP_BASE + drive_start, drive.used_bytes())
        folder2uf2.write_uf2_blocks(packed, blocks, family)
        return packed.read_bytes()
