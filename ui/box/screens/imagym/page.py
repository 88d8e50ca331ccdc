"""What Imagym's screen and pages have in common."""

from collections.abc import Callable

from device.core import Core
from device.games.imagym.lobby import ImagymLobby
from device.games.imagym.rules.game import BEFORE_THE_REVEAL, Game
from device.games.imagym.rules.round import Hand
from device.games.imagym.seat import ImagymSeat
from device.pieces.board import Side
from ui.box.pages.game_page import GamePage
from ui.box.pages.game_screen import GameScreen
from ui.box.screens.imagym.facing import Facing
from ui.text.imagym.wording import entrant_name


class ImagymScreen(GameScreen[ImagymLobby]):
    def __init__(self, core: Core, open_screen: Callable[[str], None], lobby: ImagymLobby) -> None:
        super().__init__(core, open_screen, lobby)
        self.facing = Facing(core.store)
        self.lit_side: Side | None = None  # whose tokens alone are on the LEDs


class ImagymPage(GamePage[ImagymScreen, ImagymSeat]):
    @property
    def game(self) -> Game:
        return self.seat.game

    def name(self, side: Side) -> str:
        return entrant_name(self.game.setup, side)

    def go(self, at_ms: int) -> None:
        """Go on, unless the page has only just come: children press twice, and slowly."""
        if not self.has_just_come(at_ms):
            self.go_on()

    def go_on(self) -> None: ...

    def back(self, at_ms: int) -> None:
        if self.screen.base_page() is self:
            self.screen.show_menu()
        else:
            self.screen.dismiss()


class SidePage(ImagymPage):
    """A private page at one side's seat. It stays until that side's own part has changed."""

    is_private = True

    def __init__(self, screen: ImagymScreen, side: Side) -> None:
        super().__init__(screen, screen.lobby.seat(side))
        self.side = side
        self._opened_at = self._part()

    @property
    def hand(self) -> Hand:
        return self.game.round.hand(self.side)

    def lasts(self, *, has_step_changed: bool) -> bool:
        return self._part() == self._opened_at

    def _part(self) -> object:
        if self.screen.lobby.is_setting_up or not self.seat.side:
            return None
        hand, is_open = self.hand, self.game.step in BEFORE_THE_REVEAL
        lobby = self.screen.lobby
        return (
            lobby.key,
            lobby.place_of(self.side),
            is_open,
            hand.deal,
            hand.is_ready,
            hand.is_locked,
        )
