"""Buttons."""

from enum import Enum

from device.touch.values import Gesture
from drivers.values import Button
from ui.box.toolkit import svg, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.fonts import Align
from ui.box.toolkit.view import Action, View
from ui.text.translation import _

ICON_SIZE = 30
ICON_LINE = 8.5
KEY_CAP_WIDTH = 58


class Look(Enum):
    """Fill, fill while pressed, and label colour."""

    PLAIN = (theme.PANEL, theme.CHOSEN, theme.WHITE)
    CHOSEN = (theme.CHOSEN, theme.DISABLED, theme.WHITE)
    MAIN = (theme.AMBER, theme.AMBER_PRESSED, theme.INK)
    CARD = (theme.PAPER, theme.PAPER_PRESSED, theme.INK)


def button_name(button: Button) -> str:
    names = {
        Button.ROLL: _("ROLL"),
        Button.GO: _("GO"),
        Button.PEEK: _("PEEK"),
        Button.BACK: _("BACK"),
    }
    return names[button]


def tile(
    view: View,
    name: str,
    box: Box,
    action: Action | None,
    look: Look = Look.PLAIN,
    *,
    ring: str | None = None,
    gesture: Gesture = Gesture.TAP,
) -> str:
    """Draw an empty button, disabled without an action. Return the colour for what goes on it."""
    fill, pressed_fill, content = look.value
    if action and view.target(name, box, action, gesture):
        fill = pressed_fill
    view.plate(box, fill, ring=ring)
    return content if action else theme.DISABLED if look is Look.PLAIN else theme.MUTED


def icon(view: View, box: Box, path: str, colour: str, size: float = ICON_SIZE) -> None:
    view.art(box.centre(size), svg.line(path, colour, ICON_LINE))


def button(
    view: View,
    name: str,
    box: Box,
    action: Action | None,
    *,
    label: str = "",
    symbol: str = "",
    look: Look = Look.PLAIN,
    size: float = 21,
    cap: Button | None = None,
    gesture: Gesture = Gesture.TAP,
) -> None:
    """Draw a button with a label, a symbol or both.

    Given room, it also names the box's button that it stands for.
    """
    colour = tile(view, name, box, action, look, gesture=gesture)
    inside = box.inset(6, 2)
    if label and symbol:
        symbol_box, inside = inside.inset(6, 0).cut_left(ICON_SIZE, 8)
        icon(view, symbol_box, symbol, colour, 26)
    elif symbol:
        icon(view, box, symbol, colour)
    elif isinstance(action, Button) and box.width >= 3.6 * KEY_CAP_WIDTH:
        key = inside.inset(8, 0).cut_left(KEY_CAP_WIDTH)[0].centre(KEY_CAP_WIDTH, 26)
        is_main = look is Look.MAIN
        view.plate(key, theme.INK if is_main else theme.BACKGROUND, 13)
        view.text(
            key.inset(4, 0), button_name(cap or action), 14, theme.AMBER if is_main else theme.MUTED
        )
        inside = inside.cut_left(KEY_CAP_WIDTH + 8, 4)[1].cut_right(KEY_CAP_WIDTH / 2, 0)[1]
    if label:
        view.text(inside, label, size, colour, align=Align.LEFT if symbol else Align.CENTRE)


def chip(
    view: View, name: str, box: Box, action: Action | None, label: str, *, is_chosen: bool
) -> None:
    """Draw one of a few, of which one is chosen."""
    look, ring = (Look.CHOSEN, theme.WHITE) if is_chosen else (Look.PLAIN, None)
    view.text(box.inset(8, 4), label, 22, tile(view, name, box, action, look, ring=ring))
