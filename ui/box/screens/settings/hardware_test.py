"""Shows what each part does: the buttons, the buzzer, the LEDs and the touch points."""

from collections import Counter

from device import cues
from device.touch.calibration import Place
from drivers.values import Button, Phase, Touch
from ui.box.pages.page import Page
from ui.box.pages.screen import Screen
from ui.box.toolkit import icons, svg, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import button, button_name
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import draw_title
from ui.box.widgets.led_pattern import draw_led_pattern
from ui.text.translation import _

_POINT = svg.line("M50 2V98M2 50H98", theme.AMBER, 3) + svg.line(
    "M20 50A30 30 0 0 0 80 50A30 30 0 0 0 20 50Z", theme.AMBER, 5
)


class HardwareTest(Page):
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._presses: Counter[Button] = Counter()
        self._points: dict[int, Place] = {}

    def draw(self, view: View) -> None:
        back, _corner, rest = draw_title(view, _("Test the parts"))
        button(view, "back", back, self._screen.dismiss, symbol=icons.PREVIOUS)
        leds, rest = rest.cut_top(280, 16) if view.is_portrait else rest.cut_right(280, 24)
        draw_led_pattern(view, leds, is_one_colour=self._screen.core.is_one_colour)
        tone, rest = rest.cut_bottom(theme.MAIN_BUTTON_HEIGHT)
        hint, buttons = rest.cut_top(100)
        words = _("Press each button, and touch anywhere. A second BACK ends the test.")
        view.text(hint, words, 20, theme.MUTED, Weight.MEDIUM)
        for each, cell in zip(Button, buttons.grid(2, 2), strict=True):
            count = self._presses[each]
            view.plate(cell, theme.GREEN if count else theme.PANEL)
            label = f"{button_name(each)} × {count}" if count else button_name(each)
            view.text(cell.inset(6), label, 26, theme.INK if count else theme.MUTED)
        button(view, "tone", tone, self._sound, label=_("Play a tone"))
        for x, y in self._points.values():
            view.art(Box(x / view.scale, y / view.scale, 0, 0).centre(110), _POINT)

    def press(self, button: Button, at_ms: int) -> None:
        self._presses[button] += 1
        self._sound()
        if self._presses[Button.BACK] > 1:
            self._screen.dismiss()

    def show_touch(self, touch: Touch, position: Place) -> bool:
        if touch.phase in (Phase.DOWN, Phase.MOVE):
            self._points[touch.contact] = position
        else:
            self._points.pop(touch.contact, None)
        return True

    def _sound(self) -> None:
        self._screen.core.sound(cues.START, even_if_muted=True)
