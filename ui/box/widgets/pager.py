"""Shows a long list a page at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import button
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View

Item = TypeVar("Item")


class Pager:
    def __init__(self) -> None:
        self._number = 0

    def turn(self, pages: int = 1) -> None:
        self._number += pages

    def draw(self, view: View, box: Box, items: Sequence[Item], per_page: int) -> Sequence[Item]:
        """Put arrows in `box` if they are needed, and return this page's items."""
        count = max(-(-len(items) // per_page), 1)
        self._number %= count
        draw_arrows(view, box, self._number, count, self.turn)
        return items[self._number * per_page : (self._number + 1) * per_page]


def draw_arrows(
    view: View, box: Box, number: int, count: int, turn: Callable[[int], object]
) -> None:
    """Draw the ways to the other pages, if there are any. `number` counts from 0."""
    if count > 1:
        earlier, place, later = box.along(3, 4)
        button(view, "earlier", earlier, partial(turn, -1), symbol=icons.PREVIOUS)
        view.text(place, f"{number + 1}/{count}", 19, theme.MUTED, Weight.MEDIUM)
        button(view, "later", later, partial(turn, 1), symbol=icons.NEXT)
