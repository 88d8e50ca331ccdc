"""What is left of a game of Imago."""

from device.games.imago.host import picture_names
from device.games.imago.lights import TEAM_SIDES
from device.games.imago.rules.game import Game, PlayedTurn
from ui.box.screens.imago.teams import player_name, team_colour, team_name
from ui.box.toolkit import theme
from ui.text.imago.wording import outcome_name
from ui.text.summary import Chronicle, Exhibit
from ui.text.translation import _


def chronicle(game: Game) -> Chronicle:
    exhibits = list(map(_exhibit, game.played))
    if game.winner is None:
        result = _("Unfinished, at {red} to {blue}").format(
            red=game.positions[0], blue=game.positions[1]
        )
        return Chronicle(_("Imago"), result, theme.MUTED, exhibits)
    result = _("{team} wins!").format(team=team_name(game.setup, game.winner))
    return Chronicle(_("Imago"), result, team_colour(game.winner), exhibits)


def _exhibit(turn: PlayedTurn) -> Exhibit:
    drawer, side = player_name(turn.team, turn.drawer), TEAM_SIDES[turn.team]
    return Exhibit(turn.term.text, drawer, side, outcome_name(turn.outcome), picture_names(turn))
