"""The choices that Imago puts to a table."""

from msgspec.structs import replace

from device.games.imago.intents import Correct, NewTerm
from device.games.imago.rules.game import Game
from device.pieces.guess_time import Outcome
from ui.text import ending
from ui.text.imago.wording import outcome_name, team_name
from ui.text.prompt import Offer, Question
from ui.text.translation import _, ngettext


def correction(game: Game) -> Question:
    """Ask how the last turn really ended."""
    turn = game.played[-1]

    def offer(outcome: Outcome) -> Offer:
        corrected = replace(turn, outcome=outcome)
        spaces = corrected.end - corrected.start
        note = ngettext("{count} space", "{count} spaces", spaces).format(count=spaces)
        note = _("the win") if corrected.wins else note if spaces else _("no move")
        return Offer(outcome.name.lower(), outcome_name(outcome), Correct(outcome), note)

    title = _("How did {team} do?").format(team=team_name(game.setup, turn.team))
    return Question(title, list(map(offer, Outcome)), list(Outcome).index(turn.outcome))


def new_term() -> Question:
    free, for_good = (
        _("If it was seen, or nobody knows it. No penalty."),
        _("It will never come up again."),
    )
    offers = [
        Offer("new-term", _("Deal a new term"), NewTerm(), free),
        Offer("retire", _("Deal a new term, and retire this one"), NewTerm(retires=True), for_good),
        Offer("keep", _("Keep this term"), None),
    ]
    return Question(_("Need another term?"), offers)


def end_now(game: Game) -> Question:
    return ending.end_now([team_name(game.setup, team) for team in game.leaders])
