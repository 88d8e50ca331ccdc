"""Imagym's board: which side has a token on which square, and who has four in a line."""

from collections.abc import Container
from enum import Enum
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

BOARD_SIDE = 8
COLUMN_LETTERS = "ABCDEFGH"
LINE_LENGTH = 4
TOKENS_PER_SIDE = 20

OnTheBoard = Annotated[int, Meta(ge=0, lt=BOARD_SIDE)]


class Side(Enum):
    RED = "red"
    GREEN = "green"
    YELLOW = "yellow"
    BLUE = "blue"


class Square(NamedTuple):
    column: OnTheBoard
    row: OnTheBoard  # 0 is the top

    @property
    def name(self) -> str:
        return f"{COLUMN_LETTERS[self.column]}{self.row + 1}"


SQUARES = tuple(Square(column, row) for row in range(BOARD_SIDE) for column in range(BOARD_SIDE))
_DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))


class Token(NamedTuple):
    side: Side
    square: Square


class Board(Struct, frozen=True):
    tokens: frozenset[Token] = frozenset()

    def toggle(self, token: Token) -> "Board":
        return Board(self.tokens ^ {token})

    def owners(self) -> dict[Square, list[Side]]:
        """Return the sides on each occupied square, in the order of `Side`."""
        owners: dict[Square, list[Side]] = {}
        for side in Side:
            for square in self.squares_of(side):
                owners.setdefault(square, []).append(side)
        return owners

    def empty_squares(self) -> list[Square]:
        occupied = {token.square for token in self.tokens}
        return [square for square in SQUARES if square not in occupied]

    def squares_of(self, side: Side) -> frozenset[Square]:
        return frozenset(token.square for token in self.tokens if token.side is side)

    def tokens_left(self, side: Side) -> int:
        """Return how many it has in hand, which is negative if it has a surplus to take back."""
        return TOKENS_PER_SIDE - len(self.squares_of(side))

    def lines(self) -> dict[Side, frozenset[Square]]:
        """Return the squares of each side's lines of four, for the sides that have any."""
        return {side: found for side in Side if (found := _in_line(self.squares_of(side)))}

    def winners(self) -> list[Side]:
        """Return those of the sides with a line that have most tokens on the board."""
        return self.with_most_tokens(self.lines())

    def with_most_tokens(self, among: Container[Side]) -> list[Side]:
        counts = {side: len(self.squares_of(side)) for side in Side if side in among}
        return [side for side, count in counts.items() if count == max(counts.values())]


def _in_line(squares: frozenset[Square]) -> frozenset[Square]:
    runs = (
        {Square(column + step * across, row + step * down) for step in range(LINE_LENGTH)}
        for column, row in squares
        for across, down in _DIRECTIONS
        if (column + across, row + down) in squares
    )
    return frozenset(square for run in runs if run <= squares for square in run)
