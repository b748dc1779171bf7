"""Finds the CircuitPython images. `python -m tools.emulator.image` downloads them."""

import os
import sys
from pathlib import Path

import pooch

from desktop.install.download import SITE, VERSION, cached_path, download
from desktop.install.errors import FlashError
from desktop.install.firmware import BOARDS

# Both have a shorter Python stack than CircuitPython 10, and the Pico W's has the smallest heap of all.
OLDER = {"pico": "9.2.8", "pico_w": "9.2.1"}


def image_path() -> Path:
    """The image named by CIRCUITPYTHON_UF2, else the cached one."""
    path = Path(os.environ.get("CIRCUITPYTHON_UF2") or cached_path())
    if not path.is_file():
        raise FileNotFoundError(
            f"no CircuitPython image at {path}: run `make image` or set CIRCUITPYTHON_UF2"
        )
    return path


def _older_place(board: str) -> Path:
    newest = cached_path(board)
    return newest.with_name(newest.name.replace(VERSION, OLDER[board]))


def older_image_path(board: str) -> Path:
    path = _older_place(board)
    if not path.is_file():
        raise FileNotFoundError(f"no CircuitPython image at {path}: run `make image`")
    return path


def _download_older(board: str) -> str:
    """Its content is checked when it is used."""
    path = _older_place(board)
    return pooch.retrieve(f"{SITE}/{BOARDS[board]}/en_US/{path.name}", None, path.name, path.parent)


if __name__ == "__main__":
    try:
        print("The images are at", download(), *map(_download_older, OLDER), sep="\n")
    except (FlashError, OSError) as error:
        sys.exit(str(error))
