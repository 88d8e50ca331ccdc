"""What Imagym's pages have in common."""

from typing import TYPE_CHECKING

from device.rules.board import Side
from device.rules.imagym.game import Game
from device.rules.imagym.moves import Move
from ui.games.imagym.wording import entrant_name
from ui.pages.page import Page

if TYPE_CHECKING:
    from ui.games.imagym.screen import ImagymScreen


class ImagymPage(Page):
    def __init__(self, screen: "ImagymScreen") -> None:
        self.screen = screen
        self.host = screen.host

    @property
    def game(self) -> Game:
        """What the whole table may know."""
        return self.host.public

    def name(self, side: Side) -> str:
        return entrant_name(self.game.setup, side)

    def play(self, move: Move) -> bool:
        return self.host.play(move, self.screen.core.now_ms)

    def allows(self, move: Move) -> bool:
        return self.host.allows(move, self.screen.core.now_ms)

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
