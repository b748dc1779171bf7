"""`make page-picture`: the README's screenshot of the page, on a desktop and on a phone."""

import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import Browser

from desktop.install.bundle import SOURCE
from tools.site.browser import chromium, served
from tools.site.build import build

_PICTURE = SOURCE / "docs" / "pictures" / "page.png"
_GAME = "?puzzle=27182818&level=medium"
_GUESSES = ("1122", "3456", "7183", "2758", "6247")
_HEIGHT = 684
_FRAME = 4


def _screenshot(browser: Browser, address: str, width: int, phone: bool) -> Image.Image:
    page = browser.new_page(
        viewport={"width": width, "height": _HEIGHT},
        locale="en-GB",
        has_touch=phone,
        is_mobile=phone,
        reduced_motion="reduce",  # no word is caught half-way across the panel
    )
    page.goto(address + _GAME)
    page.locator("#loading").wait_for(state="hidden", timeout=120_000)
    page.keyboard.type("\n".join((*_GUESSES, "48")))
    return ImageOps.expand(Image.open(BytesIO(page.screenshot())).convert("RGB"), _FRAME, "#424652")


def main() -> None:
    with tempfile.TemporaryDirectory() as host:
        site = Path(host, "site")
        build(site, {})
        with chromium() as browser, served(site) as address:
            desktop = _screenshot(browser, address, 1100, phone=False)
            phone = _screenshot(browser, address, 380, phone=True)
    both = Image.new("RGB", (desktop.width + phone.width - _FRAME, desktop.height))
    both.paste(desktop)
    both.paste(phone, (desktop.width - _FRAME, 0))
    both.save(_PICTURE, optimize=True)
    print(f"{_PICTURE.stat().st_size / 1024:.0f} KiB  {_PICTURE.relative_to(SOURCE)}")


if __name__ == "__main__":
    main()
