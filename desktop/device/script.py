"""The language of `--keys`: buttons, `wait:MS`, `choose:ID`, and `hold:`, `down:` or `up:` a button."""

from collections.abc import Callable
from functools import partial

from desktop.arguments import UsageError, suggestion
from desktop.device.machine import Machine
from game.ui.actions import PICK, Action
from game.ui.buttons import CHECK, MENU, NAMES

BUTTONS = {name: number for number, name in enumerate(NAMES, 1)} | {
    str(colour): colour for colour in range(1, 9)
}
_LONGEST_WAIT_MS = 366 * 24 * 3_600_000

Step = Callable[[Machine], None]


def _move(machine: Machine, button: int, down: bool) -> None:
    machine.backend.key(button, down)
    machine.settle()


def _choose(machine: Machine, id: str) -> None:
    app = machine.app
    while app.asleep or not app.screen.choices():  # MENU may first wake the panel, or close another screen
        machine.press(MENU)
    ids = [item[0] for item in app.screen.choices()]
    if id not in ids:
        offered = ", ".join(dict.fromkeys(ids))
        raise UsageError(f"--keys: 'choose:{id}' is not in the menu that is open, which has {offered}")
    if ids[app.screen.index] != id:
        app.gestures.send(Action(PICK, at=ids.index(id)))
    machine.press(CHECK)


_VERBS: dict[str, Callable[..., None]] = {
    "hold": Machine.hold,
    "down": partial(_move, down=True),
    "up": partial(_move, down=False),
}


def _step(word: str) -> Step:
    verb, _, subject = word.lower().partition(":")
    if word.lower() in BUTTONS:
        return partial(Machine.press, button=BUTTONS[verb])
    if verb in _VERBS and subject in BUTTONS:
        return partial(_VERBS[verb], button=BUTTONS[subject])
    if verb == "choose" and subject:
        return partial(_choose, id=subject)
    if verb == "wait":
        if not subject.isdecimal() or len(subject) > 12 or int(subject) > _LONGEST_WAIT_MS:
            raise UsageError(f"--keys: {word!r} needs a whole number of milliseconds, up to a year")
        return partial(Machine.wait, ms=int(subject))
    keys = f"1 to 8, {', '.join(NAMES[8:])}, wait:MS, choose:ID or hold:select"
    raise UsageError(f"--keys: {word!r} is not a key; use {keys}{suggestion(word, NAMES)}")


def parse_keys(text: str) -> list[Step]:
    """Reads the whole script before any of it runs, so that a mistake changes no save."""
    return [_step(word) for word in text.replace(",", " ").split()]


def run_keys(machine: Machine, text: str) -> None:
    for step in parse_keys(text):
        step(machine)
