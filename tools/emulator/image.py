"""Finds the CircuitPython image. `python -m tools.emulator.image` downloads it."""

import os
import sys
from pathlib import Path

from desktop.install.download import cached_path, download
from desktop.install.errors import FlashError


def image_path() -> Path:
    """The image named by CIRCUITPYTHON_UF2, else the cached one."""
    path = Path(os.environ.get("CIRCUITPYTHON_UF2") or cached_path())
    if not path.is_file():
        raise FileNotFoundError(
            f"no CircuitPython image at {path}: run `make image` or set CIRCUITPYTHON_UF2"
        )
    return path


if __name__ == "__main__":
    try:
        print(f"The image is at {download()}")
    except FlashError as error:
        sys.exit(str(error))
