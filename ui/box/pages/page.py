"""What every page is: it says what to show, and what the box's buttons do there."""

from abc import ABC, abstractmethod

from drivers.values import Button, Tool, Touch
from ui.box.ink.pad import Pad
from ui.box.toolkit.view import View
from ui.box.viewport import Viewport
from ui.box.widgets.keyboard import Keyboard

SLOW_DOUBLE_PRESS_MS = 750


class Page(ABC):
    """What fills the screen for one question.

    A button that a page says nothing about does nothing there.
    """

    pad: Pad | None = None
    keyboard: Keyboard | None = None
    is_private = False  # it is shown over another page, and goes when it is left alone
    takes_aim = False  # taps anywhere then go to `aim`, with no calibration applied
    longest_peek_ms: int | None = 10_000  # a release may be lost, or a hand may lie on the cover
    in_front_since_ms = 0

    def has_just_come(self, at_ms: int) -> bool:
        """Return whether a press may have been meant for the page that was in front before."""
        return at_ms - self.in_front_since_ms < SLOW_DOUBLE_PRESS_MS

    @abstractmethod
    def draw(self, view: View) -> None: ...

    def press(self, button: Button, at_ms: int) -> None:
        handlers = {
            Button.ROLL: self.roll,
            Button.GO: self.go,
            Button.PEEK: self.peek,
            Button.BACK: self.back,
        }
        handlers[button](at_ms)

    def roll(self, at_ms: int) -> None: ...

    def go(self, at_ms: int) -> None: ...

    def peek(self, at_ms: int) -> None: ...

    def back(self, at_ms: int) -> None: ...

    def end_peek(self) -> None: ...

    def aim(
        self, reported: tuple[float, float], tool: Tool, at_ms: int, viewport: Viewport
    ) -> None:
        """Take a tap, at the fractions of the panel that were reported."""

    def show_touch(self, touch: Touch, position: tuple[float, float]) -> bool:
        """Take a touch before it is judged, and return whether the page has changed."""
        return False

    def come_to_front(self) -> None: ...

    def go_behind(self) -> None:
        """Take note that another page has come to the front, or that this one is closed."""

    def lasts(self, *, has_step_changed: bool) -> bool:
        """Return whether it may stay open over a game's page."""
        return not has_step_changed

    def leave(self) -> None:
        """Let go of what is held, and keep the stroke that is under way."""
        self.end_peek()
        if self.pad:
            self.pad.lift_pen()
