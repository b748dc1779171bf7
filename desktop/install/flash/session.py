"""One run of `mastermind flash`, from opening the port to the restart."""

from collections.abc import Callable, Mapping
from contextlib import closing, suppress

from desktop.install import bytecode
from desktop.install.bundle import bundle_files
from desktop.install.drive import Drive
from desktop.install.errors import FlashError
from desktop.install.flash import hiding
from desktop.install.flash.board import identify, take_drive
from desktop.install.flash.install import install, summary, wrong_files
from desktop.install.flash.mounts import eventually, find_mounted_drive
from desktop.install.flash.plan import make_plan
from desktop.install.flash.repl import Repl
from desktop.install.flash.serial_drive import SerialDrive

_BULKY = ("game/display/", "game/solver/", "hardware/")  # and the least often edited


def flash(
    port: str, source: bool = False, hide: bool | None = None, say: Callable[[str], None] = print
) -> None:
    """With `hide` as None, the drive stays as hidden or shown as it is."""
    files = bundle_files(source)  # first, so that a file that doesn't compile leaves the game running
    with closing(Repl(port)) as repl:
        # The board stays in the REPL to the end. There the watchdog is off and auto-reload is
        # suspended, so nothing starts while the PC is copying.
        repl.interrupt()
        restart = repl.reload
        try:
            board = identify(repl)
            say(f"Found CircuitPython {board.version} on {port}.")
            if not source and board.bytecode_version != bytecode.VERSION:
                say(
                    f"It reads bytecode version {board.bytecode_version}, not {bytecode.VERSION}, so it "
                    "gets the game as source, which starts more slowly."
                )
                files = bundle_files(source=True)
            elif source and "Pico W" in board.model:
                say(f"Its drive has no room for all the source, so {', '.join(_BULKY)} go as bytecode.")
                files = bundle_files(source, _BULKY)
            board_writes = take_drive(repl)
            # A reset hands the drive back to the PC, and is the only way out of safe mode. But
            # under a mounted drive it is like pulling the plug, so there a reload must do.
            if board_writes or board.safe_mode:
                restart = repl.reset
            board_view = SerialDrive(repl)
            hidden = hiding.is_hidden(board_view) if hide is None else hide
            outcome = _update(board_view, files, hidden, None if board_writes else board.uid, say)
        except (FlashError, KeyboardInterrupt):
            if repl.is_listening:  # don't leave a board that we refused stopped
                with suppress(FlashError):
                    restart()
            raise
        restart()
    say(f"Mastermind is on the board: {outcome}. Restarted it.")
    if hidden:  # boot.py runs after a reset, and not after a reload
        when = "" if restart == repl.reset else " once you eject it and plug the board in again"
        say(f"CIRCUITPY is hidden{when}. Hold BACK at power-on to see it.")
    elif hide is not None:
        say("CIRCUITPY is not hidden.")


def _update(
    board_view: Drive,
    files: Mapping[str, bytes],
    hide: bool,
    held_uid: str | None,
    say: Callable[[str], None],
) -> str:
    """`held_uid` is the board's UID if the PC holds its drive."""

    def wrong() -> list[str]:
        return wrong_files(board_view, files) + (
            [] if hiding.is_as_chosen(board_view, hide) else [hiding.BOOT]
        )

    drive = board_view
    plan = make_plan(drive, files)
    if plan.is_empty and hiding.is_as_chosen(drive, hide):
        return summary(plan, files)
    if held_uid is not None:
        drive = find_mounted_drive(held_uid, board_view)
        say(f"The PC holds the board's drive, so the files go through {drive.name}.")
        plan = make_plan(drive, files)  # the PC's cache may hold edits that the board has yet to see
    install(drive, plan, say)
    hiding.choose(drive, hide, say)
    if held_uid is not None and eventually(lambda: not wrong()):
        return summary(plan, files)
    if paths := wrong():
        eject = "" if held_uid is None else "eject CIRCUITPY and "
        raise FlashError(f"{paths[0]} reads back wrong on the board: {eject}run this again")
    return summary(plan, files)
