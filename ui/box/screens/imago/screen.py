"""Imago on the box: which page goes with each step of a game."""

from collections.abc import Callable
from functools import partial

from device.games.imago.host import Host
from device.games.imago.rules.game import Game, Step
from device.games.imago.rules.setup import MOST_PLAYERS, SMALLEST_TEAM
from ui.box.pages.ending import Ending
from ui.box.pages.game_screen import Poster
from ui.box.pages.page import Page
from ui.box.screens.imago import menus
from ui.box.screens.imago.cover import Cover
from ui.box.screens.imago.doodle import SAILING_BOAT
from ui.box.screens.imago.drawing import DrawingPage
from ui.box.screens.imago.lessons import lessons
from ui.box.screens.imago.opening import Opening
from ui.box.screens.imago.page import ImagoScreen
from ui.box.screens.imago.result import Result
from ui.box.screens.imago.setup import SetUp
from ui.box.screens.imago.turn_start import TurnStart
from ui.text.imago.summary import summarise
from ui.text.translation import _

PAGES: dict[Step, Callable[[ImagoScreen], Page]] = {
    Step.OPENING: Opening,
    Step.BETWEEN_TURNS: Result,
    Step.CHOOSING: TurnStart,
    Step.COVERED: Cover,
    Step.DRAWING: DrawingPage,
    Step.PAUSED: DrawingPage,
    Step.ENDED: DrawingPage,
    Step.WON: Result,
    Step.OVER: Ending,
}


class Imago(ImagoScreen):
    shape = Game
    summarise = staticmethod(summarise)
    lessons = staticmethod(lessons)
    host_kind = Host

    def poster(self) -> Poster:
        progress = ""
        if self.host.is_under_way:
            game = self.host.public
            progress = _("Carry on: turn {number}").format(
                number=len(game.played) + (game.winner is None)
            )
        players = (2 * SMALLEST_TEAM, MOST_PLAYERS)
        return Poster(_("Imago"), _("Two teams against the clock"), players, SAILING_BOAT, progress)

    def setup_page(self) -> Page:
        return SetUp(self)

    def step_page(self) -> tuple[object, Callable[[], Page]]:
        game = self.host.public
        kind = PAGES[game.step(self.core.now_ms)] if game.has_begun else Opening
        return (kind, game.deals), partial(kind, self)

    def show_menu(self) -> None:
        if self.host.public.step(self.core.now_ms) is not Step.DRAWING:
            menus.offer_all(self)
