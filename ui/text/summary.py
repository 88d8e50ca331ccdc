"""What is left of a game: its result and its revealed drawings, in the words of the interface."""

from collections.abc import Callable
from typing import NamedTuple

from device.pieces.board import Side
from device.storage.drawing import Drawing


class Exhibit(NamedTuple):
    words: str
    drawer: str
    side: Side
    outcome: str
    names: tuple[str, ...]  # of its drawings, any of which may be blank


class Chronicle(NamedTuple):
    title: str
    result: str
    colour: str
    exhibits: list[Exhibit]


OpenDrawing = Callable[[str], Drawing]


def drawings_of(exhibit: Exhibit, open_drawing: OpenDrawing) -> list[Drawing]:
    return [drawing for drawing in map(open_drawing, exhibit.names) if drawing.since_clear()]
