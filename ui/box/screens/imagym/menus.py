"""What a table can put right: a word, a visit that ended too soon, the last round, the set-up."""

from collections.abc import Callable, Iterable
from functools import partial

from device.games.imagym import intents
from device.games.imagym.rules.game import BEFORE_THE_REVEAL, Step
from device.games.intents import TakeBack
from device.pieces.board import Side
from ui.box.pages.menu import Menu, Option
from ui.box.screens.imagym.change_game import ChangeGame
from ui.box.screens.imagym.cover import show_word
from ui.box.screens.imagym.page import ImagymScreen
from ui.text.imagym import questions
from ui.text.imagym.wording import entrant_name
from ui.text.translation import _


def offer_all(screen: ImagymScreen) -> None:
    lobby, public = screen.lobby, screen.lobby.public
    game, at_box, options = public.game, public.next_at_box, []

    def for_a_side(
        name: str, label: str, question: str, sides: Iterable[Side], act: Callable[[Side], object]
    ) -> None:
        ordered = sorted(sides, key=lambda side: side is not at_box)
        choices = [Option(s.value, entrant_name(game.setup, s), partial(act, s)) for s in ordered]
        if choices:
            options.append(
                Option(name, label, partial(screen.show, Menu(screen, question, choices)))
            )

    def reopen(side: Side) -> None:
        screen.dismiss_all()  # the box goes back to that side
        lobby.seat(side).send(intents.Reopen())

    if game.step in BEFORE_THE_REVEAL:
        have_looked = [side for side in game.setup.sides if game.round.hand(side).is_peeked]
        askers = [side for side in game.setup.sides if side in (*have_looked, at_box)]
        for_a_side(
            "peek", _("Look at a word again"), _("Whose word?"), askers, partial(show_word, screen)
        )
        for_a_side(
            "redeal",
            _("Someone saw a word"),
            _("Whose word was seen?"),
            [side for side in have_looked if lobby.seat(side).allows(intents.NewWord())],
            lambda side: screen.ask(questions.new_word(lobby.seat(side)), lobby.seat(side)),
        )
        finished = [side for side in game.setup.sides if lobby.seat(side).allows(intents.Reopen())]
        for_a_side(
            "reopen",
            _("Someone wasn’t finished"),
            _("Who?"),
            finished,
            reopen,
        )
    if game.step in (Step.DEALING, Step.OVER) and public.allows(TakeBack()):
        options.append(
            Option("take-back", _("Back to the last tokens"), partial(public.send, TakeBack()))
        )
    if public.allows(intents.ChangeSetup(game.setup)):
        change = partial(screen.show, ChangeGame(screen))
        note = _("Sides, ages, time, paper or box")
        options.append(Option("change", _("Change the game"), change, note))
    screen.offer(_("Imagym"), options, partial(questions.end_now, game))
