"""Pages that are only to be read: a message, and a list."""

from collections.abc import Sequence

from ui.box.pages.page import Page
from ui.box.pages.screen import Screen
from ui.box.toolkit import theme
from ui.box.toolkit.fonts import Align, Weight, legible
from ui.box.toolkit.view import View
from ui.box.widgets.frame import draw_back_title, draw_foot
from ui.box.widgets.pager import Pager
from ui.text.translation import _


class Message(Page):
    def __init__(self, screen: Screen, title: str, text: str, note: str = "") -> None:
        self._screen, self._title, self._text, self._note = screen, title, legible(text), note

    def draw(self, view: View) -> None:
        corner, rest = draw_back_title(view, self._title)
        self._screen.home_button(view, corner)
        note, words = draw_foot(view, rest, _("Done")).inset(12, 8).cut_bottom(70)
        view.text(words, self._text, 26)
        if self._note:
            view.text(note, self._note, 23, theme.GREEN)

    def go(self, at_ms: int) -> None:
        if not self.has_just_come(at_ms):
            self._screen.dismiss()

    def back(self, at_ms: int) -> None:
        self._screen.dismiss()


class TextList(Page):
    is_private = True

    def __init__(self, screen: Screen, title: str, texts: Sequence[str], *, are_long: bool) -> None:
        self._screen, self._title, self._texts = screen, title, texts
        self._are_long, self._pager = are_long, Pager()

    def draw(self, view: View) -> None:
        corner, rest = draw_back_title(view, self._title)
        self._screen.home_button(view, corner)
        arrows, rest = rest.cut_bottom(theme.BUTTON_HEIGHT)
        across = 1 if self._are_long or view.is_portrait else 3
        height = (130 if view.is_portrait else 76) if self._are_long else 50
        cells = rest.inset(6, 0).grid(across, int(rest.height // height), 4)
        for text, cell in zip(
            self._pager.draw(view, arrows, self._texts, len(cells)), cells, strict=False
        ):
            view.text(cell, legible(text), 20, theme.WHITE, Weight.MEDIUM, Align.LEFT)

    def peek(self, at_ms: int) -> None:
        self._pager.turn()

    def back(self, at_ms: int) -> None:
        self._screen.dismiss()

    go = back
