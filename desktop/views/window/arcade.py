"""The picture of an arcade button."""

from functools import lru_cache

from desktop.device.machine import Colour
from desktop.views.lights import readable_on
from desktop.views.sdl import lettering, pygame
from game.display.canvas import HEIGHT
from game.display.font import columns_of

_SIZE = 240  # it is drawn at this size, then scaled, which smooths its edges
_BLACK = (0, 0, 0)
_WHITE = (255, 255, 255)


def _symbol(symbol: str, size: int, colour: Colour) -> pygame.Surface:
    """As the panel draws it."""
    columns = columns_of(symbol)
    dots = pygame.Surface((len(columns), HEIGHT), pygame.SRCALPHA)
    for x, column in enumerate(columns):
        for y in range(HEIGHT):
            if column >> y & 1:
                dots.set_at((x, y), colour)
    return pygame.transform.scale_by(dots, max(1, size // HEIGHT))


@lru_cache(maxsize=64)
def arcade_button(colour: Colour, label: str, down: bool, size: int) -> pygame.Surface:
    """A domed plunger in a rim of the same plastic. Held down, it sinks and lights up."""
    plastic = pygame.Color(colour)
    sprite = pygame.Surface((_SIZE, _SIZE), pygame.SRCALPHA)

    def disc(shade: pygame.Color, radius: float, drop: float) -> None:
        pygame.draw.circle(sprite, shade, (_SIZE / 2, _SIZE / 2 + drop), radius)

    disc(pygame.Color(0, 0, 0, 120), 116, 4)
    disc(plastic.lerp(_BLACK, 0.3), 114, -3)
    disc(plastic.lerp(_BLACK, 0.52), 111, 0)
    disc(plastic.lerp(_BLACK, 0.85), 97, 0)
    disc(plastic.lerp(_BLACK, 0.45), 91, 2)
    drop = 3 if down else -7
    face = plastic.lerp(_WHITE, 0.4) if down else plastic
    disc(face.lerp(_WHITE, 0.35), 90, drop - 1)
    for radius in range(88, 0, -2):
        disc(face.lerp(_BLACK, 0.06 + 0.2 * (radius / 88) ** 3), radius, drop + 1)
    sprite = pygame.transform.smoothscale(sprite, (size, size))

    if label.isalnum():
        text = lettering(label, round(size * 0.56), readable_on(colour))
    else:
        text = _symbol(label, round(size * 0.42), readable_on(colour))
    ink = text.get_bounding_rect()
    sprite.blit(text, ((size - ink.width) // 2, (size - ink.height) // 2 + drop * size // _SIZE), ink)
    return sprite
