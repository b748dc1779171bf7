"""What is fixed in the project's design: the top level, and four packages, each doing its job."""

import re
import subprocess
import sys
import tomllib
from importlib.metadata import distribution
from pathlib import Path

import pytest
from mpremote.transport_serial import SerialTransport

from desktop.cli import main
from desktop.install.bundle import SOURCE
from tests.desktop.install.fake_board import FakeBoard
from tests.desktop.install.versions import OLD
from tools.staging import staged

PROJECT = tomllib.loads((SOURCE / "pyproject.toml").read_text())["project"]


def names(requirements):
    return {re.match(r"[\w-]+", requirement)[0] for requirement in requirements}


def comes_from(module, package):
    return Path(sys.modules[module].__file__) in {file.locate() for file in distribution(package).files}


def commands_of(target):
    """What `make` would run in a new clone."""
    return subprocess.check_output(["make", "--dry-run", "--always-make", target], cwd=SOURCE, text=True)


def test_the_top_level():
    found = {path.name + "/" * path.is_dir() for path in SOURCE.iterdir()}
    assert found >= {"code.py", "lib/", "game/", "hardware/", "tests/", "README.md", "Makefile"}


def test_neopixel_sends_every_frame_and_blinka_gives_it_its_pin(monkeypatch):
    assert names(PROJECT["dependencies"]) >= {"adafruit-circuitpython-neopixel", "adafruit-blinka"}
    driver = sys.modules["neopixel"].NeoPixel
    show, shown = driver.show, []
    monkeypatch.setattr(driver, "show", lambda pixels: (shown.append(pixels), show(pixels)))
    machine = staged(keys="1 2 3 4 check")
    assert len(shown) == machine.backend.frames > 5
    assert comes_from("neopixel", "adafruit-circuitpython-neopixel")
    assert comes_from(type(shown[0].pin).__module__, "adafruit-blinka")


def test_mpremote_carries_the_files_to_the_board(monkeypatch, tmp_path):
    assert "mpremote" in names(PROJECT["dependencies"])
    run, sent = SerialTransport.exec_raw, []

    def watched(transport, command, **options):
        sent.append(command)
        return run(transport, command, **options)

    monkeypatch.setattr(SerialTransport, "exec_raw", watched)
    monkeypatch.setattr("desktop.install.flash.session.bundle_files", lambda source: OLD)
    board = FakeBoard(tmp_path / "board")
    try:
        assert main(["flash", "--port", board.port]) == 0
    finally:
        board.close()
    assert board.files.items() >= OLD.items()
    assert sum(command.startswith("write(") for command in sent) >= len(OLD)


def test_pytest_runs_the_tests():
    assert "pytest" in names(PROJECT["optional-dependencies"]["dev"])
    assert "[dev]" in commands_of("test") and "bin/pytest" in commands_of("test")


@pytest.mark.parametrize("target", ["run", "flash", "uf2", "doctor"])
def test_a_player_gets_none_of_the_developers_tools(target):
    assert "pip install" in commands_of(target) and "[dev]" not in commands_of(target)
