"""One line of the doctor's report."""

from typing import NamedTuple

RUN_FLASH = "Run `mastermind flash`. It keeps the save, the settings and your own files."


class Finding(NamedTuple):
    topic: str
    text: str
    cure: str = ""  # what to do. Only a fault has one
