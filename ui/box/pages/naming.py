"""Typing a name."""

from collections.abc import Callable

from device.games.seat import LONGEST_NAME
from drivers.values import Button
from ui.box.pages.page import Page
from ui.box.pages.screen import Screen
from ui.box.toolkit import theme
from ui.box.toolkit.buttons import Look, button
from ui.box.toolkit.view import View
from ui.box.widgets.frame import Choice, draw_back_title
from ui.box.widgets.keyboard import Keyboard
from ui.text.translation import _


class Naming(Page):
    keyboard: Keyboard

    def __init__(
        self,
        screen: Screen,
        title: str,
        name: str,
        keep: Callable[[str], None],
        other: Choice | None = None,
        *,
        has_next: bool = False,
        longest: int = LONGEST_NAME,
    ) -> None:
        self._screen = screen
        self._title = title
        self._keep = keep
        self._other = other
        self._has_next = has_next
        self.keyboard = Keyboard(name, longest, capitalises=True)

    @property
    def typed(self) -> str:
        return self.keyboard.typed

    def draw(self, view: View) -> None:
        corner, rest = draw_back_title(view, self._title)
        self._screen.home_button(view, corner)
        field, rest = rest.cut_top(theme.BUTTON_HEIGHT)
        if other := self._other:
            box, field = field.cut_left(130 if view.is_portrait else 200)
            button(view, other.name, box, other.action, label=other.label, size=19)
        self.keyboard.draw_field(view, field, _("Type a name"))
        main = self.keyboard.draw_keys(view, rest)
        label = _("Next") if self._has_next and self.keyboard.typed else _("Done")
        button(view, "go", main, Button.GO, label=label, look=Look.MAIN, size=23)

    def go(self, at_ms: int) -> None:
        self._screen.dismiss()
        self._keep(self.keyboard.typed)

    def back(self, at_ms: int) -> None:
        self._screen.dismiss()
