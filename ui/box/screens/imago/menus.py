"""What a table can put right: a result, a term, the teams, the pace."""

from functools import partial

from device.games.imago import intents
from device.games.imago.rules.game import Step
from device.games.intents import TakeBack
from device.pieces.guess_time import USUAL_LIMIT_S
from ui.box.pages.menu import Option
from ui.box.screens.imago.pace import PacePage
from ui.box.screens.imago.page import ImagoScreen
from ui.box.screens.imago.players import Players
from ui.box.screens.imago.rosters import GameRoster
from ui.text.imago import questions
from ui.text.shortening import shortened
from ui.text.translation import _


def offer_all(screen: ImagoScreen) -> None:
    seat = screen.lobby.public
    game, options = seat.game, []
    step = game.step(screen.core.now_ms)
    if seat.allows(intents.NewTerm()):
        ask = partial(screen.ask, questions.new_term(), seat)
        options.append(Option("redeal", _("Another term"), ask))
    if seat.allows(intents.ChangeTeam(0, game.setup.teams[0])):
        players = partial(screen.show, Players(screen, GameRoster(seat)))
        options.append(Option("players", _("Players: join, leave, names"), players))
    if step is Step.PAUSED:
        guessed = partial(seat.send, intents.Guessed())
        options.append(Option("guessed", _("They have guessed it"), guessed))
    if game.played and seat.allows(intents.Correct(game.played[-1].outcome)):
        ask = partial(screen.ask, questions.correction(game), seat)
        options.append(Option("correct", _("Change the last result"), ask))
    if game.is_cut_short:
        options.append(Option("take-back", _("Play on after all"), partial(seat.send, TakeBack())))
    if game.played and step not in (Step.COVERED, Step.PAUSED):
        options.append(_retirement(screen, game.played[-1].term.text))
    if seat.allows(intents.ChangePace(USUAL_LIMIT_S, 1)):
        pace = partial(screen.show, PacePage(screen))
        options.append(Option("change", _("Change the speed or the time"), pace))
    screen.offer(_("Imago"), options, partial(questions.end_now, game))


def _retirement(screen: ImagoScreen, term: str) -> Option:
    own_words = screen.core.own_words
    label, act = _("Never deal this term again"), own_words.retire
    if own_words.is_retired(term):
        label, act = _("Put this term back in the deck"), own_words.restore
    return Option("retire", label, partial(act, term), shortened(term, 48))
