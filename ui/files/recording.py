"""A touch recording as a picture."""

from pathlib import Path

import pygame

from device.drawing.strokes import Brush, Ink, Point, Stroke
from device.errors import InputError
from drivers.values import Touch
from ui.box.ink.canvas import Canvas

PICTURE_SIZE = (1000, 600)


def draw_contacts(contacts: list[list[Touch]]) -> pygame.Surface:
    """Draw each in the next ink, the eraser too, so that all of them show."""
    inks = [ink for ink in Ink if ink is not Ink.ERASER]
    strokes = [
        Stroke(
            Brush(inks[number % len(inks)], 0.005),
            tuple(Point(t.x, t.y, t.at_ms - contact[0].at_ms, t.pressure) for t in contact),
        )
        for number, contact in enumerate(contacts)
    ]
    canvas = Canvas(PICTURE_SIZE)
    canvas.show(strokes)
    canvas.catch_up()
    canvas.refresh()
    return canvas.surface


def save_picture(surface: pygame.Surface, picture: Path) -> None:
    try:
        pygame.image.save(surface, picture)
    except (pygame.error, OSError) as error:
        raise InputError(f"cannot write {picture}: {error}") from error
