"""Shows a long list a page at a time."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from ui.toolkit import icons, theme
from ui.toolkit.box import Box
from ui.toolkit.fonts import Weight
from ui.toolkit.view import View
from ui.toolkit.widgets import button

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
        if count > 1:
            earlier, place, later = box.along(3, 4)
            button(view, "earlier", earlier, partial(self.turn, -1), symbol=icons.PREVIOUS)
            view.text(place, f"{self._number + 1}/{count}", 19, theme.MUTED, Weight.MEDIUM)
            button(view, "later", later, self.turn, symbol=icons.NEXT)
        return items[self._number * per_page : (self._number + 1) * per_page]
