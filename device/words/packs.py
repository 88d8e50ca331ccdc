"""Packs of words. Players' own are stored as they stand here."""

from enum import Enum
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from device.pieces.board import SQUARES, Square
from device.words.areas import Area, Language

LEVELS = (1, 2, 3, 4)
LONGEST_TERM = 60
LONGEST_WORD = 30  # more would be too small to read on the printed board

Words = Annotated[str, Meta(min_length=1)]


class Term(Struct, frozen=True, omit_defaults=True, gc=False):
    text: Words
    area: Area | None = None  # with none, it may fill any place on a card
    category: str = ""  # what the player filed it under, if that is not one of the areas


class Deck(Struct, frozen=True, tag="imago"):
    terms: Annotated[tuple[Term, ...], Meta(min_length=1)]


class Age(Enum):
    YOUNGER = "7-9"  # large print
    OLDER = "10+"


class OtherNames(NamedTuple):
    """The other names of one word, in one language."""

    same: tuple[str, ...] = ()  # everyday names for the same thing
    near: tuple[str, ...] = ()  # for the table to decide


class BoardWord(Struct, frozen=True, omit_defaults=True):
    square: Square
    level: Annotated[int, Meta(ge=LEVELS[0], le=LEVELS[-1])]
    age: Age
    en: Words
    fr: Words
    article: str = ""  # the French one
    also_en: tuple[str, ...] = ()  # the other names that a player's own board gives it
    also_fr: tuple[str, ...] = ()

    def spelt(self, language: Language) -> str:
        return self.en if language == "en" else self.fr

    def also(self, language: Language) -> tuple[str, ...]:
        return self.also_en if language == "en" else self.also_fr

    def lead_in(self, language: Language) -> str:
        """Return what stands before the word for a learner: "la " or "l’"."""
        if language == "en" or not self.article:
            return ""
        return f"{self.article[:-1]}’" if self.article.endswith("'") else f"{self.article} "


class WordBoard(Struct, frozen=True, tag="imagym"):
    words: tuple[BoardWord, ...]  # one for each of PLACES, in that order

    @property
    def is_sound(self) -> bool:
        return {(word.square, word.level, word.age) for word in self.words} == set(PLACES)


Pack = Deck | WordBoard

PLACES = tuple(
    (square, level, age) for square in sorted(SQUARES) for level in LEVELS for age in Age
)
