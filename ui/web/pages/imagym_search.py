"""Searching the board on a phone, from A to Z or by square."""

from collections.abc import Callable
from functools import partial

from device.games.imagym.seat import ImagymSeat
from device.pieces.board import SQUARES, Square
from device.words.packs import Age, BoardWord
from ui.text.imagym.search import BoardSearch
from ui.text.translation import _
from ui.web.blocks import Board, Button, Buttons, Card, Cell, Look, Picture
from ui.web.builder import PageBuilder

Errand = tuple[Card, Callable[[BoardWord], None]]
"""A search for one guess: its picture, and what takes the word."""


def show_search(
    under: PageBuilder, seat: ImagymSeat, ages: list[Age], errand: Errand | None
) -> None:
    under.show(Search(under, seat, ages, errand).build)


class Search:
    def __init__(
        self, under: PageBuilder, seat: ImagymSeat, ages: list[Age], errand: Errand | None
    ) -> None:
        self._errand, self._drawings = errand, dict(under.drawings)
        self._owners = seat.game.board.owners()
        self._searches = [BoardSearch(seat, age) for age in ages]
        self._letters = sorted({letter for each in self._searches for letter in each.letters})
        self._chosen: str | Square = self._letters[0]

    def build(self, page: PageBuilder) -> None:
        if self._errand:
            page.drawings |= self._drawings
            page.add(Picture(self._errand[0], is_small=True))
        page.offer("back", _("Back"), partial(page.show, None))
        if isinstance(chosen := self._chosen, Square):
            found = [each for search in self._searches for each in search.on(chosen)]
            page.offer("mode", _("A to Z"), partial(self._choose, self._letters[0]))
        else:
            found = [each for search in self._searches for each in search.under(chosen)]
            page.add(Buttons([self._key(page, letter) for letter in self._letters], "keys"))
            empty = next(square for square in SQUARES if square not in self._owners)
            page.offer("mode", _("By square"), partial(self._choose, empty))
        words = [
            page.button(
                f"word-{n}", label, self._errand and partial(self._take, page, word), note=note
            )
            for n, (word, label, note) in enumerate(found)
        ]
        page.add(Buttons(words, "grid"))
        if isinstance(chosen, Square):  # below its words, which a small phone would otherwise hide
            page.add(Board([self._cell(page, square) for square in SQUARES], []))

    def _key(self, page: PageBuilder, letter: str) -> Button:
        look: Look = "chosen" if letter == self._chosen else "plain"
        return page.button(f"letter-{letter}", letter.upper(), partial(self._choose, letter), look)

    def _cell(self, page: PageBuilder, square: Square) -> Cell:
        choose = None if square in self._owners else partial(self._choose, square)
        name = page.act(square.name, choose)
        return Cell(square.name, self._owners.get(square, []), name, square == self._chosen)

    def _choose(self, chosen: str | Square) -> None:
        self._chosen = chosen

    def _take(self, page: PageBuilder, word: BoardWord) -> None:
        page.show(None)
        if self._errand:
            self._errand[1](word)
