"""What a game gives the box: a set-up, and a page for each step."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeVar

from device.core import Core
from device.games.intents import EndNow, Intent, Pause
from device.games.lobby import AnyLobby
from device.games.seat import Seat
from device.lights.scene import RESTING, Scene
from device.pieces.countdown import Stage
from ui.box.pages.how_to_play import HowToPlay, Lesson
from ui.box.pages.menu import Caution, Menu, Option
from ui.box.pages.page import Page
from ui.box.pages.phones import PhonesPage
from ui.box.pages.screen import Screen
from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import button
from ui.box.toolkit.view import View
from ui.box.widgets.frame import draw_title
from ui.text.prompt import Question
from ui.text.translation import _

Lobby = TypeVar("Lobby", bound=AnyLobby)


class GameScreen(Screen, Generic[Lobby]):
    def __init__(self, core: Core, open_screen: Callable[[str], None], lobby: Lobby) -> None:
        super().__init__(core, open_screen)
        self.lobby = lobby
        self._base: tuple[object, Page] | None = None

    @staticmethod
    @abstractmethod
    def lessons() -> list[Lesson]: ...

    @abstractmethod
    def setup_page(self) -> Page: ...

    @abstractmethod
    def step_page(self) -> tuple[object, Callable[[], Page]]:
        """Return something that tells this step from every other, and how to make its page."""

    @abstractmethod
    def show_menu(self) -> None: ...

    @abstractmethod
    def game_lights(self, now_ms: int) -> Scene:
        """Return the LEDs for what the public seat sees."""

    @property
    def can_be_interrupted(self) -> bool:
        return self.lobby.is_setting_up

    def enter(self, coming_from: str) -> None:
        self.core.timer.reset(self.core.now_ms)  # or its horn would sound in the game
        self.core.table.latest = self.lobby.kind
        self.core.own_words.refresh()
        self.lobby.prepare()
        is_restart = not coming_from and bool(self.lobby.key)
        self.lobby.is_setting_up = not (self.lobby.is_under_way or is_restart)

    def exit(self) -> None:
        super().exit()
        self.lobby.public.send(Pause())

    def base_page(self) -> Page:
        """Return this step's page: a new one for each, so that nothing half chosen carries over."""
        step, make = (None, self.setup_page) if self.lobby.is_setting_up else self.step_page()
        has_changed = not self._base or self._base[0] != (self.lobby.key, step)
        if not self._base or has_changed:
            self._base = ((self.lobby.key, step), make())
        self._overlays = [p for p in self._overlays if p.lasts(has_step_changed=has_changed)]
        return self._base[1]

    def is_counting(self, now_ms: int) -> bool:
        clock = self.lobby.public.clock if self.lobby.key else None
        return clock is not None and clock.stage(now_ms) is Stage.RUNNING

    def lights(self, now_ms: int) -> Scene:
        return RESTING if self.lobby.is_setting_up else self.game_lights(now_ms)

    def menu_button(self, view: View, box: Box) -> None:
        button(view, "menu", box, self.show_menu, symbol=icons.MENU)

    def draw_title(self, view: View, title: str, colour: str = theme.WHITE) -> Box:
        """Draw it between Home and the menu, and return all below it."""
        home, menu, rest = draw_title(view, title, colour)
        self.home_button(view, home)
        self.menu_button(view, menu)
        return rest

    def ask(
        self,
        question: Question,
        seat: Seat[Any, Any, Any],
        *,
        is_costly: bool = False,
        then: Callable[[], object] = lambda: None,
    ) -> None:
        """Show the question, send the answer from that seat, and `then` go on.

        If it `is_costly`, the later answers take a tap.
        """

        def answer(intent: Intent | None) -> None:
            if intent and not seat.send(intent):
                then()

        options = [
            Option(name, label, partial(answer, intent), note)
            for name, label, intent, note in question.offers
        ]
        self.show((Caution if is_costly else Menu)(self, question.title, options, question.first))

    def offer(self, title: str, options: list[Option], end_now: Callable[[], Question]) -> None:
        """Show a game's menu: its own options, and then those that every game has."""
        public, common = self.lobby.public, []
        if public.allows(EndNow()):
            ask = partial(self.ask, end_now(), public, is_costly=True)
            common.append(Option("end-now", _("End the game now"), ask))
        common += [
            Option("phones", _("Phones"), self.show_phones),
            Option("rules", _("How to play"), self.show_rules),
            Option("new-game", _("Set up a new game"), self.begin_setup),
        ]
        self.show(Menu(self, title, options + common))

    def show_phones(self) -> None:
        self.show(PhonesPage(self))

    def show_rules(self) -> None:
        self.show(HowToPlay(self, self.lessons()))

    def begin_setup(self) -> None:
        self.lobby.public.send(Pause())
        self.lobby.is_setting_up = True

    def end_setup(self) -> None:
        self.lobby.is_setting_up = False
