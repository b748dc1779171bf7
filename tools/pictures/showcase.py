"""The README's pictures: the window, and a short game on the panel."""

from collections.abc import Iterator

from desktop.views.lights import lights
from desktop.views.panel_image import draw_panel
from desktop.views.sdl import pygame
from desktop.views.window.face import Face, scene
from desktop.views.window.plan import HEIGHT, WIDTH, Plan
from game.ui.buttons import CHECK
from hardware.loop import FRAME_MS
from tools.pictures.waiting import at_rest, shows_board, wait_until
from tools.staging import guesses, staged

_GAME = ("1122", "3344", "3526", "1462", "3632")
_FILM_PITCH = 14
_FILM_FRAME_MS = 2 * FRAME_MS
_SHOW_FRAMES = 20


def still() -> pygame.Surface:
    keys = guesses("1122 3344 5566 7738 3716") + "7 3"
    machine = at_rest(staged("--level medium --secret 7316", keys))
    surface = pygame.Surface((WIDTH, HEIGHT))
    plan = Plan(surface.get_size(), (machine.matrix.width, machine.matrix.height))
    Face(surface, plan).draw(scene(machine, numbers=False))
    return surface


def film() -> Iterator[tuple[pygame.Surface, int]]:
    """Frames, each with the ms for which it shows."""
    machine = at_rest(staged(f"--secret {_GAME[-1]}"))

    def frame(ms: int) -> tuple[pygame.Surface, int]:
        machine.settle()
        shot = draw_panel(lights(machine), _FILM_PITCH)
        machine.wait(ms)
        return shot, ms

    yield frame(900)
    for guess in _GAME:
        for button in (*map(int, guess), CHECK):
            if button == CHECK and guess == _GAME[0]:  # a pause brings the prompt for it
                wait_until(machine, lambda: machine.app.speaking)
                while machine.app.speaking:
                    yield frame(_FILM_FRAME_MS)
            machine.press(button)
            yield frame(800 if button == CHECK and guess != _GAME[-1] else 300)
    wait_until(machine, lambda: not shows_board(machine))
    for _ in range(_SHOW_FRAMES):
        yield frame(_FILM_FRAME_MS)
    at_rest(machine)
    yield frame(2500)
