"""Three releases of a small game, and the shape of the first real one."""

import random

from desktop.install.bundle import complete

_COMMON = {
    "code.py": b"import game.rules\n",
    "game/__init__.py": b"",
    "settings.example.toml": b"# MASTERMIND_MAX_MA = 500\n",
}
OLD = complete(
    _COMMON
    | {
        "game/rules.py": b"ROWS = 10\n",
        "game/books/easy.bin": random.Random(1).randbytes(9000),  # more than one piece, and every byte
        "game/menu/main.py": b"# a package here, a module later\n",
        "hardware/buzzer.py": b"# dropped later\n",
    }
)
NEW = complete(
    _COMMON
    | {
        "game/rules.py": b"ROWS = 12\n",
        "game/books/easy.bin": OLD["game/books/easy.bin"],
        "game/menu.py": b"# a module now\n",
        "hardware/sound.py": b"# new, and dropped later\n",
    }
)
NEWEST = complete(_COMMON | {"code.py": b"import game\n", "game/rules.py": b"ROWS = 11\n"})

_FIRST_MODULES = """
game/__init__ game/aid game/app game/board game/buttons game/coach game/inks game/modes/__init__
game/modes/clue_entry game/modes/duel game/modes/match game/modes/mode game/modes/pico game/modes/solo
game/modes/table game/modes/table_signs game/modes/table_view game/prefs game/puzzle game/records game/row
game/rules game/screen game/screens/__init__ game/screens/best game/screens/cards game/screens/key
game/screens/main_menu game/screens/menu game/screens/new_game game/screens/notice game/screens/options
game/screens/puzzle_number game/screens/review game/screens/setup game/solver/__init__ game/solver/book
game/solver/choice game/solver/lanes game/solver/search game/solver/sieve game/solver/tally game/sounds
game/text game/thinker game/view hardware/__init__ hardware/books hardware/buzzer hardware/changes
hardware/crashes hardware/journal hardware/loop hardware/notices hardware/panel hardware/pico
hardware/pico_fault hardware/pico_spare hardware/recovery hardware/settings hardware/settings_file
hardware/toml_lines
"""
FIRST_RELEASE = complete(
    {f"{name}.py": b"# the first release\n" for name in ["code", *_FIRST_MODULES.split()]}
    | {"game/solver/books/easy.book": b"old", "settings.example.toml": b"# old\n"}
    | {"lib/neopixel.py": b"# pixels\n"}
)
