"""Which firmware the site gets, with a download server on loopback. These need no browser."""

import pytest

from desktop.install.download import cached_path
from tests.desktop.install.test_uf2 import program, site, write_firmware  # noqa: F401
from tests.web.visitor import made_up_firmware
from tools.site.firmware import downloaded_firmware, firmware_in
from web.builder import BadFirmware, faults, firmware_image, make_uf2


def test_the_newest_file_of_each_board_is_taken_whatever_its_name(tmp_path):
    folder = tmp_path / "firmware"
    folder.mkdir()
    write_firmware(folder / "z.uf2", program("pico_w", "9.2.8"))
    newest = write_firmware(folder / "a.uf2", program("pico_w", "10.0.3"))
    (folder / "junk.uf2").write_bytes(b"junk")
    assert firmware_in(folder) == {"pico_w": newest.read_bytes()}


def test_a_file_that_suits_no_board_is_named_with_the_cause(tmp_path, capsys):
    folder = tmp_path / "firmware"
    folder.mkdir()
    write_firmware(folder / "old.uf2", program("pico_w", "9.0.0"))
    with (folder / "huge.uf2").open("wb") as huge:
        huge.truncate(3 << 30)
    assert firmware_in(folder) == {}
    told = capsys.readouterr().err
    assert "old.uf2 is CircuitPython 9.0.0" in told and "huge.uf2 is too large" in told


def test_failed_downloads_are_told_and_the_cache_stands_in(site, capsys):  # noqa: F811
    site.status = 503
    assert downloaded_firmware() == {}
    assert capsys.readouterr().err.count("can't download") == 4

    cached_path().parent.mkdir(parents=True, exist_ok=True)
    older = write_firmware(cached_path().with_name("older.uf2"), program("pico_w", "10.0.3"))
    site.status = 200  # it serves the Pico's to every board
    assert downloaded_firmware() == {"pico": site.body, "pico_w": older.read_bytes()}


def test_a_visitors_firmware_is_checked(tmp_path):
    uf2 = made_up_firmware(tmp_path, "pico2").read_bytes()
    assert firmware_image(uf2, "pico2", "a.uf2") == program("pico2")
    with pytest.raises(BadFirmware, match="firmware-other"):
        firmware_image(uf2, "pico2_w", "a.uf2")
    with pytest.raises(BadFirmware, match="a.uf2 is not a whole UF2"):
        firmware_image(uf2[:-512], "pico2", "a.uf2")


def test_a_field_stays_one_setting_and_a_fault_makes_no_uf2():
    fields = {"MASTERMIND_PANEL": "8x8", "MASTERMIND_RED_PIN": 'GP1"\nMASTERMIND_MAX_MA = "9000'}
    assert list(faults(fields)) == ["MASTERMIND_RED_PIN"]
    with pytest.raises(ValueError, match="faults"):
        make_uf2(fields, "pico", program(), b"")
