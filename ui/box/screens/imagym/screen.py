"""Imagym on the box: which page goes with each step of a game, and which way it faces."""

from collections.abc import Callable
from functools import partial

from device.games.imagym.host import Host
from device.games.imagym.rules.game import Game, Step
from device.games.imagym.rules.moves import PauseClock, RunClock
from device.games.imagym.rules.setup import LARGEST_SIDE, SIDE_COUNTS
from ui.box.pages.ending import Ending
from ui.box.pages.game_screen import Poster
from ui.box.pages.page import Page
from ui.box.screens.imagym import menus
from ui.box.screens.imagym.all_drawings import AllDrawings
from ui.box.screens.imagym.doodle import FOUR_IN_A_LINE
from ui.box.screens.imagym.drawing import DrawingPage
from ui.box.screens.imagym.lessons import lessons
from ui.box.screens.imagym.page import ImagymScreen
from ui.box.screens.imagym.paper import Paper
from ui.box.screens.imagym.passing import Passing
from ui.box.screens.imagym.reveal import Reveal
from ui.box.screens.imagym.setup import SetUp
from ui.box.screens.imagym.tokens import Tokens
from ui.text.imagym.summary import summarise
from ui.text.translation import _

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
    shape = Game
    summarise = staticmethod(summarise)
    lessons = staticmethod(lessons)
    host_kind = Host

    @property
    def degrees(self) -> int:
        side = None if self.is_setting_up else self.host.public.visitor
        return self.host.facing.get(side, 0) if side else 0

    def poster(self) -> Poster:
        progress = ""
        if self.host.is_under_way:
            progress = _("Carry on: round {number}").format(number=len(self.host.public.rounds))
        players = (min(SIDE_COUNTS), LARGEST_SIDE * max(SIDE_COUNTS))
        return Poster(
            _("Imagym"), _("Draw, guess, line up four"), players, FOUR_IN_A_LINE, progress
        )

    def setup_page(self) -> Page:
        return SetUp(self)

    def step_page(self) -> tuple[object, Callable[[], Page]]:
        game = self.host.public
        now, pages = game.round, PAGES_ON_PAPER if game.setup.on_paper else PAGES
        moment = (game.step, game.visitor, game.deals, now.shown, now.bonuses, now.removals)
        return moment, partial(pages[game.step], self)

    def keep_time(self, now_ms: int) -> int | None:
        """On the box, a side's clock runs for just as long as its page is open."""
        self.cover_if_left_alone(now_ms)
        if self.is_setting_up or not self.host.public.setup.on_paper:
            self.host.play(
                RunClock() if isinstance(self.page, DrawingPage) else PauseClock(), now_ms
            )
        return super().keep_time(now_ms)

    def show_menu(self) -> None:
        menus.offer_all(self)
