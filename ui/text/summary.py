"""What is left of a game: its result and its revealed drawings, in the words of the interface."""

from collections.abc import Callable
from typing import NamedTuple

from device.pieces.board import Side
from device.storage.drawing import Drawing


class RevealedWord(NamedTuple):
    words: str
    drawer: str
    side: Side
    outcome: str
    names: tuple[str, ...]  # of its drawings, any of which may be blank


class GameSummary(NamedTuple):
    title: str
    result: str
    winners: list[Side]  # none while it is unfinished
    revealed: list[RevealedWord]


OpenDrawing = Callable[[str], Drawing]


def drawings_of(word: RevealedWord, open_drawing: OpenDrawing) -> list[Drawing]:
    return [drawing for drawing in map(open_drawing, word.names) if drawing.since_clear()]
