"""Searching the board. It is narrowed only by what everyone knows."""

from functools import cached_property
from typing import NamedTuple

from device.games.imagym.rules.setup import Setup
from device.games.imagym.seat import ImagymSeat
from device.pieces.board import Square
from device.words.packs import Age, BoardWord
from ui.text.imagym.wording import entry
from ui.text.translation import _


class Found(NamedTuple):
    word: BoardWord
    label: str
    note: str  # its translation if the glossary is open, or the word that the label stands for


class BoardSearch:
    """A search over the words that a drawer of one age could have been dealt."""

    def __init__(self, seat: ImagymSeat, age: Age) -> None:
        self._setup, self._lexicon = seat.game.setup, seat.lexicon
        self._language = self._setup.board_language
        self.words = self._lexicon.possible(self._language, age, seat.game.board.owners())

    @cached_property
    def letters(self) -> list[str]:
        """Those that a word or another name of one begins with, from A to Z."""
        index = self._lexicon.cross_references[self._language].items()
        others = {first for first, names in index if any(key in self.words for _name, key in names)}
        return sorted({key[:1] for key in self.words} | others)

    def under(self, letter: str) -> list[Found]:
        """Return the words with that letter, and then other names with it."""
        found = [self._found(word) for key, word in self.words.items() if key[:1] == letter]
        for name, key in self._lexicon.cross_references[self._language].get(letter, ()):
            if word := self.words.get(key):
                note = _("see {word}").format(word=word.spelt(self._language))
                found.append(Found(word, name, note))
        return found

    def on(self, square: Square | None) -> list[Found]:
        words = (word for word in self.words.values() if word.square == square)
        return list(map(self._found, sorted(words, key=lambda word: word.level)))

    def matching(self, typed: str) -> list[Found]:
        return list(map(self._found, self._lexicon.suggest(typed, self.words, self._language)))

    def _found(self, word: BoardWord) -> Found:
        return Found(word, *entry(word, self._setup))


def ages_in(setup: Setup) -> list[Age]:
    return [age for age in Age if any(setup.entrant(side).age is age for side in setup.sides)]
