"""Reads the game's own data, which stays in flash until it is wanted."""

from __future__ import annotations

import os

# CircuitPython has no os.path, and this file may be source or bytecode.
FOLDER = __file__[: __file__.rfind("files.")]
END = 1 << 20  # past the end of any file
_PIECE = 512


def names_in(folder: str) -> list[str]:
    return os.listdir(FOLDER + folder)


def read_file(path: str, offset: int = 0, size: int = -1) -> bytes:
    with open(FOLDER + path, "rb") as file:
        file.seek(offset)
        return file.read(size)


def decode(data: bytes) -> str:
    """What is not UTF-8 is taken for Latin-1, which is nearly what Notepad calls ANSI."""
    try:
        return data.decode()
    except UnicodeError:
        return "".join([chr(byte) for byte in data])


def find(path: str, mark: str, start: int = 0, end: int = END, size: int = 0) -> tuple[int, bytes]:
    """Where the first `mark` between `start` and `end` is, and `size` bytes from there; or END and none.

    It reads a piece at a time, because a small heap that has been long in use has no large gaps.
    """
    wanted = mark.encode()
    with open(FOLDER + path, "rb") as file:
        while start < end:
            file.seek(start)
            piece = file.read(min(_PIECE, end - start))
            at = piece.find(wanted)
            if at >= 0:
                file.seek(start + at)
                return start + at, file.read(size)
            if len(piece) < _PIECE:
                break
            start += _PIECE - len(wanted)
    return END, b""
