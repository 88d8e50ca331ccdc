"""What is left of a game of Imago."""

from device.games.imago.rules.game import Game, PlayedTurn, picture_names
from device.games.imago.rules.setup import TEAM_SIDES
from ui.text.imago.wording import cheer, outcome_name, player_name
from ui.text.summary import GameSummary, RevealedWord
from ui.text.translation import _


def summarise(game: Game) -> GameSummary:
    revealed = list(map(_revealed_word, game.played))
    if not game.winners:
        result = _("Unfinished, at {red} to {blue}").format(
            red=game.positions[0], blue=game.positions[1]
        )
        return GameSummary(_("Imago"), result, [], revealed)
    return GameSummary(_("Imago"), cheer(game), [TEAM_SIDES[n] for n in game.winners], revealed)


def _revealed_word(turn: PlayedTurn) -> RevealedWord:
    drawer, side = player_name(turn.team, turn.drawer), TEAM_SIDES[turn.team]
    return RevealedWord(
        turn.term.text, drawer, side, outcome_name(turn.outcome), picture_names(turn)
    )
