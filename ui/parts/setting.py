"""One choice of a game's set-up, as a tile that changes it."""

from ui.toolkit import theme
from ui.toolkit.box import Box
from ui.toolkit.fonts import Weight
from ui.toolkit.view import Action, View
from ui.toolkit.widgets import tile


def draw_setting(
    view: View, name: str, box: Box, action: Action, title: str, value: str, note: str = ""
) -> None:
    colour = tile(view, name, box, action)
    above, rest = box.centre(box.width - 16, min(box.height - 6, 104)).cut_top(26, 0)
    below, middle = rest.cut_bottom(24, 0)
    view.text(above, title, 18, theme.MUTED, Weight.MEDIUM)
    view.text(middle, value, 28, colour, Weight.BLACK)
    if note:
        view.text(below, note, 17, theme.AMBER, Weight.MEDIUM)
