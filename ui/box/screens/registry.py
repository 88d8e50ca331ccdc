"""The games, each in a folder of its own. This is the one place that names them."""

from typing import Any

from ui.box.pages.game_screen import GameScreen
from ui.box.screens.imago.screen import Imago
from ui.box.screens.imagym.screen import Imagym

GAMES: dict[str, type[GameScreen[Any]]] = {"imago": Imago, "imagym": Imagym}
