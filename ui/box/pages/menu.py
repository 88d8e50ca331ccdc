"""One question with a few answers. PEEK steps through them, so that the buttons alone will do."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ui.box.pages.page import Page
from ui.box.pages.screen import Screen
from ui.box.toolkit import theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import Look, tile
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import draw_back_title
from ui.box.widgets.pager import draw_arrows

WIDEST = 560
TALLEST_ROW = 84
MOST_ROWS = 6  # in one column, in landscape


class Option(NamedTuple):
    name: str
    label: str
    action: Callable[[], object]
    note: str = ""


class Menu(Page):
    def __init__(
        self, screen: Screen, title: str, options: Sequence[Option], first: int = 0
    ) -> None:
        self._screen = screen
        self._title = title
        self._options = options
        self._focus = first

    def draw(self, view: View) -> None:
        corner, rest = draw_back_title(view, self._title)
        self._screen.home_button(view, corner)
        count = len(self._options)
        across = -(-count // (11 if view.is_portrait else MOST_ROWS))
        down = -(-count // across)
        rows = rest.centre(
            min(rest.width, across * WIDEST), min(rest.height, down * (TALLEST_ROW + 8))
        )
        cells = rows.grid(across, down)
        for number, (option, row) in enumerate(zip(self._options, cells, strict=False)):
            self._draw_option(view, row, number, option)

    def peek(self, at_ms: int) -> None:
        self._focus = (self._focus + 1) % len(self._options)

    def go(self, at_ms: int) -> None:
        self._choose(self._focus)

    def back(self, at_ms: int) -> None:
        self._screen.dismiss()

    def _draw_option(self, view: View, box: Box, number: int, option: Option) -> None:
        is_focus = number == self._focus
        look = Look.MAIN if is_focus else Look.PLAIN
        colour = tile(view, option.name, box, partial(self._choose, number), look)
        label = box.inset(12, 2)
        if option.note:
            note, label = label.centre(label.width, 58).cut_bottom(24, 0)
            view.text(note, option.note, 17, colour if is_focus else theme.MUTED, Weight.MEDIUM)
        view.text(label, option.label, 23, colour)

    def _choose(self, number: int) -> None:
        self._screen.dismiss()
        self._options[number].action()


class LongMenu(Menu):
    """Any number of options, a page at a time."""

    def draw(self, view: View) -> None:
        corner, rest = draw_back_title(view, self._title)
        self._screen.home_button(view, corner)
        arrows, rest = rest.cut_bottom(theme.BUTTON_HEIGHT)
        cells = self._cells(view, rest)
        first, pages = self._focus - self._focus % len(cells), -(-len(self._options) // len(cells))
        draw_arrows(
            view, arrows, first // len(cells), pages, partial(self._turn, len(cells), pages)
        )
        for number, cell in zip(range(first, len(self._options)), cells, strict=False):
            self._draw_option(view, cell, number, self._options[number])

    def _cells(self, view: View, box: Box) -> list[Box]:
        return box.centre(min(box.width, 640), box.height).rows(8 if view.is_portrait else 4)

    def _turn(self, per_page: int, pages: int, by: int) -> None:
        self._focus = (self._focus // per_page + by) % pages * per_page


class Caution(Menu):
    """Its later answers are costly, so they take a tap. A child's PEEK must not choose them."""

    def peek(self, at_ms: int) -> None: ...
