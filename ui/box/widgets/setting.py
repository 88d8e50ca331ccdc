"""One choice of a game's set-up, as a tile that changes it."""

from collections.abc import Sequence
from typing import TypeVar

from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import icon, tile
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import Action, View

Value = TypeVar("Value")


def following(value: Value, values: Sequence[Value]) -> Value:
    return values[(values.index(value) + 1) % len(values) if value in values else 0]


def draw_setting(
    view: View,
    name: str,
    box: Box,
    action: Action | None,
    title: str,
    value: str,
    note: str | None = None,
) -> None:
    colour = tile(view, name, box, action)
    above, middle = box.centre(
        box.width - 16, min(box.height - 10, 70 if note is None else 104)
    ).cut_top(24, 0)
    if note is not None:
        below, middle = middle.cut_bottom(24, 0)
    icon(view, box.inset(6).cut_top(18)[0].cut_right(18)[0], icons.NEXT, theme.DISABLED, 16)
    view.text(above, title, 18, theme.MUTED, Weight.MEDIUM)
    view.text(middle, value, 28, colour, Weight.BLACK)
    if note:
        view.text(below, note, 17, theme.AMBER, Weight.MEDIUM)
