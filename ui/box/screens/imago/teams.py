"""How Imago's teams and players are named and marked."""

from device.games.imago.lights import TEAM_SIDES
from device.games.imago.rules.setup import Player, Setup
from ui.box.widgets.sides import COLOURS, token_art
from ui.text.sides import side_name
from ui.text.translation import _


def team_name(setup: Setup, team: int) -> str:
    name = setup.teams[team].name
    return _("Team {name}").format(name=name) if name else (_("Team Red"), _("Team Blue"))[team]


def player_name(team: int, player: Player) -> str:
    unnamed = _("{side} player {number}")
    return player.name or unnamed.format(side=side_name(TEAM_SIDES[team]), number=player.number)


def team_colour(team: int) -> str:
    return COLOURS[TEAM_SIDES[team]]


def team_token(team: int) -> str:
    return token_art(TEAM_SIDES[team])
