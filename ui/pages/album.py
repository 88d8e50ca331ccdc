"""Revealed drawings with their words: a page of them, and one at a time, drawing itself."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from device.drawing.strokes import PAGE_SHAPE, Stroke
from drivers.values import Button
from ui.ink.picture import Picture
from ui.ink.replay import Replay
from ui.pages.page import Page
from ui.parts.frame import draw_back_title
from ui.parts.pager import Pager
from ui.screens.screen import Screen
from ui.toolkit import theme
from ui.toolkit.box import Box
from ui.toolkit.fonts import Align, Weight, shortened
from ui.toolkit.view import View
from ui.toolkit.widgets import Look, button, tile
from ui.translation import _

LONGEST_CAPTION = 34


class Exhibit(NamedTuple):
    words: str
    drawer: str
    token: str
    drawings: Callable[[], Sequence[Sequence[Stroke]]]  # read only when they are shown


class Album:
    def __init__(self, screen: Screen, exhibits: Sequence[Exhibit]) -> None:
        self._screen = screen
        self._exhibits = exhibits
        self._pictures: dict[int, Picture | None] = {}
        self.pager = Pager()

    def draw(self, view: View, box: Box) -> None:
        across, down = (2, 3) if view.is_portrait else (4, 2)
        arrows = box
        if len(self._exhibits) > across * down:
            arrows, box = box.cut_bottom(56) if view.is_portrait else box.cut_right(64)
        numbers = self.pager.draw(view, arrows, range(len(self._exhibits)), across * down)
        self._pictures = {
            n: self._pictures[n] if n in self._pictures else self._picture(n) for n in numbers
        }
        for number, cell in zip(numbers, box.grid(across, down), strict=False):
            tile(view, f"drawing-{number}", cell, partial(self._open, number), Look.CARD)
            words = self._exhibits[number].words
            if picture := self._pictures[number]:
                caption, small = cell.inset(5, 4).cut_bottom(36, 0)
                picture.place(view, small, 1, theme.PAPER)
                lines = (shortened(line, LONGEST_CAPTION) for line in words.splitlines())
                view.text(caption, "\n".join(lines), 17, theme.INK)
            else:
                view.text(cell.inset(8), words, 20, theme.INK)

    def _picture(self, number: int) -> Picture | None:
        drawings = self._exhibits[number].drawings()
        if not drawings:
            return None
        picture = Picture()
        picture.show(max(drawings, key=len))
        return picture

    def _open(self, number: int) -> None:
        self._screen.show(Slides(self._screen, self._exhibits, number))


class Slides(Page):
    def __init__(self, screen: Screen, exhibits: Sequence[Exhibit], first: int) -> None:
        self._screen = screen
        self._exhibits = exhibits
        self._show(first, 0)

    def draw(self, view: View) -> None:
        exhibit = self._exhibits[self._number]
        corner, rest = draw_back_title(view, f"{self._number + 1} / {len(self._exhibits)}")
        self._screen.home_button(view, corner)
        if view.is_portrait:
            page, rest = rest.cut_top(rest.width / PAGE_SHAPE)
        else:
            page, rest = rest.cut_left(min(rest.height * PAGE_SHAPE, 0.64 * rest.width), 16)
        if self._replay:
            self._replay.place(view, page)
        else:
            view.plate(page, theme.PANEL)
            view.text(page, _("No drawing on the box"), 21, theme.MUTED, Weight.MEDIUM)
        following, rest = rest.cut_bottom(theme.MAIN_BUTTON_HEIGHT)
        earlier, rest = rest.cut_bottom(theme.BUTTON_HEIGHT)
        button(view, "go", following, Button.GO, label=_("Next"), look=Look.MAIN, size=23)
        button(view, "earlier", earlier, self._earlier, label=_("Previous"))
        drawer, words = rest.cut_bottom(72)
        token, name = drawer.cut_left(28)
        view.text(words, exhibit.words, 32, weight=Weight.BLACK, align=Align.LEFT)
        view.art(token, exhibit.token)
        view.text(name, exhibit.drawer, 21, theme.MUTED, Weight.MEDIUM, Align.LEFT)

    def go(self, at_ms: int) -> None:
        if self._drawing + 1 < len(self._exhibits[self._number].drawings()):
            self._show(self._number, self._drawing + 1)
        else:
            self._show(self._number + 1, 0)

    def back(self, at_ms: int) -> None:
        self._screen.dismiss()

    def _earlier(self) -> None:
        self._show(self._number - (not self._drawing), 0)

    def _show(self, number: int, drawing: int) -> None:
        self._number, self._drawing = number % len(self._exhibits), drawing
        drawings = self._exhibits[self._number].drawings()
        self._replay = Replay(drawings[drawing], self._screen.core.now_ms) if drawings else None
