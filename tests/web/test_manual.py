"""What the site quotes from the docs. These need no browser."""

import pytest

from tools.site import manual
from tools.site.build import front_page


def test_the_docs_have_all_that_the_front_page_quotes():
    page = front_page()
    assert all(quoted in page for quoted in ("BOOTSEL", "74AHCT125", 'href="docs/print/'))


@pytest.mark.parametrize("text", ["## Pieces\n\n1. A Pico\n", "## Parts\n\nSome.\n\n## Next\n\n1. A Pico\n"])
def test_a_quote_that_has_gone_stops_the_build(tmp_path, monkeypatch, text):
    monkeypatch.setattr(manual, "SOURCE", tmp_path)
    (tmp_path / "page.md").write_text(text)
    with pytest.raises(manual.QuoteGone, match="'Parts' in page.md"):
        manual.excerpt("page.md", "Parts", "ol")
    with pytest.raises(manual.QuoteGone, match="'Parts' in moved.md"):
        manual.excerpt("moved.md", "Parts", "ol")
