"""What a table can put right: a word, a visit that ended too soon, the last round."""

from collections.abc import Callable, Iterable
from functools import partial

from device.games.imagym.rules.game import Step
from device.games.imagym.rules.moves import BEFORE_THE_REVEAL, Reopen, TakeBack
from device.pieces.board import Side
from ui.box.pages.menu import Menu, Option
from ui.box.screens.imagym.cover import offer_new_word, show_word
from ui.box.screens.imagym.page import ImagymScreen
from ui.text.imagym.wording import entrant_name
from ui.text.translation import _


def offer_all(screen: ImagymScreen) -> None:
    host, now_ms = screen.host, screen.core.now_ms
    game, options = host.public, []

    def for_a_side(
        name: str, label: str, question: str, sides: Iterable[Side], act: Callable[[Side], object]
    ) -> None:
        ordered = sorted(sides, key=lambda side: side is not game.visitor)
        choices = [Option(s.value, entrant_name(game.setup, s), partial(act, s)) for s in ordered]
        if choices:
            options.append(
                Option(name, label, partial(screen.show, Menu(screen, question, choices)))
            )

    if game.step in BEFORE_THE_REVEAL:
        have_looked = [side for side in game.setup.sides if game.round.hand(side).is_peeked]
        askers = [side for side in game.setup.sides if side in (*have_looked, game.visitor)]
        for_a_side(
            "peek", _("Look at a word again"), _("Whose word?"), askers, partial(show_word, screen)
        )
        for_a_side(
            "redeal",
            _("Someone saw a word"),
            _("Whose word was seen?"),
            have_looked,
            partial(offer_new_word, screen),
        )
        finished = [side for side in game.setup.sides if host.allows(Reopen(side), now_ms)]
        for_a_side(
            "reopen",
            _("Someone wasn’t finished"),
            _("Who?"),
            finished,
            lambda side: host.play(Reopen(side), screen.core.now_ms),
        )
    if game.step in (Step.DEALING, Step.OVER) and host.allows(TakeBack(), now_ms):
        options.append(
            Option(
                "take-back", _("Back to the last tokens"), partial(host.play, TakeBack(), now_ms)
            )
        )
    options.append(Option("rules", _("How to play"), screen.show_rules))
    options.append(Option("new-game", _("Set up a new game"), screen.begin_setup))
    screen.show(Menu(screen, _("Imagym"), options))
