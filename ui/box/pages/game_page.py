"""What the pages of any game have in common."""

from typing import Any, Generic, TypeVar

from device.games.intents import Intent
from device.games.seat import Seat
from ui.box.pages.game_screen import GameScreen
from ui.box.pages.page import Page

Screen = TypeVar("Screen", bound=GameScreen[Any])
AnySeat = TypeVar("AnySeat", bound=Seat[Any, Any, Any])


class GamePage(Page, Generic[Screen, AnySeat]):
    def __init__(self, screen: Screen, seat: AnySeat | None = None) -> None:
        """The page knows what `seat` does. With none, that is the public seat."""
        self.screen = screen
        self.seat: AnySeat = seat or screen.lobby.public

    @property
    def now_ms(self) -> int:
        return self.screen.core.now_ms

    def send(self, intent: Intent, at_ms: int | None = None) -> bool:
        """Return whether the seat carried it out."""
        return self.seat.send(intent, at_ms) is None
