"""Imagym's two decks. They are handed their chance, as a function that shuffles a list."""

from collections.abc import Callable, Collection
from typing import Any

from device.pieces.board import Board, Square
from device.words.packs import LEVELS

CARDS_PER_LEVEL = 4

Shuffle = Callable[[list[Any]], None]
Pile = tuple[Square, ...]
"""The indicator cards that are still to be taken, the top one first."""


def take_square(
    pile: Pile, board: Board, dealt: Collection[Square], shuffle: Shuffle
) -> tuple[Square | None, Pile]:
    """Return the next empty square, and the rest of the pile.

    `dealt` are this round's squares so far. None means that no other square is empty.
    """
    empty = board.empty_squares()
    for index, square in enumerate(pile):
        if square in empty:
            return square, pile[index + 1 :]
    empty = [square for square in empty if square not in dealt]
    shuffle(empty)
    return (empty[0], tuple(empty[1:])) if empty else (None, ())


def take_levels(count: int, shuffle: Shuffle) -> list[int]:
    """Return that many levels from the whole deck, to which they go back after each round."""
    cards = list(LEVELS) * CARDS_PER_LEVEL
    shuffle(cards)
    return cards[:count]
