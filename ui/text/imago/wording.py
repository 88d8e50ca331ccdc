"""How Imago's teams, players, areas and outcomes are written."""

from device.games.imago.rules.game import Game
from device.games.imago.rules.scoring import MULTIPLIERS
from device.games.imago.rules.setup import TEAM_SIDES, Player, Setup
from device.games.imago.seat import PlayerId
from device.pieces.board import Side
from device.pieces.guess_time import Outcome
from device.words.own_words import TYPED_PACK
from ui.text.sides import side_name
from ui.text.translation import _


def team_name(setup: Setup, team: int) -> str:
    name = setup.teams[team].name
    return _("Team {name}").format(name=name) if name else (_("Team Red"), _("Team Blue"))[team]


def player_name(team: int, player: Player) -> str:
    unnamed = _("{side} player {number}")
    return player.name or unnamed.format(side=side_name(TEAM_SIDES[team]), number=player.number)


def look_away(game: Game) -> str:
    return _("Guessers of {team}, look away!").format(team=team_name(game.setup, game.team))


def area_name(area: str) -> str:
    """Return it in its deck's language, unless it is the pack that is typed on the box."""
    return _("Our words") if area == TYPED_PACK else area


def forbidden() -> str:
    return _("No talking, writing the term or pointing. Nodding is fine.")


def what_is_special(game: Game) -> str:
    if game.is_final:
        return _("The final term: guess it, and you win!")
    return _("A star! Pick your term, and move twice as far.") if game.is_event else ""


def outcome_name(outcome: Outcome) -> str:
    names = {
        Outcome.FAST: _("Guessed within 30 s"),
        Outcome.IN_TIME: _("Guessed later, in time"),
        Outcome.MISSED: _("Not guessed"),
        Outcome.FOUL: _("A foul"),
    }
    return names[outcome]


def cheer(game: Game) -> str:
    """Say who has won."""
    if game.winners[1:]:
        return _("A draw: both teams win!")
    return _("{team} wins!").format(team=team_name(game.setup, game.winners[0]))


def speed_name(multiplier: int) -> str:
    return (_("Normal"), _("Double"), _("Triple"))[MULTIPLIERS.index(multiplier)]


def seat_name(setup: Setup, who: PlayerId) -> tuple[str, Side]:
    """Return what that seat is called, and its colour."""
    players = (each for each in setup.teams[who.team].players if each.number == who.number)
    return player_name(who.team, next(players, Player(who.number))), TEAM_SIDES[who.team]
