"""Borrows the terminal, and gives it back as it was: at the end, on a signal, and for Ctrl-Z."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from types import FrameType

from blessed import Terminal


def _end(number: int, frame: FrameType | None) -> None:
    sys.exit(128 + number)


@contextmanager
def borrowed(term: Terminal, on_return: Callable[[], None]) -> Iterator[Callable[[], None]]:
    """Yields a function that carries out Ctrl-Z. Call it between pictures, when nothing is being printed.

    `on_return` is called when the game comes back from Ctrl-Z to an empty screen.
    """
    modes = ExitStack()
    asked: list[int] = []

    def take() -> None:
        for mode in (term.cbreak, term.fullscreen, term.hidden_cursor):
            modes.enter_context(mode())

    def give_back() -> None:
        with suppress(Exception):  # a terminal that has hung up fails in several ways, and needs no mending
            modes.close()

    def suspend(number: int, frame: FrameType | None) -> None:
        asked[:] = [number]

    def suspend_if_asked() -> None:
        if asked:
            number = asked.pop()
            give_back()
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)
            signal.signal(number, suspend)
            take()
            on_return()

    handlers = {"SIGTERM": _end, "SIGHUP": _end, "SIGQUIT": _end, "SIGTSTP": suspend}
    with ExitStack() as undo:
        for name, handler in handlers.items():
            if number := getattr(signal, name, None):  # Windows has only the first
                undo.callback(signal.signal, number, signal.signal(number, handler))
        undo.callback(give_back)
        take()
        yield suspend_if_asked
