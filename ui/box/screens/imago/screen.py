"""Imago on the box: which page goes with each step of a game."""

from collections.abc import Callable
from functools import partial

from device.games.imago.lights import imago_scene
from device.games.imago.rules.game import Step
from device.lights.scene import Scene
from ui.box.pages.ending import Ending
from ui.box.pages.page import Page
from ui.box.screens.imago import menus
from ui.box.screens.imago.cover import Cover
from ui.box.screens.imago.drawing import DrawingPage
from ui.box.screens.imago.lessons import lessons
from ui.box.screens.imago.opening import Opening
from ui.box.screens.imago.page import ImagoScreen
from ui.box.screens.imago.result import Result
from ui.box.screens.imago.setup import SetUp
from ui.box.screens.imago.turn_start import TurnStart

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
    lessons = staticmethod(lessons)

    def setup_page(self) -> Page:
        return SetUp(self)

    def step_page(self) -> tuple[object, Callable[[], Page]]:
        game = self.lobby.public.game
        kind = PAGES[game.step(self.core.now_ms)] if game.has_begun else Opening
        return (kind, game.deals), partial(kind, self)

    def show_menu(self) -> None:
        if self.lobby.public.game.step(self.core.now_ms) is not Step.DRAWING:
            menus.offer_all(self)

    def game_lights(self, now_ms: int) -> Scene:
        seat = self.lobby.public
        return imago_scene(seat.game, seat.last_roll, seat.walk, now_ms, self.core.is_one_colour)
