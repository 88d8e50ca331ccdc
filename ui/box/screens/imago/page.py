"""What Imago's pages have in common."""

from device.games.imago.host import Host
from device.games.imago.rules.game import Game, Turn
from device.games.imago.rules.moves import Move
from ui.box.pages.game_page import GamePage
from ui.box.pages.game_screen import GameScreen

ImagoScreen = GameScreen[Host]


class ImagoPage(GamePage[Host, Game, Move]):
    @property
    def turn(self) -> Turn:
        turn = self.game.turn
        assert turn, "only the pages of a turn ask"
        return turn

    def back(self, at_ms: int) -> None:
        self.screen.go_back()
