"""What a game gives the box: a card for Home, a set-up, and a page for each step."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from device.core import Core
from device.games.host import GameHost
from device.lights.scene import RESTING, Scene, earliest
from device.pieces.countdown import Stage
from ui.box.pages.how_to_play import HowToPlay, Lesson
from ui.box.pages.page import Page
from ui.box.pages.screen import Screen
from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import button
from ui.box.toolkit.view import View
from ui.box.widgets.frame import draw_title
from ui.text.summary import GameSummary

Host = TypeVar("Host", bound=GameHost[Any, Any, Any])


class Poster(NamedTuple):
    title: str
    blurb: str
    players: tuple[int, int]  # fewest and most
    doodle: str
    progress: str  # empty unless a game is under way


class GameScreen(Screen, Generic[Host]):
    shape: ClassVar[type[Any]]  # of its stored games
    host_kind: ClassVar[type[Any]]

    def __init__(self, core: Core, open_screen: Callable[[str], None]) -> None:
        super().__init__(core, open_screen)
        self.host: Host = self.host_kind(core)
        self.is_setting_up = False
        self._base: tuple[object, Page] | None = None

    @staticmethod
    @abstractmethod
    def summarise(game: Any) -> GameSummary:
        """It must hold nothing that is still secret."""

    @staticmethod
    @abstractmethod
    def lessons() -> list[Lesson]: ...

    @abstractmethod
    def poster(self) -> Poster: ...

    @abstractmethod
    def setup_page(self) -> Page: ...

    @abstractmethod
    def step_page(self) -> tuple[object, Callable[[], Page]]:
        """Something that tells this step from every other, and how to make its page."""

    @abstractmethod
    def show_menu(self) -> None: ...

    def enter(self, coming_from: str) -> None:
        self.core.timer.reset(self.core.now_ms)  # or its horn would sound in the game
        self.core.own_words.refresh()
        self.host.prepare()
        is_restart = not coming_from and bool(self.host.key)
        self.is_setting_up = not (self.host.is_under_way or is_restart)

    def exit(self) -> None:
        super().exit()
        self.host.pause(self.core.now_ms)

    def base_page(self) -> Page:
        """A new one for each step, so that nothing held or half chosen carries over."""
        step, make = (None, self.setup_page) if self.is_setting_up else self.step_page()
        if not self._base or self._base[0] != (self.host.key, step):
            self._base = ((self.host.key, step), make())
            self.dismiss_all()
        return self._base[1]

    def keep_time(self, now_ms: int) -> int | None:
        return earliest(self.host.keep_time(now_ms), super().keep_time(now_ms))

    def is_counting(self, now_ms: int) -> bool:
        clock = self.host.public.countdown if self.host.key else None
        return clock is not None and clock.stage(now_ms) is Stage.RUNNING

    def lights(self, now_ms: int) -> Scene:
        return RESTING if self.is_setting_up else self.host.lights(now_ms)

    def menu_button(self, view: View, box: Box) -> None:
        button(view, "menu", box, self.show_menu, symbol=icons.MENU)

    def draw_title(self, view: View, title: str, colour: str = theme.WHITE) -> Box:
        """Between Home and the menu. Returns all below it."""
        home, menu, rest = draw_title(view, title, colour)
        self.home_button(view, home)
        self.menu_button(view, menu)
        return rest

    def show_rules(self) -> None:
        self.show(HowToPlay(self, self.lessons()))

    def begin_setup(self) -> None:
        self.is_setting_up = True

    def end_setup(self) -> None:
        self.is_setting_up = False
