"""The one place that names the games. Each has a folder of its name in every layer."""

from importlib import import_module
from typing import Any

GAMES = ("imago", "imagym")
OPEN_GAME = "box.game"  # the setting that names the game on the screen
CRASHES_TO_SET_ASIDE = 3  # in a row; one more, and the games that were not on the screen go too


def part_of(kind: str, module: str, name: str) -> Any:
    """Return what a game has under `name` in `module`, whose `{}` stands for the game's folder."""
    return getattr(import_module(module.format(kind)), name)
