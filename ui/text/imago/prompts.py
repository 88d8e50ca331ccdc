"""What to say at each step of Imago, from a seat's view of the game."""

from device.games.imago.rules.game import Game, PlayedTurn, Step
from device.games.imago.rules.scoring import EVENT_FACTOR, GOAL
from device.games.imago.rules.setup import TEAM_SIDES
from device.pieces.guess_time import Outcome
from ui.text.imago.wording import (
    cheer,
    forbidden,
    look_away,
    outcome_name,
    player_name,
    team_name,
    what_is_special,
)
from ui.text.prompt import Prompt
from ui.text.translation import _, ngettext


def opening(game: Game, *, is_tumbling: bool) -> Prompt:
    """Return the prompt of the opening roll. A die that still tumbles is not counted."""
    if game.first_team is not None and not is_tumbling:
        begins = _("{team} begins!").format(team=team_name(game.setup, game.team))
        return Prompt(begins, main=_("First turn"), side=TEAM_SIDES[game.team])
    settled = len(game.opening) - is_tumbling
    is_tie = settled and settled % 2 == 0
    return Prompt(
        _("A tie! Roll again.") if is_tie else _("Who begins? The higher roll."),
        main=_("Roll for {name}").format(name=team_name(game.setup, settled % 2)),
    )


def turn_start(game: Game) -> Prompt:
    note = _("Your team guesses aloud. Within 30 s is worth double.")
    if not game.played:
        note += "\n" + _("Reach the cross, then guess one more term, to win.")
    main = _("Pick a term") if game.is_event else _("Roll")
    return Prompt(_who_draws(game), what_is_special(game) or note, main, TEAM_SIDES[game.team])


def cover(game: Game) -> Prompt:
    note = _("{drawer} draws, and shows the term to {team}.").format(
        drawer=player_name(game.team, game.drawer), team=team_name(game.setup, 1 - game.team)
    )
    return Prompt(look_away(game), note, _("Start the clock"), TEAM_SIDES[game.team])


def drawing(game: Game, step: Step) -> Prompt:
    """Return the prompt from the start of the clock until the reveal."""
    note, main = forbidden(), _("Got it!")
    if step is Step.PAUSED:
        name = player_name(game.team, game.drawer)
        note, main = _("Paused. It is {name}’s turn.").format(name=name), _("Resume")
    elif step is Step.ENDED:
        note, main = _("The term stays hidden until you reveal it."), _("Reveal")
    return Prompt(_who_draws(game), note, main, TEAM_SIDES[game.team])


def result(game: Game) -> Prompt:
    """Return what the last turn has brought."""
    turn = game.played[-1]
    side, team = TEAM_SIDES[turn.team], team_name(game.setup, turn.team)
    if turn.wins:
        main = _("Tonight’s terms") if game.setup.on_paper else _("All the drawings")
        return Prompt(cheer(game), main=main, side=side)
    moves = ngettext(
        "{team} moves {count}\u00a0space", "{team} moves {count}\u00a0spaces", turn.spaces
    )
    headline, note = moves if turn.spaces else _("{team} stays"), ""
    if turn.spaces and turn.end == GOAL:
        headline, note = _("{team} is on the cross!"), _("One more term wins the game.")
    elif turn.earns_event:
        headline, note = _("{team} lands on a star!"), _("Their next term counts double.")
    main = _("Next turn") if game.is_event else _("Next roll")
    return Prompt(headline.format(team=team, count=turn.spaces), note, main, side)


def next_turn(game: Game) -> Prompt:
    drawer = _("Next, {name} draws").format(name=player_name(game.team, game.drawer))
    return Prompt(drawer, what_is_special(game), side=TEAM_SIDES[game.team])


def explain_score(turn: PlayedTurn) -> str:
    if not turn.spaces:
        return outcome_name(turn.outcome)
    guess = _("fast {spaces}") if turn.outcome is Outcome.FAST else _("in time {spaces}")
    factors = [guess.format(spaces=turn.outcome.spaces)]
    if turn.is_event:
        factors.append(_("star {factor}").format(factor=EVENT_FACTOR))
    if turn.multiplier > 1:
        factors.append(_("speed {factor}").format(factor=turn.multiplier))
    if factors[1:]:
        return f"{' × '.join(factors)} = {turn.spaces}"
    if turn.outcome is Outcome.FAST:
        return _("fast, within 30 s = {spaces}").format(spaces=turn.spaces)
    return _("in time, after 30 s = {spaces}").format(spaces=turn.spaces)


def _who_draws(game: Game) -> str:
    return _("{name} draws").format(name=player_name(game.team, game.drawer))
