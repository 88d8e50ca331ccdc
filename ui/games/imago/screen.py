"""Imago on the box: which page goes with each step of a game."""

from collections.abc import Callable

from device.core import Core
from device.games.imago.host import Host
from device.lights.scene import RESTING, Scene, earliest
from device.rules.imago.game import Step
from device.rules.imago.moves import Pause
from device.rules.imago.setup import MOST_PLAYERS, SMALLEST_TEAM
from ui.games.imago import menus
from ui.games.imago.cover import Cover
from ui.games.imago.doodle import SAILING_BOAT
from ui.games.imago.easel import Easel
from ui.games.imago.ending import Ending
from ui.games.imago.opening import Opening
from ui.games.imago.page import ImagoPage
from ui.games.imago.result import Result
from ui.games.imago.setup import SetUp
from ui.games.imago.turn_start import TurnStart
from ui.pages.page import Page
from ui.screens.game import GameScreen, Poster
from ui.toolkit import icons
from ui.toolkit.box import Box
from ui.toolkit.view import View
from ui.toolkit.widgets import button
from ui.translation import _

PAGES: dict[Step, type[ImagoPage]] = {
    Step.OPENING: Opening,
    Step.BETWEEN_TURNS: Result,
    Step.CHOOSING: TurnStart,
    Step.COVERED: Cover,
    Step.DRAWING: Easel,
    Step.PAUSED: Easel,
    Step.ENDED: Easel,
    Step.WON: Result,
    Step.OVER: Ending,
}


class ImagoScreen(GameScreen):
    def __init__(self, core: Core, open_screen: Callable[[str], None]) -> None:
        super().__init__(core, open_screen)
        self.host = Host(core)
        self._is_setting_up = False
        self._base: tuple[object, Page] | None = None

    def poster(self) -> Poster:
        progress = ""
        if self.host.key and not self.host.public.is_over:
            progress = _("Carry on: turn {number}").format(number=len(self.host.public.played) + 1)
        players = _("{fewest}–{most} players").format(fewest=2 * SMALLEST_TEAM, most=MOST_PLAYERS)
        return Poster(_("Imago"), _("Two teams against the clock"), players, SAILING_BOAT, progress)

    def enter(self, coming_from: str) -> None:
        super().enter(coming_from)
        self.core.shelf.refresh()
        self._is_setting_up = not self.host.key or (self.host.public.is_over and bool(coming_from))

    def exit(self) -> None:
        super().exit()
        self.host.play(Pause(), self.core.now_ms)

    def base_page(self) -> Page:
        """A new one for each step, so that nothing held or half chosen carries over."""
        kind: type[ImagoPage] = SetUp
        moment: object = None
        if not self._is_setting_up:
            game = self.host.public
            kind = PAGES[game.step(self.core.now_ms)] if game.deals else Opening
            moment = (kind, self.host.key, game.deals)
        if not self._base or self._base[0] != moment:
            self._base = (moment, kind(self))
            self.dismiss_all()
        return self._base[1]

    def keep_time(self, now_ms: int) -> int | None:
        return earliest(self.host.keep_time(now_ms), super().keep_time(now_ms))

    def lights(self, now_ms: int) -> Scene:
        return RESTING if self._is_setting_up else self.host.lights(now_ms)

    def begin_setup(self) -> None:
        self._is_setting_up = True

    def end_setup(self) -> None:
        self._is_setting_up = False

    def show_menu(self) -> None:
        menus.offer_all(self)

    def menu_button(self, view: View, box: Box) -> None:
        button(view, "menu", box, self.show_menu, symbol=icons.MENU)
