"""Packs of words. Players' own are stored as they stand here."""

from enum import Enum

from msgspec import Struct

from device.rules.board import SQUARES, Square
from device.words.areas import Area, Language

LEVELS = (1, 2, 3, 4)


class Term(Struct, frozen=True, omit_defaults=True, gc=False):
    text: str
    area: Area | None = None  # with none, it may fill any place on a card
    category: str = ""  # what the player filed it under, if that is not one of the areas


class Deck(Struct, frozen=True, tag="imago"):
    terms: tuple[Term, ...]


class Age(Enum):
    YOUNGER = "7-9"  # large print
    OLDER = "10+"


class BoardWord(Struct, frozen=True):
    square: Square
    level: int
    age: Age
    en: str
    fr: str
    article: str = ""  # the French one

    def spelt(self, language: Language) -> str:
        return self.en if language == "en" else self.fr

    def lead_in(self, language: Language) -> str:
        """What stands before the word for a learner: "la " or "l’"."""
        if language == "en" or not self.article:
            return ""
        return f"{self.article[:-1]}’" if self.article.endswith("'") else f"{self.article} "


class WordBoard(Struct, frozen=True, tag="imagym"):
    words: tuple[BoardWord, ...]  # one for each of PLACES, in that order


Pack = Deck | WordBoard

PLACES = tuple(
    (square, level, age) for square in sorted(SQUARES) for level in LEVELS for age in Age
)
