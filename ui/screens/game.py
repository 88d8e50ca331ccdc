"""What a game gives the box: a card for Home, and a screen."""

from abc import abstractmethod
from typing import NamedTuple

from ui.screens.screen import Screen


class Poster(NamedTuple):
    title: str
    blurb: str
    players: str
    doodle: str
    progress: str  # empty unless a game is under way


class GameScreen(Screen):
    @abstractmethod
    def poster(self) -> Poster: ...

    def enter(self, coming_from: str) -> None:
        self.core.timer.reset(self.core.now_ms)  # or its horn would sound in the game
