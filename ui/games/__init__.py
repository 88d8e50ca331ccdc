"""The games, each in a folder of its own. This is the one place that names them."""

from ui.games.imago.screen import ImagoScreen
from ui.screens.game import GameScreen

GAMES: dict[str, type[GameScreen]] = {"imago": ImagoScreen}
