"""What a click, a drop or a turn of the wheel on the panel asks for, going by the last picture."""

from math import dist

from desktop.device.machine import Machine
from desktop.views.sdl import pygame
from desktop.views.window.layout import Layout, Point
from game.display.cards import cards_on
from game.row import Row
from game.ui.actions import CHOOSE, COPY, KEYMAP, PICK, PREVIOUS, PUT, TAKE, Action
from game.ui.app import App
from game.ui.buttons import SELECT


def row_in_hand(app: App) -> tuple[int, Row] | None:
    """The row that is being entered, after its place on the board."""
    index, board = app.screen.open_row(), app.screen.board
    return None if app.asleep or index is None or not board else (index, board.row)


def _nearest(places: dict[int, pygame.Rect], position: Point, reach: int) -> int | None:
    """The place that is at most `reach` pixels away, and the closest if there are several."""
    near = [key for key, rect in places.items() if rect.inflate(2 * reach, 2 * reach).collidepoint(position)]
    return min(near, key=lambda key: dist(places[key].center, position), default=None)


def _slots(machine: Machine, layout: Layout) -> dict[int, pygame.Rect]:
    if not (in_hand := row_in_hand(machine.app)):
        return {}
    index, row = in_hand
    slots = {slot: machine.loop.layout.peg_cells(index, slot) for slot in range(len(row.pegs))}
    return {slot: layout.led(at[0]).union(layout.led(at[-1])) for slot, at in slots.items() if at}


def _row_at(machine: Machine, layout: Layout, position: Point, count: int) -> int | None:
    drawn = machine.loop.layout
    line = (position[1] - layout.led(0).top) // layout.pitch
    if not drawn.pegs_top <= line < drawn.canvas.height:
        return None
    return next((row for row in range(count) if drawn.line_of(row) <= line < drawn.line_of(row - 1)), None)


def clicked(machine: Machine, layout: Layout, position: Point) -> list[Action]:
    app = machine.app
    screen = app.screen
    if not layout.panel.collidepoint(position):
        return []
    if app.asleep or screen.topic == "notice":
        return [Action(CHOOSE)]
    if count := len(screen.choices()):
        dots = {
            item: layout.led(cards_on(machine.loop.layout).dot_cell(item, count)) for item in range(count)
        }
        item = _nearest(dots, position, layout.pitch)
        return [Action(CHOOSE) if item is None else Action(PICK, at=item)]
    if (row := _row_at(machine, layout, position, screen.rows_to_pick())) is not None:
        return [Action(COPY, at=row)]
    in_hand = row_in_hand(app)
    slot = _nearest(_slots(machine, layout), position, 0)
    return [Action(TAKE, at=slot)] if in_hand and slot is not None and slot in in_hand[1].placed else []


def dropped(machine: Machine, layout: Layout, position: Point, colour: int) -> Action | None:
    slot = _nearest(_slots(machine, layout), position, layout.pitch)
    return None if slot is None else Action(PUT, colour, slot)


def turned(app: App, onwards: bool) -> Action | None:
    screen = app.screen
    if screen.choices() or screen.next_button != SELECT:
        return KEYMAP[screen.next_button - 1] if onwards else Action(PREVIOUS)
    return None
