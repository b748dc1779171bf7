"""The MASTERMIND_ keys of settings.toml. It may hold a Wi-Fi password, so only our values are quoted."""

from __future__ import annotations

from hardware.panel.wiring import BOTTOM, COLUMNS, ORDERS, RIGHT, STRAIGHT, TILED
from hardware.settings.spelling import PREFIX, meant_for_us, nearest, with_prefix
from hardware.settings.toml_lines import lines_of, still_open, unquoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.settings import Settings

# The buttons' names are a copy of the game's, which a test holds equal. Importing them would let a broken
# file in `game` hide the LED pin, and the error sign needs that pin.
_PARTS = "LED RED GREEN BLUE YELLOW WHITE PURPLE ORANGE CYAN SELECT BACK CLEAR CHECK MENU BUZZER"
_CHOICES = (
    ("LEFT", "RIGHT", RIGHT),
    ("TOP", "BOTTOM", BOTTOM),
    ("ROWS", "COLUMNS", COLUMNS),
    ("SERPENTINE", "STRAIGHT", STRAIGHT),
)

PIN_KEYS = [PREFIX + part + "_PIN" for part in _PARTS.split()]  # as `Settings.pins`
RGB_KEYS = [key[:-3] + "RGB" for key in PIN_KEYS[1:9]]
_PANEL_KEYS = [PREFIX + name for name in ("MAX_MA", "LAYOUT", "COLOUR_ORDER", "PANEL", "TILES", "SKIP_LEDS")]
_LANGUAGE_KEY = PREFIX + "LANGUAGE"
KEYS = PIN_KEYS + _PANEL_KEYS + RGB_KEYS + [PREFIX + "DEBOUNCE_MS", _LANGUAGE_KEY]
_SIZES = {"16X16": (16, 16), "8X8": (8, 8), "8X32": (8, 32), "32X8": (8, 32)}
_MOST_SKIPPED = 255
_MOST_DEBOUNCE_MS = 200
_PICO_AND_LIGHT_MA = 86  # the Pico, and the faintest full board; each LED takes 1 mA more
LEAST_MA = 350  # the dimmest that a full board can be
MOST_MA = 15000


def _number(text: str) -> int:
    """-1 for anything but a whole number."""
    text = text.strip().replace("_", "")
    return int(text) if text.isdigit() else -1


def _pin(text: str) -> int:
    for prefix in ("BOARD.", "GPIO", "GP"):
        if text.startswith(prefix):
            text = text[len(prefix) :]
    pin = _number(text)
    if not (0 <= pin <= 22 or 26 <= pin <= 28):
        raise ValueError("a pin from GP0 to GP22 or GP26 to GP28")
    return pin


def _layout(text: str) -> int:
    words = text.replace("-", " ").replace(",", " ").replace("_", " ").split()
    if len(words) != 4 or not all((plain in words) != (other in words) for plain, other, _ in _CHOICES):
        raise ValueError('like "top-left rows serpentine" or "bottom-right columns straight"')
    return sum([bit for _, other, bit in _CHOICES if other in words])


def _language(text: str) -> str:
    """A region is passed over, so "de-AT" is German."""
    from game.ui.words import languages

    known = languages()
    code = text.lower().replace("_", "-").split("-")[0]
    if code not in known:
        raise ValueError("one of " + ", ".join(known))
    return code


def _apply(settings: Settings, key: str, text: str) -> None:
    """Raises ValueError, with what the value must be."""
    if key in PIN_KEYS:
        absent = key == PIN_KEYS[-1] and text == "NONE"
        settings.pins[PIN_KEYS.index(key)] = None if absent else _pin(text)
    elif key.endswith("LAYOUT"):
        settings.layout = _layout(text)
    elif key.endswith("TILES"):
        settings.tiles = 0 if text == "NONE" else TILED | _layout(text)
    elif key.endswith("ORDER"):
        if text.replace("W", "", 1) not in ORDERS:
            raise ValueError('R, G and B in any order, with or without W, like "GRB" or "GRBW"')
        settings.order = text
    elif key.endswith("PANEL"):
        size = "X".join(
            text.replace("X", " ").replace("*", " ").split()
        )  # a multiplication sign is a space by now
        if size not in _SIZES:
            raise ValueError('"16x16", "8x8" or "8x32"')
        settings.width, settings.height = _SIZES[size]
    elif key.endswith("LEDS"):
        if not 0 <= _number(text) <= _MOST_SKIPPED:
            raise ValueError("a whole number from 0 to %d" % _MOST_SKIPPED)
        settings.skip = _number(text)
    elif key.endswith("DEBOUNCE_MS"):
        ms = _number(text[:-2] if text.endswith("MS") else text)
        if not 0 <= ms <= _MOST_DEBOUNCE_MS:
            raise ValueError("a whole number of ms from 0 to %d" % _MOST_DEBOUNCE_MS)
        settings.debounce_ms = ms
    elif key == _LANGUAGE_KEY:
        settings.language = _language(text)
    elif key in RGB_KEYS:
        from hardware.settings.colours import parse_colour

        settings.colours[RGB_KEYS.index(key) + 1] = parse_colour(text)
    else:
        budget = _number(text[:-2] if text.endswith("MA") else text)
        if 0 <= budget < LEAST_MA:
            settings.max_ma = LEAST_MA  # the default would be further from what the supply can give
        if not LEAST_MA <= budget <= MOST_MA:
            raise ValueError("a whole number of mA from %d to %d" % (LEAST_MA, MOST_MA))
        settings.max_ma = budget


