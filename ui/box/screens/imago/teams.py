"""How Imago's teams are marked."""

from device.games.imago.rules.setup import TEAM_SIDES
from ui.box.widgets.sides import COLOURS, token_art


def team_colour(team: int) -> str:
    return COLOURS[TEAM_SIDES[team]]


def team_token(team: int) -> str:
    return token_art(TEAM_SIDES[team])
