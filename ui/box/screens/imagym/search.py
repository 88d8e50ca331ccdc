"""Searching the board in private. It is narrowed only by what everyone knows."""

from collections.abc import Callable, Sequence
from functools import partial

from device.pieces.board import Square
from device.words.packs import Age, BoardWord
from drivers.values import Button
from ui.box.screens.imagym.page import ImagymPage, ImagymScreen
from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import Look, button, chip, tile
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.board import draw_board, split_off_board
from ui.box.widgets.frame import CORNER_WIDTH
from ui.box.widgets.pager import Pager
from ui.box.widgets.setting import following
from ui.text.imagym.wording import age_name, entry
from ui.text.translation import _

KEY = theme.SMALLEST_TARGET + 1


class Search(ImagymPage):
    is_private = True

    def __init__(
        self,
        screen: ImagymScreen,
        ages: Sequence[Age],
        take: Callable[[BoardWord], None] | None = None,
        typed: str = "",
    ) -> None:
        """With `typed`, it opens on the words that match that."""
        super().__init__(screen)
        self._ages = ages
        self._take = take
        self._is_by_square = False
        self._square: Square | None = None
        self._choose_age(ages[0])
        if typed:
            self._list(
                "", self.host.lexicon.suggest(typed, self._words, self.game.setup.board_language)
            )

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
        letters = list(dict.fromkeys(key[:1] for key in self._words))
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
        cells = rest.grid(2 if view.is_portrait else 4, max(int(rest.height // (KEY + 8)), 1), 4)
        self._draw_words(view, cells, self._pager.draw(view, arrows, self._listed, len(cells)))

    def _draw_by_square(self, view: View) -> None:
        header, board, panel = split_off_board(view, KEY)
        self._draw_header(view, header)
        empty = self.game.board.empty_squares()
        ringed = {self._square: theme.AMBER} if self._square else {}
        draw_board(view, board, self.game.board, self._choose_square, offered=empty, ringed=ringed)
        words = sorted(
            (w for w in self._words.values() if w.square == self._square), key=lambda w: w.level
        )
        self._draw_words(view, panel.grid(2, 2) if view.is_portrait else panel.rows(4), words)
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

    def _draw_words(self, view: View, cells: list[Box], words: Sequence[BoardWord]) -> None:
        for number, (word, cell) in enumerate(zip(words, cells, strict=False)):
            if self._take:
                tile(view, f"word-{number}", cell, partial(self._choose_word, word), Look.CARD)
            else:
                view.plate(cell, theme.PAPER)
            written, translated = entry(word, self.game.setup)
            line = cell.inset(6, 3)
            if translated:
                note, line = line.cut_bottom(0.44 * line.height, 0)
                view.text(note, translated, 16, theme.FAINT_INK, Weight.MEDIUM)
            view.text(line, written, 18 if translated else 20, theme.INK)

    def _switch(self) -> None:
        self._is_by_square = not self._is_by_square

    def _choose_age(self, age: Age) -> None:
        game = self.game
        self._age = age
        self._words = self.host.lexicon.possible(
            game.setup.board_language, age, game.board.owners()
        )
        self._choose_letter(next(iter(self._words))[:1])

    def _choose_letter(self, letter: str) -> None:
        self._list(letter, [word for key, word in self._words.items() if key[:1] == letter])

    def _list(self, letter: str, words: Sequence[BoardWord]) -> None:
        self._letter, self._listed, self._pager = letter, words, Pager()

    def _choose_square(self, square: Square) -> None:
        self._square = square

    def _choose_word(self, word: BoardWord) -> None:
        assert self._take
        self.screen.dismiss()
        self._take(word)
