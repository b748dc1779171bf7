"""Finds the board's serial port, and explains one that won't open."""

import argparse
import errno
import sys

import serial
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from desktop.arguments import UsageError
from desktop.install.errors import FlashError

GET_CIRCUITPYTHON = "install CircuitPython 10 from https://circuitpython.org/downloads"

_ADAFRUIT = 0x239A  # the vendor in CircuitPython's builds for the Pico, Pico W and Pico 2 W
_PICO_2 = (0x2E8A, 0x000B)
_MICROPYTHON = (0x2E8A, 0x0005)


def add_port_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", help="the board's serial port, such as /dev/ttyACM0 or COM3 (default: find the board)"
    )


def chosen_port(args: argparse.Namespace) -> str:
    if args.port is not None and not args.port.strip():
        raise UsageError("--port is empty; leave it out to find the board")
    return args.port or find_port()


def find_port() -> str:
    """Goes by USB names alone: a printer or a modem must not be sent a Ctrl-C to see what it is."""
    ports = sorted(list_ports.comports(), key=lambda port: (port.location or "", port.device))
    boards: dict[tuple[str | None, str], str] = {}
    for port in filter(_is_console, ports):
        # A board may have a second port, for data. The console is its first.
        socket = (port.location or "").partition(":")[0]
        boards.setdefault((port.serial_number or port.device, socket), port.device)
    if len(boards) == 1:
        return boards.popitem()[1]
    if boards:
        raise FlashError(
            f"several boards are plugged in ({', '.join(boards.values())}): choose one with --port"
        )
    for port in ports:
        if (port.vid, port.pid) == _MICROPYTHON:
            raise not_circuitpython(port.device, "MicroPython")
    raise FlashError(
        "no CircuitPython board found: plug the Pico in with a cable that carries data, or name its port "
        f"with --port; on a new Pico, use `mastermind uf2`, or first {GET_CIRCUITPYTHON}"
    )


def not_circuitpython(port: str, firmware: str) -> FlashError:
    return FlashError(f"the board on {port} runs {firmware}, not CircuitPython: {GET_CIRCUITPYTHON}")


def why_not_open(port: str) -> Exception:
    """mpremote drops the cause, so this opens the port once more to learn it."""
    try:
        serial.serial_for_url(port, exclusive=True).close()
    except ValueError as error:
        return UsageError(f"--port {port}: {error}")
    except OSError as error:
        # On Windows pyserial gives only text, and "access denied" is how a port in use answers.
        if error.errno in (errno.EBUSY, errno.EAGAIN) or "PermissionError(" in str(error):
            return FlashError(f"{port} is busy: close the program that has it open (Thonny, Mu, screen)")
        if error.errno in (errno.EACCES, errno.EPERM):
            cure = ": join its group (`sudo usermod -aG dialout $USER`, or uucp) and log in again"
            return FlashError(f"no permission to open {port}{cure if sys.platform == 'linux' else ''}")
        if error.errno == errno.ENOENT or "FileNotFoundError(" in str(error):
            return FlashError(f"there is no port {port}: plug the board in, or leave out --port to find it")
        return FlashError(f"can't open {port}: {error.__context__ or error}")
    return FlashError(f"{port} was busy for a moment: run this again")


def _is_console(port: ListPortInfo) -> bool:
    interface = port.interface or ""  # Windows doesn't tell
    if interface.startswith("CircuitPython"):
        return "CDC2" not in interface
    return port.vid == _ADAFRUIT or (port.vid, port.pid) == _PICO_2
