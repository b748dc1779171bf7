"""A save on the PC: a file with the image of the Pico's `nvm`."""

import itertools
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock
import platformdirs

from desktop.arguments import UsageError
from desktop.device.save_check import examine, is_ours
from desktop.files import check_writable, write_whole
from hardware.simulator.flash import NVM_SIZE, Flash

_LOCK_SECONDS = 3  # long enough for a script's turn to end


def default_path() -> Path:
    return platformdirs.user_data_path("pico-mastermind", appauthor=False) / "save.bin"


def _read(path: Path) -> Flash:
    try:
        found = path.stat()
    except FileNotFoundError:
        return Flash()
    if not stat.S_ISREG(found.st_mode):
        raise UsageError(f"{path} is not a file, so it can't be a save")
    size = found.st_size
    if size == 0:
        return Flash()
    if size != NVM_SIZE:
        raise UsageError(f"{path} is not a Mastermind save: it has {size} bytes, not {NVM_SIZE}")
    data = path.read_bytes()
    if not is_ours(data):
        raise UsageError(f"{path} is not a Mastermind save, so it is left as it is")
    if examine(data).newer:
        raise UsageError(f"{path} was saved by a newer version of Mastermind, so it is left as it is")
    return Flash(data)


def _keep_copy(path: Path, data: bytes) -> Path:
    """FILE.damaged, or FILE.damaged2 and so on where an earlier copy holds something else."""
    numbers = itertools.count(2)
    copy = path.with_name(f"{path.name}.damaged")
    while os.path.lexists(copy):
        if copy.is_file() and copy.read_bytes() == data:
            return copy
        copy = path.with_name(f"{path.name}.damaged{next(numbers)}")
    write_whole(copy, data, durable=True, like=path)
    return copy


def _warn_of_damage(path: Path, data: bytes) -> None:
    journal = examine(data)
    if journal.damaged:
        outcome = "the last good game opens" if journal.parts else "this is a new game"
        copy = _keep_copy(path, data)
        print(f"mastermind: {path} is damaged, so {outcome}; {copy} is a copy", file=sys.stderr)


@contextmanager
def open_save(path: Path, script: bool = False) -> Iterator[Flash]:
    """Flash that is kept in `path`, for one copy of the game at a time.

    A script saves once, if it comes to its end, and may look at a read-only save.
    """
    _read(path)  # refuses a pipe, or a stranger's file before a lock appears beside it
    path = Path(os.path.realpath(path))
    if not script:
        check_writable(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = filelock.FileLock(path.with_name(f".{path.name}.lock"))
    try:
        lock.acquire(timeout=_LOCK_SECONDS)
    except filelock.Timeout:
        raise UsageError(
            f"another copy of the game is using {path}; close it, or give --save another file"
        ) from None
    try:
        flash = _read(path)
        _warn_of_damage(path, bytes(flash.data))
        before = bytes(flash.data)
        if not script:
            flash.on_write = lambda data: write_whole(path, data, durable=True)
        yield flash
        if script and flash.data != before:
            write_whole(path, bytes(flash.data))
    finally:
        lock.release()
