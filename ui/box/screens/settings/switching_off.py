"""What shows while the system shuts down, or if it refuses to."""

from drivers.values import Cause, Part
from ui.box.pages.menu import Menu, Option
from ui.box.pages.page import Page
from ui.box.pages.screen import Screen
from ui.box.toolkit import theme
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import draw_back_title
from ui.text.translation import _


class SwitchingOff(Page):
    def __init__(self, screen: Screen, *, restarts: bool) -> None:
        """Making it asks the system to switch off, or to restart."""
        screen.core.power.switch_off(restarts=restarts)
        self._screen, self._restarts = screen, restarts
        self._was_refused = False

    def draw(self, view: View) -> None:
        fault = self._screen.core.faults.get(Part.POWER)
        headline, note = _("Goodbye!"), _("Pull the plug once the screen is dark.")
        if self._restarts:
            headline, note = _("One moment…"), _("The box is restarting.")
        self._was_refused |= fault is not None and fault.cause is not Cause.LOW_VOLTAGE
        if self._was_refused:
            headline = _("The box cannot switch itself off")
            note = _("You can pull the plug: the box is made for that.")
        rest = draw_back_title(view, _("Restart") if self._restarts else _("Switch off"))[1]
        top, bottom = rest.centre(rest.width - 24, 220).rows(2)
        view.text(top, headline, 40, weight=Weight.BLACK)
        view.text(bottom, note, 23, theme.MUTED, Weight.MEDIUM)

    def back(self, at_ms: int) -> None:
        self._screen.dismiss()


class _Unasked(Menu):
    def go(self, at_ms: int) -> None:
        if not self.has_just_come(at_ms):
            super().go(at_ms)


def offer_restart(screen: Screen) -> None:
    """Ask whether to restart now, which the chosen matrix needs."""
    options = [
        Option(
            "restart",
            _("Restart now"),
            lambda: screen.show(SwitchingOff(screen, restarts=True)),
            _("Games, tokens and drawings are kept."),
        ),
        Option("later", _("Later"), lambda: None),
    ]
    screen.show(_Unasked(screen, _("The matrix needs a restart"), options))
