"""The board for people who play Imagym with the cardboard. It shows, and does not referee."""

from msgspec import Struct

from device import cues
from device.pieces.board import Board, Side, Square, Token
from device.storage.history import Clear, History
from device.storage.records import TOKEN_BOARD, Records
from drivers.ports import Sound


class Toggle(Struct, frozen=True, tag="toggle"):
    side: Side
    square: Square


class TokenBoard:
    board: Board

    def __init__(self, sound: Sound, store: Records) -> None:
        self._sound = sound
        self.history = History(store, TOKEN_BOARD, Toggle)
        self._replay()

    def toggle(self, side: Side, square: Square) -> None:
        before = self.board
        self.history.add(Toggle(side, square))
        self.board = before.toggle(Token(side, square))
        if len(self.board.tokens) < len(before.tokens):
            self._sound(cues.TOKEN_TAKEN)
        elif square in self.board.lines().get(side, ()):
            self._sound(cues.LINE_OF_FOUR)
        else:
            self._sound(cues.TOKEN_ADDED)

    def clear(self) -> None:
        self.history.add(Clear())
        self._replay()

    def undo(self) -> None:
        self.history.undo()
        self._replay()

    def redo(self) -> None:
        self.history.redo()
        self._replay()

    def _replay(self) -> None:
        self.board = Board()
        for step in self.history.since_clear():
            self.board = self.board.toggle(Token(step.side, step.square))
