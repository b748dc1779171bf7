"""Reads the game's own data, which stays in flash until it is wanted."""

from __future__ import annotations

import os

# CircuitPython has no os.path, and this file may be source or bytecode.
FOLDER = __file__[: __file__.rfind("files.")]
END = 1 << 20  # past the end of any file
_PIECE = 512
LONGEST_LINE = _PIECE - 1  # bytes, after the line break that leads to it
_piece = bytearray(_PIECE)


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


def find(path: str, mark: str, start: int = 0, end: int = END, lines: int = 0) -> tuple[int, bytes]:
    """Where the first `mark` between `start` and `end` is, and that many lines from there; or END and none.

    It reads a piece at a time into one buffer, because a small heap that has been long in use has few gaps.
    So the lines are cut off at the size of a piece.
    """
    wanted = mark.encode()
    with open(FOLDER + path, "rb") as file:
        while start < end:
            file.seek(start)
            count = min(file.readinto(_piece), end - start)
            at = _piece.find(wanted, 0, count)
            if at >= 0:
                start += at
                file.seek(start)
                count, at = file.readinto(_piece), 0
                while lines and at >= 0:
                    at = _piece.find(b"\n", at + 1, count)
                    lines -= 1
                return start, bytes(memoryview(_piece)[: count if at < 0 else at])
            if count < _PIECE:
                break
            start += _PIECE - len(wanted)
    return END, b""
