"""Finds CircuitPython for as many boards as it can. The page asks its visitor for the others'."""

import re
import sys
from pathlib import Path

from desktop.arguments import UsageError, read_input
from desktop.install.download import cached_path, download
from desktop.install.errors import FlashError
from desktop.install.firmware import BOARDS, LARGEST_UF2, check_firmware


def version_of(image: bytes) -> str:
    found = re.search(rb"CircuitPython (\d+\.\d+\.\d+)", image)
    assert found, "check_firmware has seen it"
    return found[1].decode()


def firmware_in(folder: Path) -> dict[str, bytes]:
    """The newest UF2 of each board that has one there."""
    found = []
    for path in folder.glob("*.uf2"):
        uf2 = read_input(path, LARGEST_UF2)
        refusals = []
        for board in BOARDS:
            try:
                version = version_of(check_firmware(uf2, board, path.name))
                found.append((tuple(map(int, version.split("."))), board, uf2))
            except UsageError as error:
                refusals.append(str(error))
        if len(refusals) == len(BOARDS):
            cause = min(refusals, key=lambda refusal: "for another board" in refusal)
            print(f"Passed over: {cause}", file=sys.stderr)
    return {board: uf2 for _, board, uf2 in sorted(found)}


def downloaded_firmware() -> dict[str, bytes]:
    """Where a download fails, another version that is in the cache will do."""
    firmware = firmware_in(cached_path().parent)
    for board in BOARDS:
        try:
            firmware[board] = download(board).read_bytes()
        except FlashError as error:
            print(f"{board}: {error}", file=sys.stderr)
    return firmware
