"""`mastermind uf2`: writes CircuitPython and the game as one file, to drag onto a Pico."""

import argparse

from desktop.arguments import UsageError, read_settings_file, user_path
from desktop.files import write_whole
from desktop.install.bundle import bundle_files
from desktop.install.errors import FlashError, report
from desktop.install.firmware import BOARDS, download, download_page, read_firmware
from desktop.install.uf2 import pack


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", type=user_path, metavar="OUT.uf2", help="the file to write")
    parser.add_argument("--board", type=str.lower, choices=BOARDS, default="pico", help="(default: pico)")
    parser.add_argument(
        "--firmware",
        type=user_path,
        metavar="FILE",
        help="CircuitPython's .uf2 for that board (default: download the Pico's)",
    )
    parser.add_argument("--settings", type=user_path, metavar="FILE", help="a settings.toml to include")


def run(args: argparse.Namespace) -> int:
    if args.out.suffix.lower() != ".uf2":
        raise UsageError(f"{args.out} must end in .uf2")
    if args.firmware is None and args.board != "pico":
        raise UsageError(f"--board {args.board} needs --firmware; get it from {download_page(args.board)}")
    read_settings_file(args.settings)  # refuses its faults
    settings = args.settings.read_bytes() if args.settings else b""
    try:
        files = bundle_files() | {"settings.toml": settings}
        firmware = args.firmware or download()
    except FlashError as error:
        return report(error)
    if args.out.exists() and args.out.samefile(firmware):
        raise UsageError(f"{args.out} is the firmware itself; choose another name")
    write_whole(args.out, pack(read_firmware(firmware, args.board), files, args.board))
    boot_drive = "RP2350" if args.board.startswith("pico2") else "RPI-RP2"
    print(f"Wrote {args.out}. Hold BOOTSEL, plug the board in, and drag it onto the drive {boot_drive}.")
    print(
        "The whole CIRCUITPY drive will be replaced: your own files on it are lost, settings.toml and lib/ "
        "too. The save is kept. To keep your files, use `mastermind flash` instead."
    )
    return 0
