"""What Imago's pages have in common."""

from typing import TYPE_CHECKING

from device.rules.imago.game import Game, Turn
from device.rules.imago.moves import Move
from ui.pages.page import Page

if TYPE_CHECKING:
    from ui.games.imago.screen import ImagoScreen


class ImagoPage(Page):
    def __init__(self, screen: "ImagoScreen") -> None:
        self.screen = screen
        self.host = screen.host

    @property
    def game(self) -> Game:
        """What the whole table may know."""
        return self.host.public

    @property
    def turn(self) -> Turn:
        turn = self.game.turn
        assert turn, "only the pages of a turn ask"
        return turn

    @property
    def now_ms(self) -> int:
        return self.screen.core.now_ms

    def play(self, move: Move) -> bool:
        return self.host.play(move, self.now_ms)

    def back(self, at_ms: int) -> None:
        self.screen.go_back()
