"""What a table settles before a game of Imagym: the sides, the languages and the way to play."""

from enum import Enum

from msgspec import Struct

from device.pieces.board import Side
from device.words.areas import Language
from device.words.packs import Age

SIDE_COUNTS = (3, 4)
LARGEST_SIDE = 2
TIME_LIMITS_S = (0, 60, 90, 120)  # 0 is none


class Glossary(Enum):
    """Where the box translates, when the answers are in the other language."""

    OWN_WORD = "own word"
    WHOLE_BOARD = "whole board"
    OFF = "off"


class Entrant(Struct, frozen=True):
    """One player, or two who make one drawing together."""

    side: Side
    age: Age = Age.YOUNGER
    names: tuple[str, ...] = ("",)


class Setup(Struct, frozen=True):
    entrants: tuple[Entrant, ...] = tuple(map(Entrant, Side))  # all four, even if three play
    side_count: int = len(Side)
    board_language: Language = "en"
    answer_language: Language = "en"
    glossary: Glossary = Glossary.WHOLE_BOARD
    limit_s: int = 0
    on_paper: bool = False

    @property
    def sides(self) -> list[Side]:
        return [entrant.side for entrant in self.entrants[: self.side_count]]

    @property
    def is_sound(self) -> bool:
        """Whether a table could have chosen it."""
        return (
            sorted(entrant.side.value for entrant in self.entrants) == sorted(s.value for s in Side)
            and all(1 <= len(entrant.names) <= LARGEST_SIDE for entrant in self.entrants)
            and self.side_count in SIDE_COUNTS
            and self.limit_s in TIME_LIMITS_S
        )

    @property
    def crosses_languages(self) -> bool:
        return self.board_language != self.answer_language

    def entrant(self, side: Side) -> Entrant:
        return next(entrant for entrant in self.entrants if entrant.side is side)

    def entrants_with(self, changed: Entrant) -> tuple[Entrant, ...]:
        return tuple(changed if e.side is changed.side else e for e in self.entrants)
