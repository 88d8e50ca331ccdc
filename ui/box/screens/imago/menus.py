"""What a table can put right: a result, a term, the teams."""

from functools import partial

from msgspec.structs import replace

from device.games.imago.rules.game import Seat, Step
from device.games.imago.rules.moves import ChangeTeam, Correct, Deal, Stop
from device.pieces.guess_time import Outcome
from ui.box.pages.menu import Menu, Option
from ui.box.screens.imago.page import ImagoScreen
from ui.box.screens.imago.players import Players
from ui.box.screens.imago.rosters import GameRoster
from ui.text.imago.wording import outcome_name, team_name
from ui.text.shortening import shortened
from ui.text.translation import _, ngettext


def offer_all(screen: ImagoScreen) -> None:
    host, now_ms = screen.host, screen.core.now_ms
    game, options = host.public, []
    step = game.step(now_ms)
    if game.turn and step in Deal.steps:
        options.append(Option("redeal", _("Another term"), partial(offer_new_term, screen)))
    if step in ChangeTeam.steps:
        players = partial(screen.show, Players(screen, GameRoster(host, now_ms)))
        options.append(Option("players", _("Players: join, leave, names"), players))
    if step is Step.PAUSED:
        guessed = partial(host.play, Stop(), now_ms)
        options.append(Option("guessed", _("They have guessed it"), guessed))
    if game.played and step in Correct.steps:
        options.append(
            Option("correct", _("Change the last result"), partial(offer_correction, screen))
        )
    if game.played and step not in (Step.COVERED, Step.PAUSED):
        options.append(_retirement(screen, game.played[-1].term.text))
    options.append(Option("rules", _("How to play"), screen.show_rules))
    options.append(Option("new-game", _("Set up a new game"), screen.begin_setup))
    screen.show(Menu(screen, _("Imago"), options))


def offer_correction(screen: ImagoScreen) -> None:
    game = screen.host.public
    turn = game.played[-1]

    def option(outcome: Outcome) -> Option:
        corrected = replace(turn, outcome=outcome)
        spaces = corrected.end - corrected.start
        note = ngettext("{count} space", "{count} spaces", spaces).format(count=spaces)
        note = _("the win") if corrected.wins else note if spaces else _("no move")
        return Option(
            outcome.name.lower(),
            outcome_name(outcome),
            lambda: screen.host.play(Correct(outcome), screen.core.now_ms),
            note,
        )

    title = _("How did {team} do?").format(team=team_name(game.setup, turn.team))
    screen.show(Menu(screen, title, list(map(option, Outcome)), list(Outcome).index(turn.outcome)))


def offer_new_term(screen: ImagoScreen) -> None:
    def deal(*, retires: bool) -> None:
        turn = screen.host.seen_by(Seat.DRAWER).turn
        if retires and turn and turn.term:
            screen.core.own_words.retire(turn.term.text)
        screen.host.deal(screen.core.now_ms)
        if not screen.host.public.is_event:
            screen.host.roll(screen.core.now_ms)

    options = [
        Option(
            "new-term",
            _("Deal a new term"),
            partial(deal, retires=False),
            _("If it was seen, or nobody knows it. No penalty."),
        ),
        Option(
            "retire",
            _("Deal a new term, and retire this one"),
            partial(deal, retires=True),
            _("It will never come up again."),
        ),
        Option("keep", _("Keep this term"), lambda: None),
    ]
    screen.show(Menu(screen, _("Need another term?"), options))


def _retirement(screen: ImagoScreen, term: str) -> Option:
    own_words = screen.core.own_words
    label, act = _("Never deal this term again"), own_words.retire
    if own_words.is_retired(term):
        label, act = _("Put this term back in the deck"), own_words.restore
    return Option("retire", label, partial(act, term), shortened(term, 48))
