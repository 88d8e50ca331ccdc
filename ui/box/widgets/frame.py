"""What most pages share: a title with a button either side, and a row of buttons at the foot."""

from collections.abc import Sequence
from typing import NamedTuple

from drivers.values import Button
from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import Look, button
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import Action, View

CORNER_WIDTH = 64
MAIN_SHARE = 0.38  # of a landscape foot, when the main button has company


class Choice(NamedTuple):
    name: str
    label: str
    action: Action | None
    look: Look = Look.PLAIN


def draw_title(view: View, title: str, colour: str = theme.WHITE) -> tuple[Box, Box, Box]:
    """Return the corner to the left of the title, the one to its right, and all below."""
    header, rest = view.area.cut_top(theme.BUTTON_HEIGHT)
    left, header = header.cut_left(CORNER_WIDTH)
    right, header = header.cut_right(CORNER_WIDTH)
    view.text(header, title, 25 if view.is_portrait else 29, colour, Weight.BLACK)
    return left, right, rest


def draw_back_title(view: View, title: str) -> tuple[Box, Box]:
    """Draw the title of a page that lies over another, with BACK.

    Return the right corner and the rest.
    """
    left, right, rest = draw_title(view, title)
    button(view, "back", left, Button.BACK, symbol=icons.PREVIOUS)
    return right, rest


def draw_foot(
    view: View,
    box: Box,
    label: str,
    others: Sequence[Choice] = (),
    *,
    is_ready: bool = True,
    cap: Button | None = None,
    question: str = "",
) -> Box:
    """Draw the amber button, which is GO, after any others. Return what is left of `box`.

    `cap` names another of the box's buttons that does the same, and is the natural one. A
    `question` that must be answered first takes the amber button's place.
    """
    main, rest = box.cut_bottom(theme.MAIN_BUTTON_HEIGHT)
    if others:
        if view.is_portrait:
            row, rest = rest.cut_bottom(theme.MAIN_BUTTON_HEIGHT)
        else:
            main, row = main.cut_right(main.width * (MAIN_SHARE if others[1:] else 0.5))
        for other, cell in zip(others, row.columns(len(others)), strict=True):
            button(
                view, other.name, cell, other.action, label=other.label, look=other.look, size=20
            )
    if question:
        view.text(main, question, 24, theme.AMBER)
        return rest
    action, look = (Button.GO, Look.MAIN) if is_ready else (None, Look.PLAIN)
    button(view, "go", main, action, label=label, look=look, size=23, cap=cap)
    return rest
