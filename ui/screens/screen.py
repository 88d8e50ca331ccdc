"""What every screen is: it says what to show, and what the box's buttons do there."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from device.core import Core
from device.lights.scene import Scene
from drivers.values import Button
from ui.ink.pad import Pad
from ui.toolkit import icons, svg, theme
from ui.toolkit.box import Box
from ui.toolkit.view import View
from ui.toolkit.widgets import button
from ui.translation import _

HOME, DIE_AND_TIMER, TOKEN_BOARD, SKETCH = "home", "timer", "board", "sketch"

HOME_BUTTON_WIDTH = 124


class Screen(ABC):
    pad: Pad | None = None

    def __init__(self, core: Core, open_screen: Callable[[str], None]) -> None:
        self.core = core
        self.open_screen = open_screen

    @abstractmethod
    def draw(self, view: View) -> None: ...

    def lights(self, now_ms: int) -> Scene:
        return self.core.die_or_timer_scene(now_ms)

    def press(self, button: Button, at_ms: int) -> None:
        """ROLL rolls, GO works the timer and BACK pauses it, unless a screen says otherwise."""
        if button is Button.ROLL:
            self.core.roll(at_ms)
            self.show_die_and_timer()
        elif button is Button.GO:
            self.core.timer.go(at_ms)
            self.show_die_and_timer()
        elif button is Button.BACK and not self.core.timer.pause(at_ms):
            self.back(at_ms)

    def release(self, button: Button) -> None:  # noqa: B027
        pass

    def leave(self) -> None:
        """Let go of what is held, and keep the stroke that is under way."""
        self.release(Button.PEEK)
        if self.pad:
            self.pad.lift_pen()

    def show_die_and_timer(self) -> None:
        self.open_screen(DIE_AND_TIMER)

    def back(self, at_ms: int) -> None:
        self.open_screen(HOME)

    def home_button(self, view: View, box: Box) -> None:
        """Carries a dot while Home has a fault to tell of."""
        label = _("Home") if box.width >= HOME_BUTTON_WIDTH else ""
        button(view, HOME, box, partial(self.open_screen, HOME), label=label, symbol=icons.HOME)
        if self.core.faults:
            dot = box.inset(5).cut_top(11)[0].cut_right(11)[0]
            view.art(dot, svg.disc(50, 50, 50, theme.RED))
