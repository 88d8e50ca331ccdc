"""What a player can ask of a seat in any game.

An intent never says who sends it, and carries no dealt word, roll or verdict of the box's. So one
from any source can be handed to a seat.
"""

from msgspec import Struct

from device.drawing.strokes import Stroke


class Intent(Struct, frozen=True, tag=True):
    pass


class Next(Intent, frozen=True):
    """Take the step that the whole table is waiting for."""


class Peek(Intent, frozen=True):
    """I am looking at my secret."""


class Pause(Intent, frozen=True):
    """Halt the clock that this seat sees."""


class TakeBack(Intent, frozen=True):
    """Undo the last public step."""


class EndNow(Intent, frozen=True):
    """End the game, with the leader winning."""


class ChangeDrawing(Intent, frozen=True):
    drawing: str


class AddStroke(ChangeDrawing, frozen=True):
    """Add a stroke to my drawing.

    Send it with the moment at which it began, so that a stroke across the horn is kept.
    """

    stroke: Stroke


class UndoStroke(ChangeDrawing, frozen=True):
    pass


class ClearDrawing(ChangeDrawing, frozen=True):
    pass
