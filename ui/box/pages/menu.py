"""One question with a few answers. PEEK steps through them, so that the buttons alone will do."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ui.box.pages.page import Page
from ui.box.pages.screen import Screen
from ui.box.toolkit import theme
from ui.box.toolkit.buttons import Look, tile
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import draw_back_title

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
            is_focus = number == self._focus
            look = Look.MAIN if is_focus else Look.PLAIN
            colour = tile(view, option.name, row, partial(self._choose, number), look)
            label = row.inset(12, 2)
            if option.note:
                note, label = label.centre(label.width, 58).cut_bottom(24, 0)
                view.text(note, option.note, 17, colour if is_focus else theme.MUTED, Weight.MEDIUM)
            view.text(label, option.label, 23, colour)

    def peek(self, at_ms: int) -> None:
        self._focus = (self._focus + 1) % len(self._options)

    def go(self, at_ms: int) -> None:
        self._choose(self._focus)

    def back(self, at_ms: int) -> None:
        self._screen.dismiss()

    def _choose(self, number: int) -> None:
        self._screen.dismiss()
        self._options[number].action()


class Caution(Menu):
    """Its later answers are costly, so they take a tap. A child's PEEK must not choose them."""

    def peek(self, at_ms: int) -> None: ...
