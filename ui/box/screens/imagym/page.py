"""What Imagym's pages have in common."""

from device.games.imagym.host import Host
from device.games.imagym.rules.game import Game
from device.games.imagym.rules.moves import Move
from device.pieces.board import Side
from ui.box.pages.game_page import GamePage
from ui.box.pages.game_screen import GameScreen
from ui.text.imagym.wording import entrant_name

ImagymScreen = GameScreen[Host]


class ImagymPage(GamePage[Host, Game, Move]):
    def name(self, side: Side) -> str:
        return entrant_name(self.game.setup, side)

    def go(self, at_ms: int) -> None:
        """Children press twice, and slowly."""
        if not self.has_just_come(at_ms):
            self.go_on()

    def go_on(self) -> None: ...

    def back(self, at_ms: int) -> None:
        if self.screen.base_page() is self:
            self.screen.show_menu()
        else:
            self.screen.dismiss()
