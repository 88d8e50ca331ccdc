"""What Home and the tools have in common."""

from drivers.values import Button
from ui.box.pages.page import Page
from ui.box.pages.screen import DIE_AND_TIMER, Screen


class ToolScreen(Screen, Page):
    """A screen that is its own page, on which the buttons work the die and the timer."""

    def base_page(self) -> Page:
        return self

    def press(self, button: Button, at_ms: int) -> None:
        if button is not Button.BACK or not self.core.timer.pause(at_ms):
            super().press(button, at_ms)

    def roll(self, at_ms: int) -> None:
        self.core.roll(at_ms)
        self.show_die_and_timer()

    def go(self, at_ms: int) -> None:
        self.core.timer.go(at_ms)
        self.show_die_and_timer()

    def back(self, at_ms: int) -> None:
        self.go_home()

    def show_die_and_timer(self) -> None:
        self.open_screen(DIE_AND_TIMER)
