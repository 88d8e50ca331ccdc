"""The plate behind which a secret lies. Its size is the same whatever it hides."""

from device.touch.values import Gesture
from drivers.values import Button
from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import icon
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.text.translation import _

LOOK_AWAY_MS = 600  # between the press that asks for it and one that may show the secret


def draw_secret(
    view: View, box: Box, secret: tuple[str, str] | None, *, is_due: bool, tap_prompt: str = ""
) -> None:
    """Draw a plate to hold, or with a `tap_prompt` to tap.

    `secret` is a line and a note, given only while they may show.
    """
    view.target("secret", box, Button.PEEK, Gesture.TAP if tap_prompt else Gesture.HOLD)
    if secret:
        draw_open_secret(view, box, secret)
        return
    hold, eye = box.inset(12, 8).cut_bottom(0.3 * box.height, 0)
    colour = theme.AMBER if is_due else theme.MUTED
    view.plate(box, theme.PANEL, ring=theme.AMBER if is_due else theme.DISABLED)
    icon(view, eye, icons.EYE, colour, 52)
    view.text(hold, tap_prompt or _("Hold here, or hold PEEK"), 21, colour, Weight.MEDIUM)


def draw_open_secret(view: View, box: Box, secret: tuple[str, str]) -> None:
    """Draw the secret's line and note.

    The words keep to the top, clear of a finger on the plate.
    """
    view.plate(box, theme.PAPER)
    note, line = box.inset(12, 8).cut_bottom(0.3 * box.height, 0)[1].cut_bottom(30, 0)
    view.text(line, secret[0], 27, theme.INK)
    view.text(note, secret[1], 23, theme.FAINT_INK, Weight.MEDIUM)
