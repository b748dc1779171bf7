"""The game in a window that looks like the device."""

import os

from desktop.arguments import UsageError
from desktop.device.machine import Machine
from desktop.views.lights import peg_colours
from desktop.views.sdl import pygame
from desktop.views.window.arcade import arcade_button
from desktop.views.window.controls import Controls
from desktop.views.window.face import Face, Scene, scene
from desktop.views.window.plan import HEIGHT, WIDTH, Plan
from desktop.views.window.speaker import Speaker

_POLL_MS = 16  # pygame's own wait for an event wakes every millisecond, which costs more
_REPAINTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


def _open() -> pygame.Window:
    pygame.display.init()
    if pygame.display.get_driver() == "x11":  # X takes the pixels as they are; OpenGL would only add work
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = min(0.9 * width / WIDTH, max(min(1, 0.88 * height / HEIGHT), 0.6 * height / HEIGHT))
    window = pygame.Window("Pico Mastermind", (round(WIDTH * scale), round(HEIGHT * scale)), resizable=True)
    window.minimum_size = (WIDTH // 2, HEIGHT // 2)
    window.set_icon(arcade_button(peg_colours(0)[0], "M", False, 64))
    pygame.key.stop_text_input()  # or an input method may take the keys
    return window


class DeviceWindow:
    def __init__(self, machine: Machine, numbers: bool) -> None:
        try:
            self.window = _open()
        except pygame.error as error:
            raise UsageError(f"can't open a window ({error}); try --terminal") from None
        self.controls = Controls(machine, numbers)
        self._machine = machine
        self._speaker = Speaker()
        self._shown: Scene | None = None

    @property
    def plan(self) -> Plan:
        return Plan(self.window.size, (self._machine.matrix.width, self._machine.matrix.height))

    def step(self) -> int:
        """Takes the events that have come, shows the result, and returns the ms until the next step."""
        machine = self._machine
        machine.keep_up()
        for event in pygame.event.get():
            if event.type in _REPAINTS:
                self._shown = None
            elif event.type != pygame.MOUSEMOTION or self.controls.carried:
                self.controls.handle(event, self.plan)
        ms = machine.keep_up()
        self._speaker.sound(machine.backend.hertz)
        self._paint()
        return ms

    def _paint(self) -> None:
        now = scene(self._machine, self.controls.numbers, self.controls.carried)
        if now == self._shown:
            return
        Face(self.window.get_surface(), self.plan).draw(now, self._shown)
        self.window.flip()
        self._shown = now

    def close(self) -> None:
        self._speaker.close()
        self.window.destroy()
        pygame.display.quit()


def _rest(ms: int) -> None:
    """Sleeps for that long, or until there is an event."""
    while ms > 0 and not pygame.event.peek():
        ms -= pygame.time.wait(min(ms, _POLL_MS))


def play(machine: Machine, numbers: bool) -> None:
    device = DeviceWindow(machine, numbers)
    try:
        ms = 0
        while not device.controls.closed:
            _rest(ms)
            ms = device.step()
    finally:
        device.close()
