"""What is left of a game: its result and its revealed drawings, in the words of the interface."""

from typing import NamedTuple

from device.games.registry import part_of
from device.games.revealed import RevealedDrawing, RevealedGame
from device.pieces.board import Side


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


def summarise(played: RevealedGame) -> GameSummary:
    summary: GameSummary = part_of(played.kind, "ui.text.{}.summary", "summarise")(played.game)
    return summary


def drawings_of(word: RevealedWord, played: RevealedGame) -> list[RevealedDrawing]:
    """Return those of the word's drawings that are not blank."""
    return [drawing for drawing in map(played.drawing, word.names) if drawing.since_clear()]
