"""Sentences that more than one of Imago's pages says."""

from device.rules.imago.game import Game
from ui.games.imago.teams import team_name
from ui.translation import _


def look_away(game: Game) -> str:
    return _("Guessers of {team}, look away!").format(team=team_name(game.setup, game.team))


def forbidden() -> str:
    return _("No talking, writing the term or pointing. Nodding is fine.")


def what_is_special(game: Game) -> str:
    if game.is_final:
        return _("The final term: guess it, and you win!")
    return _("Star event! Pick your term, and move twice as far.") if game.is_event else ""
