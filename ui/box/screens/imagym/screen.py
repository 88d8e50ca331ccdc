"""Imagym on the box: which page goes with each step of a game, and which way it faces."""

from collections.abc import Callable
from functools import partial

from device.games.imagym.lights import imagym_scene
from device.games.imagym.rules.game import Step
from device.lights.scene import Scene
from ui.box.pages.ending import Ending
from ui.box.pages.page import Page
from ui.box.screens.imagym import menus
from ui.box.screens.imagym.all_drawings import AllDrawings
from ui.box.screens.imagym.lessons import lessons
from ui.box.screens.imagym.page import ImagymScreen, SidePage
from ui.box.screens.imagym.paper import Paper
from ui.box.screens.imagym.passing import Passing
from ui.box.screens.imagym.reveal import Reveal
from ui.box.screens.imagym.setup import SetUp
from ui.box.screens.imagym.tokens import Tokens

PAGES: dict[Step, Callable[[ImagymScreen], Page]] = {
    Step.DEALING: Passing,
    Step.GUESSING: AllDrawings,
    Step.LOCKED: AllDrawings,
    Step.REVEALING: Reveal,
    Step.BONUS: Tokens,
    Step.REMOVAL: Tokens,
    Step.SCORED: Tokens,
    Step.WON: Tokens,
    Step.OVER: Ending,
}
PAGES_ON_PAPER = PAGES | dict.fromkeys((Step.DRAWING, Step.GUESSING, Step.LOCKED), Paper)


class Imagym(ImagymScreen):
    lessons = staticmethod(lessons)

    @property
    def degrees(self) -> int:
        if self.lobby.is_setting_up:
            return 0
        holders = (page.side for page in self._overlays[::-1] if isinstance(page, SidePage))
        return self.facing.degrees(next(holders, None) or self.lobby.public.next_at_box)

    def setup_page(self) -> Page:
        return SetUp(self)

    def step_page(self) -> tuple[object, Callable[[], Page]]:
        game, at_box = self.lobby.public.game, self.lobby.public.next_at_box
        now, pages = game.round, PAGES_ON_PAPER if game.setup.on_paper else PAGES
        moment = (game.step, at_box, game.deals, now.shown, now.bonuses, now.removals)
        return moment, partial(pages[game.step], self)

    def game_lights(self, now_ms: int) -> Scene:
        seat, is_one_colour = self.lobby.public, self.core.is_one_colour
        return imagym_scene(seat.game, seat.clock, seat.drop, self.lit_side, now_ms, is_one_colour)

    def show_menu(self) -> None:
        menus.offer_all(self)
