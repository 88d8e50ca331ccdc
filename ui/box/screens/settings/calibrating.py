"""Touch calibration: four targets, read before any earlier calibration is applied."""

from device.touch.calibration import Place, calibrate
from drivers.values import Button, Tool
from ui.box.pages.page import Page
from ui.box.pages.screen import Screen
from ui.box.toolkit import svg, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.viewport import Viewport
from ui.box.widgets.frame import Choice, draw_foot
from ui.text.translation import _

TARGETS = ((0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9))  # fractions of the picture
BOUNCE_MS = 300
_TARGET = svg.line("M50 4V96M4 50H96", theme.WHITE, 3) + svg.disc(50, 50, 14, theme.AMBER)


class Calibrating(Page):
    is_private = True  # so that it ends by itself on a box with no buttons

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._reported: list[Place] = []
        self._taken_at_ms = 0
        self._has_missed = False
        self.takes_aim = True

    def draw(self, view: View) -> None:
        words = view.area.centre(0.7 * view.area.width, 220)
        headline, note = _("Touch the middle of the target"), _("BACK leaves it as it was.")
        if not self.takes_aim:
            headline, note = _("Touch is calibrated"), ""
            draw_foot(
                view, view.area, _("Done"), [Choice("forget", _("Remove calibration"), Button.ROLL)]
            )
        else:
            x, y = TARGETS[len(self._reported)]
            view.art(Box(x * view.whole.width, y * view.whole.height, 0, 0).centre(64), _TARGET)
            if self._has_missed and not self._reported:
                headline = _("One was missed. Once more, please.")
        top, bottom = words.cut_top(140)
        view.text(top, headline, 32, weight=Weight.BLACK)
        if note:
            view.text(bottom, note, 20, theme.MUTED, Weight.MEDIUM)

    def aim(self, reported: Place, tool: Tool, at_ms: int, viewport: Viewport) -> None:
        is_bounce = at_ms - self._taken_at_ms <= BOUNCE_MS
        self._taken_at_ms = self._screen.core.now_ms
        if not is_bounce:
            self._reported.append(reported)
        if len(self._reported) < len(TARGETS):
            return
        fit = calibrate(self._reported, [viewport.on_panel(*target) for target in TARGETS])
        self._reported, self._has_missed, self.takes_aim = [], not fit, not fit
        if fit:
            field = "finger_calibration" if tool is Tool.FINGER else "pen_calibration"
            self._screen.core.prefer(**{field: fit})

    def roll(self, at_ms: int) -> None:
        if not self.takes_aim:
            self._screen.core.prefer(finger_calibration=None, pen_calibration=None)
            self._screen.dismiss()

    def go(self, at_ms: int) -> None:
        if not self.takes_aim:
            self._screen.dismiss()

    def back(self, at_ms: int) -> None:
        self._screen.dismiss()
