"""How a game shows on Home and in the gallery. It needs none of the game's pages."""

from typing import NamedTuple

from device.core import Core
from device.games.registry import part_of


class Poster(NamedTuple):
    title: str
    blurb: str
    players: tuple[int, int]  # fewest and most
    doodle: str
    progress: str  # empty unless a game is under way


def poster_of(core: Core, kind: str) -> Poster:
    poster: Poster = part_of(kind, "ui.box.screens.{}.poster", "poster")(core.table.lobbies[kind])
    return poster
