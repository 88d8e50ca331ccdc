"""What the pages of any game have in common."""

from typing import Generic, TypeVar

from ui.box.pages.game_screen import GameScreen, Host
from ui.box.pages.page import Page

Game = TypeVar("Game")
Move = TypeVar("Move")


class GamePage(Page, Generic[Host, Game, Move]):
    def __init__(self, screen: GameScreen[Host]) -> None:
        self.screen = screen
        self.host = screen.host

    @property
    def game(self) -> Game:
        """What the whole table may know."""
        game: Game = self.host.public
        return game

    @property
    def now_ms(self) -> int:
        return self.screen.core.now_ms

    def play(self, move: Move) -> bool:
        return self.host.play(move, self.now_ms)

    def allows(self, move: Move) -> bool:
        return self.host.allows(move, self.now_ms)
