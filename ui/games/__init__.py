"""The games, each in a folder of its own. This is the one place that names them."""

from ui.games.imago.screen import ImagoScreen
from ui.games.imagym.screen import ImagymScreen
from ui.screens.game import GameScreen

GAMES: dict[str, type[GameScreen]] = {"imago": ImagoScreen, "imagym": ImagymScreen}
