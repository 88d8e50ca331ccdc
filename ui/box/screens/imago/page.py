"""What Imago's pages have in common."""

from device.games.imago.lobby import ImagoLobby
from device.games.imago.rules.game import Game, Turn
from device.games.imago.seat import ImagoSeat
from ui.box.pages.game_page import GamePage
from ui.box.pages.game_screen import GameScreen

ImagoScreen = GameScreen[ImagoLobby]


class ImagoPage(GamePage[ImagoScreen, ImagoSeat]):
    @property
    def game(self) -> Game:
        return self.seat.game

    @property
    def turn(self) -> Turn:
        turn = self.game.turn
        assert turn, "only the pages of a turn ask"
        return turn

    def back(self, at_ms: int) -> None:
        self.screen.go_back()
