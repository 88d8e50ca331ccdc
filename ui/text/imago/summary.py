"""What is left of a game of Imago."""

from device.games.imago.host import picture_names
from device.games.imago.rules.game import Game, PlayedTurn
from device.games.imago.rules.setup import TEAM_SIDES
from ui.text.imago.wording import outcome_name, player_name, team_name
from ui.text.summary import GameSummary, RevealedWord
from ui.text.translation import _


def summarise(game: Game) -> GameSummary:
    revealed = list(map(_word, game.played))
    if game.winner is None:
        result = _("Unfinished, at {red} to {blue}").format(
            red=game.positions[0], blue=game.positions[1]
        )
        return GameSummary(_("Imago"), result, [], revealed)
    result = _("{team} wins!").format(team=team_name(game.setup, game.winner))
    return GameSummary(_("Imago"), result, [TEAM_SIDES[game.winner]], revealed)


def _word(turn: PlayedTurn) -> RevealedWord:
    drawer, side = player_name(turn.team, turn.drawer), TEAM_SIDES[turn.team]
    return RevealedWord(
        turn.term.text, drawer, side, outcome_name(turn.outcome), picture_names(turn)
    )
