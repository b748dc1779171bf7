"""`--palette`, which names the colours of a plastic board."""

import argparse
import re
import sys

from desktop.arguments import UsageError
from desktop.notation import OUR_PALETTE, Palette, plain
from game.rules import Rules


def add_palette_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--palette", metavar="NAMES", help="your board's colours, from 1: black,pink,brown,red,blue,white"
    )


def read_palette(text: str | None, rules: Rules) -> Palette:
    if text is None:
        return OUR_PALETTE
    typed = re.split("[,;]", text) if re.search("[,;]", text) else text.split()
    names = [" ".join(name.split()) for name in typed if name.strip()]
    for name in names:
        if not name[0].isalpha() or re.search("[=:>→]", name) or plain(name) == "blank":
            raise UsageError(f"--palette: {name!r} can't be a colour's name; use a word such as pink")
        if [plain(other) for other in names].count(plain(name)) > 1:
            raise UsageError(f"--palette: {name} is named twice")
    mismatch = f"--palette names only {len(names)} of this level's {rules.colours} colours"
    mend = "--level custom --colours N sets their number"
    if len(names) < rules.colours:
        raise UsageError(f"{mismatch}; {mend}")
    if len(names) > rules.colours:
        unused = ", ".join(names[rules.colours :])
        print(f"mastermind: warning: this level plays without {unused}; {mend}", file=sys.stderr)
    return Palette(names[: rules.colours])
