"""Gets CircuitPython from Adafruit, once for each board."""

from pathlib import Path

import pooch

from desktop.arguments import UsageError, read_input
from desktop.install.errors import FlashError
from desktop.install.firmware import BOARDS, LARGEST_UF2, check_firmware

SITE = "https://downloads.circuitpython.org/bin"
VERSION = "10.2.1"
# A board with no hash here has its file checked by content alone.
SHA256 = {"pico": "4568ecbf69a4623ec5bfcbf9efc983e9d264c7b0d4ab56f14fe336543c708318"}


def cached_path(board: str = "pico") -> Path:
    name = f"adafruit-circuitpython-{BOARDS[board]}-en_US-{VERSION}.uf2"
    return Path.home() / ".cache" / "pico-mastermind" / name


def download(board: str = "pico") -> Path:
    """The board's UF2 in the cache. It is fetched if it is missing there, or damaged."""
    path = cached_path(board)
    url = f"{SITE}/{BOARDS[board]}/en_US/{path.name}"
    if path.exists() and not _is_right(path, board):
        path.unlink()
    pooch.get_logger().disabled = True
    by_hand = "download it in a browser, and give it as --firmware"
    try:
        pooch.retrieve(url, SHA256.get(board), fname=path.name, path=path.parent)
    except ValueError:
        raise FlashError(f"what came from {url} has the wrong SHA-256: {by_hand}") from None
    except OSError as error:
        raise FlashError(f"can't download {url}: {by_hand}. The cause: {error}") from None
    if not _is_right(path, board):
        path.unlink()
        raise FlashError(f"what came from {url} is not CircuitPython for this board: {by_hand}")
    return path


def _is_right(path: Path, board: str) -> bool:
    try:
        image = check_firmware(read_input(path, LARGEST_UF2), board, path.name)
    except UsageError:
        return False
    return f"CircuitPython {VERSION} on ".encode() in image
