"""Events in, pixels out: the whole box as a synchronous step, the same under both shells."""

from collections.abc import Callable
from functools import partial

import pygame

from device.core import Core
from device.lights.scene import earliest
from drivers.values import Button, ButtonEdge, Event, Health, Part, Phase, Touch
from ui.games import GAMES
from ui.pages.page import Page
from ui.parts.notices import draw_notice, notice_height
from ui.screens.die_and_timer import DieAndTimer
from ui.screens.home import Home
from ui.screens.our_words import OurWords
from ui.screens.screen import DIE_AND_TIMER, HOME, OUR_WORDS, SKETCH, TOKEN_BOARD, Screen
from ui.screens.sketch import Sketch
from ui.screens.token_board import TokenBoard
from ui.toolkit import theme
from ui.toolkit.compositor import Compositor
from ui.toolkit.view import View
from ui.touching import DOUBLE_PRESS_MS, Touching
from ui.viewport import Viewport

TOOLS: dict[str, type[Screen]] = {
    DIE_AND_TIMER: DieAndTimer,
    TOKEN_BOARD: TokenBoard,
    SKETCH: Sketch,
    OUR_WORDS: OurWords,
}
SCREEN_NAMES = (HOME, *GAMES, *TOOLS)

NOTICE_MS = 5000


class App:
    def __init__(self, core: Core, viewport: Viewport, first_screen: str | None = None) -> None:
        """With no `first_screen`, it opens the game that was being played, or else Home."""
        self.core = core
        self.wake_ms: int | None = None
        games = {name: kind(core, self._open) for name, kind in GAMES.items()}
        self._screens: dict[str, Screen] = {
            HOME: Home(core, self._open, games),
            **games,
            **{name: kind(core, self._open) for name, kind in TOOLS.items()},
        }
        was_open = core.store.setting("box.game", "")
        self.screen_name = first_screen or (was_open if was_open in games else HOME)
        self.screen.enter("")
        self.page: Page = self.screen.page
        self._touching = Touching(self)
        self._pressed_at_ms: dict[Button, int] = {}
        self._notice: tuple[Part, int] | None = None
        self.attach(viewport)
        self.view = View(self.viewport.picture.size, 0)

    @property
    def screen(self) -> Screen:
        return self._screens[self.screen_name]

    def attach(self, viewport: Viewport) -> None:
        self.mounted = viewport
        self._face(self.screen.degrees)

    def step(self, events: list[Event], now_ms: int) -> list[pygame.Rect]:
        """Handle all the events, then paint once. Returns the panel's changed areas."""
        self.core.now_ms = now_ms
        for event in events:
            if isinstance(event, Touch):
                self._touch(event)
            elif isinstance(event, ButtonEdge):
                self._button(event)
            else:
                self._health(event)
        if self._is_stale or (self._due_ms is not None and now_ms >= self._due_ms):
            self._update()
        self.wake_ms = self._due_ms
        for inking in self.view.inkings:
            was_behind = inking.is_behind
            self._compositor.damage(inking.refresh())
            if was_behind:  # one at a time, so that a screen full of pictures never blocks input
                self.wake_ms = now_ms
                break
        return self.viewport.transfer(self._compositor.paint())

    def close(self) -> None:
        self.page.leave()
        self.screen.exit()

    def press(self, button: Button, at_ms: int) -> None:
        last_ms = self._pressed_at_ms.get(button)
        if button is Button.PEEK or last_ms is None or abs(at_ms - last_ms) >= DOUBLE_PRESS_MS:
            self._pressed_at_ms[button] = at_ms
            self.call(partial(self.page.press, button, at_ms))

    def end_peek(self) -> None:
        self.call(self.page.end_peek)

    def call(self, action: Callable[[], object]) -> None:
        action()
        self._follow_page()

    def _update(self) -> None:
        now_ms = self.core.now_ms
        # Sound and light first: they are quick, and the screen is not.
        screen_due_ms = self.screen.keep_time(now_ms)
        core_due_ms = self.core.advance(now_ms, self.screen.lights(now_ms))
        self._follow_page()
        self.view = view = View(self.viewport.picture.size, now_ms, self._touching.pressed)
        view.plate(view.whole, theme.BACKGROUND, 0)
        self.page.draw(view)
        self._draw_notice(view)
        self._compositor.show(view.marks)
        self._due_ms: int | None = earliest(screen_due_ms, core_due_ms, view.changes_at_ms)
        self._is_stale = False

    def _follow_page(self) -> None:
        if self.screen.page is not self.page:
            self.page.leave()
            self._touching.forget()
            self.page = self.screen.page
            self.page.in_front_since_ms = self.core.now_ms
            self._is_stale = True
        if self.screen.degrees != self._degrees:
            self.page.leave()
            self._touching.forget_places(self.core.now_ms)
            self._face(self.screen.degrees)

    def _draw_notice(self, view: View) -> None:
        """Home lists every fault. Elsewhere a new one shows for a moment."""
        if self._notice and self.screen_name != HOME:
            part, until_ms = self._notice
            if view.now_ms < until_ms and part in self.core.faults:
                box = view.area.cut_top(notice_height(view) + 8)[0]
                draw_notice(view, box, part, self.core.faults[part])
                view.redraw_at(until_ms)

    def _health(self, health: Health) -> None:
        self.core.note_health(health)
        if health.fault and self.screen_name != HOME:
            self._notice = (health.part, self.core.now_ms + NOTICE_MS)
        self._is_stale = True

    def _open(self, name: str) -> None:
        left = self.screen_name
        if name != left:
            self.page.leave()
            self.screen.exit()
            self.screen_name = name
            self.screen.enter(left)
            if name in GAMES or left in GAMES:
                self.core.store.save_setting("box.game", name if name in GAMES else "")

    def _face(self, degrees: int) -> None:
        self._degrees = degrees
        self.viewport = self.mounted.turned(degrees)
        self._compositor = Compositor(self.viewport.picture)
        self._is_stale = True

    def _button(self, edge: ButtonEdge) -> None:
        self.core.used_at_ms = self.core.now_ms
        if edge.pressed:
            self.press(edge.button, edge.at_ms)
        elif edge.button is Button.PEEK:
            self.end_peek()
        self._is_stale = True

    def _touch(self, touch: Touch) -> None:
        self.core.used_at_ms = self.core.now_ms
        if touch.phase is Phase.DOWN and self._is_stale:
            self._update()  # an earlier event of this batch may have changed the targets
        position = self.viewport.locate(touch.x, touch.y)
        if self._touching.touch(touch, position, self.view, self.page.pad):
            self._is_stale = True
