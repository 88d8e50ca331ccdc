"""What shows while the system shuts down, or if it refuses to."""

from drivers.values import Cause, Part
from ui.box.pages.page import Page
from ui.box.pages.screen import Screen
from ui.box.toolkit import theme
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import draw_back_title
from ui.text.translation import _


class SwitchingOff(Page):
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._was_refused = False

    def draw(self, view: View) -> None:
        fault = self._screen.core.faults.get(Part.POWER)
        headline, note = _("Goodbye!"), _("Pull the plug once the screen is dark.")
        self._was_refused |= fault is not None and fault.cause is not Cause.LOW_VOLTAGE
        if self._was_refused:
            headline = _("The box cannot switch itself off")
            note = _("You can pull the plug: the box is made for that.")
        rest = draw_back_title(view, _("Switch off"))[1]
        top, bottom = rest.centre(rest.width - 24, 220).rows(2)
        view.text(top, headline, 40, weight=Weight.BLACK)
        view.text(bottom, note, 23, theme.MUTED, Weight.MEDIUM)

    def back(self, at_ms: int) -> None:
        self._screen.dismiss()
