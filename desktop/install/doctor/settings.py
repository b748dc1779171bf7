"""Checks settings.toml with the game's own reader, which quotes no other program's values."""

from collections.abc import Iterator

from desktop.install.doctor.finding import Finding
from desktop.install.drive import FOLDER, Drive
from hardware.settings import LARGEST_FILE, Settings, parse_settings

_FILE = "settings.toml"
_MEND = f"Mend {_FILE} on CIRCUITPY. settings.example.toml, beside it, shows every key."


def check_settings(drive: Drive) -> Iterator[Finding]:
    entry = drive.survey([_FILE]).get(_FILE, FOLDER)
    if not entry.is_file:
        yield Finding("Settings", f"no {_FILE}, so the defaults hold")
        return
    data = drive.read(_FILE) if entry.size <= LARGEST_FILE else bytes(entry.size)  # refused by size alone
    settings = parse_settings(data, Settings())
    for line, message in settings.problems:
        yield Finding("Settings", f"line {line}: {message}" if line else message, _MEND)
    for line, message in settings.warnings:
        yield Finding("Settings", f"warning: line {line}: {message}")
    if not settings.problems:
        panel = f"{settings.width}x{settings.height} panel on GP{settings.pins[0]}"
        yield Finding("Settings", f"no fault; {panel}, {settings.max_ma} mA")
