"""One drawing of a game, for a pad that draws on it from a seat."""

from collections.abc import Sequence
from typing import Any

from device.drawing.strokes import Brush, Point, Stroke
from device.games.intents import AddStroke, ClearDrawing, UndoStroke
from device.games.seat import Seat, Steps


class SeatDrawing:
    def __init__(self, seat: Seat[Any, Any, Any], name: str) -> None:
        self._seat, self.name = seat, name

    @property
    def done(self) -> Steps:
        return self._seat.steps(self.name)

    def add_stroke(self, stroke: Stroke, began_ms: int) -> bool:
        """Return whether the seat took it."""
        return not self._seat.send(AddStroke(self.name, stroke), began_ms)

    def undo(self) -> None:
        self._seat.send(UndoStroke(self.name))

    def clear(self) -> None:
        self._seat.send(ClearDrawing(self.name))

    def save_draft(self, brush: Brush, settled: Sequence[Point], tail: Sequence[Point]) -> None:
        self._seat.save_draft(self.name, brush, settled, tail)

    def drop_draft(self) -> None:
        self._seat.drop_draft(self.name)
