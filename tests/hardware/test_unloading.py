"""The game with its modules really unloaded, as on the board."""

import ast
import gc
import multiprocessing
import random
import sys
import zlib
from concurrent.futures import ProcessPoolExecutor

import pytest

from desktop.install.bundle import bundle_files
from desktop.install.slim import slim
from game.ui.modes import MODES
from hardware.simulator import Simulator
from hardware.unloading import GROUPS, unload
from tools.staging import staged

SOURCES = {
    name.removesuffix(".py").removesuffix("/__init__").replace("/", "."): slim(data.decode())
    for name, data in bundle_files(source=True).items()
    if name.endswith(".py") and name.startswith(("game/", "hardware/"))
}
GROUPED = set(" ".join(GROUPS.values()).split())
# These load late and stay, each for a reason.
STAYING = {
    "game.display.narrow",  # a narrow panel's layout
    "hardware.unloading",
    "hardware.pico.contiguous",  # small, and needed in the middle of a save
    "hardware.old_source",  # only in an install from source
    "hardware.storage.crashes",  # only after a crash or a repair
    "hardware.pico.fault",
    "hardware.panel.error_sign",
}
WEIGHTS = (2, 2, 2, 2, 2, 2, 1, 1, 4, 1, 0.3, 8, 0.7)  # of the buttons


def loaded_with(*modules):
    """Those modules, their packages, and all that they import at their top."""
    found, waiting = set(), list(modules)
    while waiting:
        module = waiting.pop()
        if module in SOURCES and module not in found:
            found.add(module)
            waiting.append(module.rpartition(".")[0])
            for statement in ast.parse(SOURCES[module]).body:
                if isinstance(statement, ast.ImportFrom):
                    waiting += [statement.module, *(f"{statement.module}.{a.name}" for a in statement.names)]
                elif isinstance(statement, ast.Import):
                    waiting += [alias.name for alias in statement.names]
    return found


AT_BOOT = loaded_with("hardware.pico", "hardware.loop", "game.ui.app")
EMPTY = {module for module, text in SOURCES.items() if "def " not in text and "=" not in text}


def test_every_module_that_loads_late_is_in_a_group_or_stays_on_purpose():
    assert set(SOURCES) - AT_BOOT - EMPTY - STAYING == GROUPED


@pytest.mark.parametrize("group", sorted(set(GROUPS) - {"passing"}))
def test_a_group_keeps_all_that_its_modules_hold_on_to(group):
    """Or a second copy would load beside the first."""
    kept = set(GROUPS[group].split())
    beside = set(GROUPS["solver"].split()) if group == "review" else set()  # its verdicts run in the solver
    assert loaded_with(*kept) & GROUPED <= kept | beside


def module_copies():
    gc.collect()
    return [each for each in gc.get_objects() if isinstance(each, dict) and "__spec__" in each]


def mash(mode, unloading):
    """In a process of its own. Returns a checksum of the frames, and the modules that are held twice."""

    def forget(backend, in_use):
        unload(in_use)
        kept = set(" ".join(GROUPS[group] for group in in_use).split())
        assert GROUPED & set(sys.modules) <= kept

    if unloading:
        Simulator.forget = forget
    machine = staged(f"--mode {mode}")
    machine.app.prefs.coach = 1
    first = {id(copy): copy for copy in module_copies()}  # the PC's own code holds on to some of these
    chance, frames = random.Random(mode), 0
    for button in chance.choices(range(1, 14), WEIGHTS, k=400):
        machine.press(button, 700 if chance.random() < 0.03 else 20)
        machine.wait(5000 * (chance.random() < 0.01))
        frames = zlib.crc32(machine.backend.leds, frames)
        game = machine.app.mode
        held = [game, *filter(None, [getattr(game, "match", None), getattr(game, "game", None)])]
        assert all(type(part).__module__ in sys.modules for part in held)
    del game, held
    machine.app.resume()
    copies = [copy["__name__"] for copy in module_copies() if id(copy) not in first]
    return frames, {name for name in copies if name in GROUPED and copies.count(name) > 1}


@pytest.mark.parametrize("mode", [kind.name for kind in MODES])
def test_mashing_gives_the_same_frames_with_unloading_and_no_module_is_held_twice(mode):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
        unloaded, plain = pool.map(mash, [mode] * 2, [True, False])
    assert unloaded == (plain[0], set())
