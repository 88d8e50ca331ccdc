"""Searching the board. It is narrowed only by what everyone knows."""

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

    def by_letter(self) -> dict[str, list[Found]]:
        """Return the words from A to Z. After those of a letter come other names with it."""
        letters: dict[str, list[Found]] = {}
        for key, word in self.words.items():
            letters.setdefault(key[:1], []).append(self._found(word))
        initials = {word: key[:1] for key, word in self.words.items()}
        for key, name, word in self._lexicon.named(self.words, self._language):
            if key[:1].isalpha() and key[:1] != initials[word]:
                found = Found(word, name, _("see {word}").format(word=word.spelt(self._language)))
                letters.setdefault(key[:1], []).append(found)
        return dict(sorted(letters.items()))

    def on(self, square: Square | None) -> list[Found]:
        words = (word for word in self.words.values() if word.square == square)
        return list(map(self._found, sorted(words, key=lambda word: word.level)))

    def matching(self, typed: str) -> list[Found]:
        return list(map(self._found, self._lexicon.suggest(typed, self.words, self._language)))

    def _found(self, word: BoardWord) -> Found:
        return Found(word, *entry(word, self._setup))


def ages_in(setup: Setup) -> list[Age]:
    return [age for age in Age if any(setup.entrant(side).age is age for side in setup.sides)]
