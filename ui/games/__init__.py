"""The games, each in a folder of its own. This is the one place that names them."""

from typing import Any

from ui.games.imago.screen import Imago
from ui.games.imagym.screen import Imagym
from ui.screens.game import GameScreen

GAMES: dict[str, type[GameScreen[Any]]] = {"imago": Imago, "imagym": Imagym}
