"""What every screen is: a place that Home leads to, with its lights and its pages."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from device.core import Core
from device.lights.scene import RESTING, Scene
from device.pieces.countdown import Stage
from ui.box.pages.page import Page
from ui.box.toolkit import icons, svg, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import button
from ui.box.toolkit.view import View
from ui.text.translation import _

HOME, DIE_AND_TIMER, TOKEN_BOARD, SKETCH = "home", "timer", "board", "sketch"
GALLERY, OUR_WORDS, SETTINGS, STICK = "gallery", "words", "settings", "stick"
FIRST_STEPS = "first-steps"

HOME_BUTTON_WIDTH = 124
LEFT_ALONE_MS = 45_000


class Screen(ABC):
    def __init__(self, core: Core, open_screen: Callable[[str], None]) -> None:
        self.core = core
        self.open_screen = open_screen
        self._overlays: list[Page] = []

    @abstractmethod
    def base_page(self) -> Page: ...

    @property
    def page(self) -> Page:
        """The page in front."""
        base = self.base_page()
        return self._overlays[-1] if self._overlays else base

    @property
    def degrees(self) -> int:
        """How far the picture is turned clockwise, to face whoever has the box."""
        return 0

    @property
    def overlays(self) -> Sequence[Page]:
        return self._overlays

    @property
    def can_be_interrupted(self) -> bool:
        """Whether nobody is playing here, so that a stick or a phone's list may take the screen."""
        return False

    def show(self, page: Page) -> None:
        self.base_page()  # a new one clears what lay over the last
        self._overlays.append(page)

    def dismiss(self) -> None:
        """Go back to the page that the one in front was shown over."""
        del self._overlays[-1:]

    def go_back(self) -> None:
        """Go back to the page underneath, or with none to Home."""
        if self._overlays:
            self.dismiss()
        else:
            self.go_home()

    def dismiss_all(self) -> None:
        self._overlays.clear()

    def enter(self, coming_from: str) -> None:
        """Get ready to be shown.

        `coming_from` names a screen, and is empty when the box has just started.
        """

    def exit(self) -> None:
        self.dismiss_all()

    def keep_time(self, now_ms: int) -> int | None:
        """Do what is due, and return when something next is."""
        return self.cover_if_left_alone(now_ms)

    def cover_if_left_alone(self, now_ms: int) -> int | None:
        if not any(page.is_private for page in self._overlays):
            return None
        if now_ms < (covers_at_ms := self.core.used_at_ms + LEFT_ALONE_MS):
            return covers_at_ms
        self.dismiss_all()
        return None

    def is_counting(self, now_ms: int) -> bool:
        return self.core.timer.countdown.stage(now_ms) is Stage.RUNNING

    def lights(self, now_ms: int) -> Scene:
        is_under_way = self.core.timer.countdown.is_under_way(now_ms)
        return self.core.die_or_timer_scene(now_ms) if is_under_way else RESTING

    def go_home(self) -> None:
        self.open_screen(HOME)

    def home_button(self, view: View, box: Box) -> None:
        """Draw the button for Home, with a dot while Home has a fault to tell of."""
        label = _("Home") if box.width >= HOME_BUTTON_WIDTH else ""
        button(view, HOME, box, self.go_home, label=label, symbol=icons.HOME)
        if self.core.faults:
            dot = box.inset(5).cut_top(11)[0].cut_right(11)[0]
            view.art(dot, svg.disc(50, 50, 50, theme.RED))
