"""The four sides, by name."""

from device.pieces.board import Side
from ui.text.translation import _


def side_name(side: Side) -> str:
    names = {
        Side.RED: _("Red"),
        Side.GREEN: _("Green"),
        Side.YELLOW: _("Yellow"),
        Side.BLUE: _("Blue"),
    }
    return names[side]
