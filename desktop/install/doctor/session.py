"""One run of `mastermind doctor`, from opening the port to the game's restart."""

from collections.abc import Callable, Iterator
from contextlib import closing, suppress

from desktop.install.doctor.files import check_files, starts_the_game
from desktop.install.doctor.finding import RUN_FLASH, Finding
from desktop.install.doctor.save import check_save
from desktop.install.doctor.settings import check_settings
from desktop.install.doctor.start import check_start
from desktop.install.errors import FlashError
from desktop.install.flash.board import identify
from desktop.install.flash.repl import Repl
from desktop.install.flash.serial_drive import SerialDrive

_LEAVE_SAFE_MODE = "Unplug it and plug it in again. If it comes back, try a shorter cable, or a charger."


def examine(port: str, tell: Callable[[Finding], None]) -> None:
    """Tells each finding at once, so that those are known even if the board then stops answering."""
    with closing(Repl(port)) as repl:
        repl.interrupt()
        try:
            for finding in _findings(repl):
                tell(finding)
        except KeyboardInterrupt:
            with suppress(FlashError):
                repl.interrupt()  # it may be in the middle of a command
            raise
        finally:
            if repl.is_listening:  # whatever has happened, the board's program runs again
                with suppress(FlashError):
                    repl.reload()


def _findings(repl: Repl) -> Iterator[Finding]:
    board = identify(repl)
    yield Finding("Board", f"{board.model}, on {repl.port}")
    yield Finding("Firmware", f"CircuitPython {board.version}")
    drive = SerialDrive(repl)  # never remounted, so it can't be written
    yield from check_files(drive)
    yield from check_settings(drive)
    yield from check_save(repl)  # before the start, which clears the count of crashes
    if board.safe_mode:
        yield Finding("Start", f"CircuitPython is in safe mode: {board.safe_mode}", _LEAVE_SAFE_MODE)
    elif starts_the_game(drive):
        yield from check_start(repl)
    else:  # its console is not shown, since it might print a password
        yield Finding("Start", "the board starts another program, or none", RUN_FLASH)
