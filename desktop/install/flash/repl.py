"""Runs Python on a board, through mpremote and the raw REPL."""

import re
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from desktop.install.errors import FlashError
from desktop.install.flash.ports import why_not_open

PATIENCE = 15.0  # seconds of silence from a board
_EMULATOR_FACTOR = 12  # a port that is a URL is likely an emulator, and may still be booting
_KNOCKS = 8
_LONGEST_LINE = 1024
_RAW_BANNER = b"raw REPL; CTRL-B to exit\r\n>"  # the same in every language's build


class Repl:
    def __init__(self, port: str) -> None:
        self.port = port
        self._patience = PATIENCE * (_EMULATOR_FACTOR if "://" in port else 1)
        try:
            self._transport = SerialTransport(port, timeout=self._patience)
        except (TransportError, ValueError):
            raise why_not_open(port) from None
        self._transport.serial.write_timeout = self._patience
        # USB has flow control of its own, and raw paste's is three times slower under the emulator.
        self._transport.use_raw_paste = False
        self._in_step = False  # true while the board waits for a command

    def interrupt(self) -> None:
        """Stops whatever runs, and opens the raw REPL."""
        # mpremote knocks only once. That is lost on a board that is still starting or still ending
        # its program, and its soft reset waits for words that other languages' builds translate.
        with self._link():
            deadline = time.monotonic() + self._patience
            while time.monotonic() < deadline:
                self._transport.serial.write(b"\r\x03\r\x01")
                if self._wait_for(_RAW_BANNER, PATIENCE / _KNOCKS) and self._skip_old_output():
                    self._in_step = True
                    return
        raise FlashError(
            f"no Python prompt on {self.port}: close any serial monitor, check that the board runs "
            "CircuitPython, and unplug and replug it"
        )

    def run(self, source: str) -> str:
        """What the source prints."""
        self._in_step = False
        with self._link():
            output, traceback = self._transport.exec_raw(source, timeout=self._patience)
        self._in_step = True
        if traceback:
            cause = traceback.decode(errors="replace").strip().splitlines()[-1]
            if re.match(r"OSError: (\[Errno )?28\b", cause):
                raise FlashError("the board's drive is full: free some space on it and run this again")
            raise FlashError(f"the board on {self.port} reported {cause}; `mastermind flash` may repair it")
        return output.decode(errors="replace")

    def numbers(self, source: str, columns: int) -> list[list[int]]:
        """For source that prints rows of whole numbers."""
        rows = [line.split() for line in self.run(source).splitlines()]
        if not all(len(row) == columns and all(re.fullmatch(r"-?\d+", n) for n in row) for row in rows):
            raise self.garbled()
        return [[int(number) for number in row] for row in rows]

    def garbled(self) -> FlashError:
        return FlashError(f"garbled answer from {self.port}: close any serial monitor and run this again")

    def console_lines(self) -> Iterator[str]:
        """What the board's program prints, until patience runs out or the board leaves USB."""
        deadline = time.monotonic() + self._patience
        with suppress(OSError):
            while time.monotonic() < deadline:
                yield self._transport.serial.read_until(size=_LONGEST_LINE).decode(errors="replace")

    @property
    def is_listening(self) -> bool:
        return self._in_step

    def reset(self) -> None:
        """Restarts the chip, and with it USB."""
        self._in_step = False
        with self._link():
            # mpremote's own `reset` needs `machine`. The pause lets the board's "OK" get out first.
            self._transport.exec_raw_no_follow(
                "import microcontroller, time\ntime.sleep(0.1)\nmicrocontroller.reset()"
            )

    def reload(self) -> None:
        """Starts the board's program afresh, and leaves USB up."""
        self._in_step = False
        with self._link():
            self._transport.exit_raw_repl()
            if not self._wait_for(b">>> ", self._patience):
                raise TransportError("no prompt")
            self._transport.serial.write(b"\x04")
            self._wait_for(b"\n", self._patience)  # closing the port sooner could drop the key

    def close(self) -> None:
        with suppress(OSError):  # after a reset the port may be gone
            self._transport.close()
        with suppress(OSError):
            self._transport.serial.close()

    def _skip_old_output(self) -> bool:
        """Earlier knocks may still be answered, so read on to the answer of a command of our own."""
        token = secrets.token_hex(4).encode()
        self._transport.serial.write(b"\x01print('" + token + b"')\x04")
        return self._wait_for(token + b"\r\n\x04\x04", self._patience)

    def _wait_for(self, ending: bytes, seconds: float) -> bool:
        # mpremote's read_until never gives up on a device that talks without a pause.
        deadline = time.monotonic() + seconds
        serial = self._transport.serial
        seen = b""
        while seen != ending and time.monotonic() < deadline:
            if serial.in_waiting:
                seen = (seen + serial.read(1))[-len(ending) :]
            else:
                time.sleep(0.005)
        return seen == ending

    @contextmanager
    def _link(self) -> Iterator[None]:
        try:
            yield
        except (TransportError, OSError) as error:
            raise FlashError(
                f"lost contact with the board on {self.port}: check the cable, and run this again to finish"
            ) from error
