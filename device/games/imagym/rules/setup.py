"""What a table settles before a game of Imagym: the sides, the languages and the way to play."""

from enum import Enum

from msgspec import Struct
from msgspec.structs import replace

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


class Way(Enum):
    """Where a round is played."""

    BOX = "on_box"
    MIDDLE = "guess_on_paper"  # drawn on the box
    PAPER = "on_paper"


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
    on_paper: bool = False  # all of it
    guesses_on_paper: bool = False  # even if the drawing is on the box

    @property
    def sides(self) -> list[Side]:
        return [entrant.side for entrant in self.entrants[: self.side_count]]

    @property
    def way(self) -> Way:
        return Way.PAPER if self.on_paper else Way.MIDDLE if self.guesses_on_paper else Way.BOX

    @property
    def types_guesses(self) -> bool:
        return self.way is Way.BOX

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

    def with_entrant(self, changed: Entrant) -> "Setup":
        entrants = (changed if each.side is changed.side else each for each in self.entrants)
        return replace(self, entrants=tuple(entrants))

    def with_way(self, way: Way) -> "Setup":
        return replace(self, on_paper=way is Way.PAPER, guesses_on_paper=way is not Way.BOX)

    def without(self, left_out: Side | None) -> "Setup":
        """Return it with every side playing but that one, or with none, all four."""
        order = sorted(Side, key=lambda side: side is left_out)
        count = len(order) - bool(left_out)
        return replace(self, entrants=tuple(map(self.entrant, order)), side_count=count)