def _take(settings: Settings, line: int, typed: str, value: str) -> None:
    """Applies the value, or names its fault."""
    try:
        _apply(settings, _british(typed), value)
    except ValueError as error:
        problem = "%s must be %s" % (typed, error)
        if "=" not in value:  # or a lost newline has joined another program's key to ours
            problem += ', not "%s"' % value[:40]
        settings.problems.append((line, problem))


def _untangle_pins(settings: Settings, defaults: list[int | None], lines: dict[str, int]) -> None:
    """Of two parts on one pin, the one set later goes back to its default, until no pin is shared."""
    pins = settings.pins
    moved = [(lines[key], part) for part, key in enumerate(PIN_KEYS) if pins[part] != defaults[part]]
    while True:
        shared = [
            (line, part) for line, part in moved if pins[part] is not None and pins.count(pins[part]) > 1
        ]
        if not shared:
            return
        line, part = max(shared)
        moved.remove((line, part))
        pin, pins[part] = pins[part], -1
        message = "%s: GP%s is also %s" % (PIN_KEYS[part], pin, PIN_KEYS[pins.index(pin)])
        settings.problems.append((line, message))
        pins[part] = defaults[part]


def _fit_skipped_leds(settings: Settings, lines: dict[str, int]) -> None:
    needed = _PICO_AND_LIGHT_MA + settings.skip + settings.width * settings.height
    if settings.max_ma < needed:
        key = PREFIX + "SKIP_LEDS"
        message = "%s: %d dark LEDs need %sMAX_MA of %d or more" % (key, settings.skip, PREFIX, needed)
        settings.problems.append((lines[key], message))
        settings.skip = 0


def _separate_colours(settings: Settings, lines: dict[str, int]) -> None:
    """Of two pegs that look alike, the one set later goes back to its own colour, until none do."""
    from hardware.settings.colours import too_close_to

    colours = settings.colours
    while True:
        close = [(lines[RGB_KEYS[peg - 1]], peg) for peg in colours if too_close_to(peg, colours)]
        if not close:
            return
        line, peg = max(close)
        other = _PARTS.split()[too_close_to(peg, colours)].lower()
        settings.problems.append((line, "%s is too close to the %s peg" % (RGB_KEYS[peg - 1], other)))
        del colours[peg]


def _before_joined_key(settings: Settings, line: int, text: str) -> str:
    """Names a key of ours that was added to a last line with no newline, and returns the line up to it."""
    at = text.find(PREFIX, 1)
    while at > 0:
        before = text[:at]
        key, equals, _ = text[at:].partition("=")
        key = _british(key.strip())
        if equals and key.replace("_", "").isalpha() and ("=" in before or before[0] in "#["):
            report = (line, "%s must start a line of its own" % (key if key in KEYS else "a key of ours"))
            mark = still_open(before)
            if not mark:
                settings.problems.append(report)
                return before
            if mark == "#" and before[-1] not in " #`(":  # it may be only a part of the comment
                settings.warnings.append(report)
                return before
        at = text.find(PREFIX, at + 1)
    return text


def _british(key: str) -> str:
    return key.replace("COLOR", "COLOUR")


def apply_file(settings: Settings, data: bytes) -> None:
    defaults = list(settings.pins)
    lines: dict[str, int] = {}
    texts: dict[str, str] = {}
    unprefixed = []
    for line, text in lines_of(data, settings.warnings):
        typed, equals, value = _before_joined_key(settings, line, text).partition("=")
        typed = unquoted(typed[:64])
        if typed[:1] in "#[":
            continue
        key = _british(typed)
        value = unquoted(value[:200])
        start = 1 if key in RGB_KEYS else 0  # a colour begins with the sign that would begin a comment
        value = value[:start] + value[start:].split("#")[0]
        value = unquoted(value)
        problem = ""
        if not equals:
            if key.startswith(PREFIX):
                problem = "%s needs = and a value" % typed.replace(":", " ").split()[0]
        elif key in lines:
            if value != texts[key]:
                problem = "%s is already set on line %d" % (typed, lines[key])
        elif key in KEYS:
            lines[key] = line
            texts[key] = value
            if key != _LANGUAGE_KEY:
                _take(settings, line, typed, value)
        elif meant_for_us(key, KEYS):
            meant = nearest(key, KEYS)
            advice = "did you mean %s?" % meant if meant else "see settings.example.toml"
            problem = "%s is not a setting; %s" % (typed, advice)
        else:
            unprefixed.append((line, typed, with_prefix(key, KEYS)))
        if problem:
            settings.problems.append((line, problem))
    for line, typed, meant in unprefixed:
        if meant and meant not in lines:  # only a warning, because it may be another program's key
            settings.warnings.append((line, "%s is ignored; the game's setting is %s" % (typed, meant)))
    _untangle_pins(settings, defaults, lines)
    _fit_skipped_leds(settings, lines)
    # These two are last, because they load files of the game, which may be broken.
    if _LANGUAGE_KEY in lines:
        _take(settings, lines[_LANGUAGE_KEY], _LANGUAGE_KEY, texts[_LANGUAGE_KEY])
    if settings.colours:
        _separate_colours(settings, lines)
    settings.problems.sort()
    settings.warnings.sort()
