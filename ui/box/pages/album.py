"""Revealed drawings with their words, a page of them at a time."""

from collections.abc import Sequence
from functools import partial

from device.games.revealed import RevealedGame
from ui.box.ink.picture import Picture
from ui.box.pages.screen import Screen
from ui.box.pages.slides import Slides
from ui.box.toolkit import theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import Look, tile
from ui.box.toolkit.view import View
from ui.box.widgets.pager import Pager
from ui.text.shortening import shortened
from ui.text.summary import RevealedWord, drawings_of

LONGEST_CAPTION = 34


class Album:
    def __init__(
        self, screen: Screen, revealed: Sequence[RevealedWord], played: RevealedGame
    ) -> None:
        self._screen = screen
        self._revealed = revealed
        self._played = played
        self._pictures: list[Picture] = []  # one for each place on the page
        self.pager = Pager()

    def draw(self, view: View, box: Box) -> None:
        across, down = (2, 3) if view.is_portrait else (4, 2)
        arrows = box
        if len(self._revealed) > across * down:
            arrows, box = box.cut_bottom(56) if view.is_portrait else box.cut_right(64)
        numbers = self.pager.draw(view, arrows, range(len(self._revealed)), across * down)
        self._pictures += [Picture() for _ in numbers[len(self._pictures) :]]
        for number, picture, cell in zip(
            numbers, self._pictures, box.grid(across, down), strict=False
        ):
            tile(view, f"drawing-{number}", cell, partial(self._open, number), Look.CARD)
            words = self._revealed[number].words
            if drawings := drawings_of(self._revealed[number], self._played):
                caption, small = cell.inset(5, 4).cut_bottom(36, 0)
                picture.show(max((drawing.done for drawing in drawings), key=len))
                picture.place(view, small, 1, theme.PAPER)
                lines = (shortened(line, LONGEST_CAPTION) for line in words.splitlines())
                view.text(caption, "\n".join(lines), 17, theme.INK)
            else:
                view.text(cell.inset(8), words, 20, theme.INK)

    def _open(self, number: int) -> None:
        self._screen.show(Slides(self._screen, self._revealed, self._played, number))
