"""Searching the board in private, from A to Z or by square."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from device.pieces.board import Side, Square
from device.words.packs import Age, BoardWord
from drivers.values import Button
from ui.box.screens.imagym.drawing_cards import DrawingCards
from ui.box.screens.imagym.page import ImagymPage, ImagymScreen, SidePage
from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import Look, button, chip, tile
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.board import draw_board, split_off_board
from ui.box.widgets.frame import CORNER_WIDTH
from ui.box.widgets.pager import Pager
from ui.box.widgets.setting import following
from ui.text.imagym.search import BoardSearch, Found
from ui.text.imagym.wording import age_name
from ui.text.translation import _

KEY = theme.SMALLEST_TARGET + 1


class Errand(NamedTuple):
    """A search for one guess."""

    page: SidePage
    drawer: Side
    take: Callable[[BoardWord], None]


class Search(ImagymPage):
    is_private = True

    def __init__(
        self,
        screen: ImagymScreen,
        ages: Sequence[Age],
        errand: Errand | None = None,
        typed: str = "",
    ) -> None:
        """With `typed`, it opens on the words that match that."""
        super().__init__(screen, errand.page.seat if errand else None)
        self._ages, self._errand = ages, errand
        self._drawings = DrawingCards(self.seat)
        self._is_by_square = False
        self._square: Square | None = None
        self._choose_age(ages[0])
        if typed:
            self._list("", self._search.matching(typed))

    def lasts(self, *, has_step_changed: bool) -> bool:
        lasts = self._errand.page.lasts if self._errand else super().lasts
        return lasts(has_step_changed=has_step_changed)

    def draw(self, view: View) -> None:
        if self._is_by_square:
            self._draw_by_square(view)
        else:
            self._draw_by_letter(view)

    def go(self, at_ms: int) -> None:
        self.screen.dismiss()

    def peek(self, at_ms: int) -> None:
        self._pager.turn()

    def _draw_by_letter(self, view: View) -> None:
        header, rest = view.area.cut_top(KEY, 6)
        self._draw_header(view, header)
        letters = self._search.letters
        across = int(rest.width // (KEY + 3))
        down = max(-(-len(letters) // across), 1)
        keys, rest = rest.cut_top(down * (KEY + 3) - 3)
        for letter, cell in zip(letters, keys.grid(across, down, 3), strict=False):
            choose = partial(self._choose_letter, letter)
            chip(
                view,
                f"letter-{letter}",
                cell,
                choose,
                letter.upper(),
                is_chosen=letter == self._letter,
            )
        arrows, rest = rest.cut_bottom(KEY) if view.is_portrait else rest.cut_right(KEY + 6)
        across = 2 if view.is_portrait else 4
        if self._errand:
            picture, rest = rest.cut_top(128) if view.is_portrait else rest.cut_left(200)
            self._drawings.draw_alone(view, picture, self._errand.drawer)
            across = min(across, 3)
        cells = rest.grid(across, max(int(rest.height // (KEY + 8)), 1), 4)
        self._draw_words(view, cells, self._pager.draw(view, arrows, self._listed, len(cells)))

    def _draw_by_square(self, view: View) -> None:
        header, board, panel = split_off_board(view, KEY)
        self._draw_header(view, header)
        empty = self.game.board.empty_squares()
        ringed = {self._square: theme.AMBER} if self._square else {}
        draw_board(view, board, self.game.board, self._choose_square, offered=empty, ringed=ringed)
        words, is_grid = self._search.on(self._square), view.is_portrait
        if self._errand:
            picture, panel = panel.columns(2) if view.is_portrait else panel.rows(2)
            self._drawings.draw_alone(view, picture, self._errand.drawer)
            is_grid = not view.is_portrait
        self._draw_words(view, panel.grid(2, 2, 4) if is_grid else panel.rows(4, 4), words)
        if not words:
            view.text(
                panel.inset(12), _("Tap a square to see its words."), 21, theme.MUTED, Weight.MEDIUM
            )

    def _draw_header(self, view: View, box: Box) -> None:
        back, rest = box.cut_left(CORNER_WIDTH, 4)
        button(view, "back", back, Button.BACK, symbol=icons.PREVIOUS)
        age, mode = rest.columns(2, 4)
        change = partial(self._choose_age, following(self._age, self._ages))
        if self._ages[1:]:
            button(view, "age", age, change, label=age_name(self._age), size=19)
        else:
            view.text(age, _("Possible words"), 19, theme.MUTED, Weight.MEDIUM)
        label = _("A to Z") if self._is_by_square else _("By square")
        button(view, "mode", mode, self._switch, label=label, size=19)

    def _draw_words(self, view: View, cells: list[Box], words: Sequence[Found]) -> None:
        for number, (found, cell) in enumerate(zip(words, cells, strict=False)):
            if self._errand:
                take = partial(self._take, self._errand, found.word)
                tile(view, f"word-{number}", cell, take, Look.CARD)
            else:
                view.plate(cell, theme.PAPER)
            line = cell.inset(6, 3)
            if found.note:
                note, line = line.cut_bottom(0.44 * line.height, 0)
                view.text(note, found.note, 16, theme.FAINT_INK, Weight.MEDIUM)
            view.text(line, found.label, 18 if found.note else 20, theme.INK)

    def _switch(self) -> None:
        self._is_by_square = not self._is_by_square

    def _choose_age(self, age: Age) -> None:
        self._age, self._search = age, BoardSearch(self.seat, age)
        self._choose_letter(self._search.letters[0])

    def _choose_letter(self, letter: str) -> None:
        self._list(letter, self._search.under(letter))

    def _list(self, letter: str, words: Sequence[Found]) -> None:
        self._letter, self._listed, self._pager = letter, words, Pager()

    def _choose_square(self, square: Square) -> None:
        self._square = square

    def _take(self, errand: Errand, word: BoardWord) -> None:
        self.screen.dismiss()
        errand.take(word)
