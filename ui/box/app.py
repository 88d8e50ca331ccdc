"""Events in, pixels out: the whole box as a synchronous step, the same under both shells."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

import pygame

from device.core import Core
from device.lights.scene import earliest
from device.touch.calibration import UNCALIBRATED
from device.touch.stage import DOUBLE_PRESS_MS
from drivers.values import (
    Button,
    ButtonEdge,
    Cause,
    Event,
    Fault,
    FromJob,
    FromPhones,
    Health,
    Part,
    Phase,
    StickChange,
    Tool,
    Touch,
    Typed,
    WifiAnswer,
)
from ui.box.idling import Idling
from ui.box.navigation import Navigation
from ui.box.overlays import Overlays
from ui.box.pages.page import Page
from ui.box.pages.screen import HOME, Screen
from ui.box.toolkit import theme
from ui.box.toolkit.compositor import Compositor
from ui.box.toolkit.view import View
from ui.box.touching import Position, Touching
from ui.box.viewport import Viewport
from ui.text.translation import in_language

CHATTER_MS = 120  # no finger presses again this soon
HOLD_FOR_HOME_MS = 1500  # so that BACK leads out of any page, also with no touchscreen


class Remote(Protocol):
    """Whatever serves the phones."""

    def receive(self, line: bytes) -> bool:
        """Take a message, and return whether the box's screen may have changed."""

    def refresh(self) -> None:
        """Bring every phone up to date."""


OpenRemote = Callable[[Core], Callable[[], Remote]]


class App:
    def __init__(
        self,
        core: Core,
        viewport: Viewport,
        first_screen: str | None,
        open_remote: OpenRemote | None = None,
    ) -> None:
        """What `open_remote` returns is first called once phones are on."""
        self.core = core
        self._remote = open_remote and open_remote(core)
        self.wake_ms: int | None = None
        with in_language(core.preferences.language):
            self.navigation = Navigation(core, first_screen)
            self.page: Page = self.screen.page
        self.touching = Touching(self)
        self._idling = Idling(core)
        self._overlays = Overlays(core)
        self._pressed_at_ms: dict[Button, int] = {}
        self._obeyed_at_ms: dict[Button, int] = {}
        self._due_ms: int | None = None
        self._back_at_ms: int | None = None  # of a press that has yet to act
        self._home_at_ms: int | None = None
        self._peek_ends_ms: int | None = None
        self.attach(viewport)
        self.view = View(self.viewport.picture.size, 0)

    @property
    def screen(self) -> Screen:
        return self.navigation.screen

    @property
    def degrees(self) -> int:
        """How far the picture is turned from the way in which the panel is mounted."""
        return (self.core.preferences.degrees + self.screen.degrees) % 360

    def attach(self, viewport: Viewport) -> None:
        self.mounted = viewport
        self._turn()

    def step(self, events: list[Event], now_ms: int) -> list[pygame.Rect]:
        """Handle all the events, then paint once. Returns the panel's changed areas."""
        with in_language(self.core.preferences.language):
            return self._step(events, now_ms)

    def close(self) -> None:
        self.page.leave()
        self.screen.exit()

    def press(self, button: Button, at_ms: int) -> None:
        """Give a button's press to the page in front.

        A button that chatters, however long, is pressed once.
        """
        is_chatter = abs(at_ms - self._pressed_at_ms.get(button, -CHATTER_MS)) < CHATTER_MS
        is_double = abs(at_ms - self._obeyed_at_ms.get(button, -DOUBLE_PRESS_MS)) < DOUBLE_PRESS_MS
        self._pressed_at_ms[button] = at_ms
        if not is_chatter and (button is Button.PEEK or not is_double):
            self._obeyed_at_ms[button] = at_ms
            self.core.used_at_ms = self.core.now_ms
            if button is Button.PEEK and self.page.longest_peek_ms:
                self._peek_ends_ms = at_ms + self.page.longest_peek_ms
            self.call(partial(self.page.press, button, at_ms))

    def end_peek(self) -> None:
        self._peek_ends_ms = None
        self.call(self.page.end_peek)

    def aim(self, position: Position, tool: Tool, at_ms: int) -> None:
        picture = self.viewport.picture
        reported = self.viewport.on_panel(position[0] / picture.width, position[1] / picture.height)
        self.call(partial(self.page.aim, reported, tool, at_ms, self.viewport))

    def call(self, action: Callable[[], object]) -> None:
        action()
        self._follow_page()

    def _step(self, events: list[Event], now_ms: int) -> list[pygame.Rect]:
        self.core.now_ms = now_ms
        for event in events:
            self._take(event)
        self._advance(now_ms)
        is_due = self._due_ms is not None and now_ms >= self._due_ms
        if self._is_stale or is_due or self.touching.stage.pressed != self.view.pressed:
            self._update()
        elif events and self._overlays.has_pointer:
            self._show()
        self.wake_ms = earliest(self._due_ms, self.touching.stage.due_ms)
        for inking in self.view.inkings:
            was_behind = inking.is_behind
            self._compositor.damage(inking.refresh())
            if was_behind:  # one at a time, so that a screen full of pictures never blocks input
                self.wake_ms = now_ms
                break
        return self.viewport.transfer(self._compositor.paint())

    def _take(self, event: Event) -> None:
        if isinstance(event, Touch):
            self._touch(event)
        elif isinstance(event, ButtonEdge):
            self._button(event)
        elif isinstance(event, Typed):
            self._type(event)
        elif isinstance(event, FromPhones | WifiAnswer):
            self._phones(event)
        elif isinstance(event, StickChange | FromJob):
            self._upkeep(event)
        else:
            self._health(event)

    def _update(self) -> None:
        if self._home_at_ms is not None and self.core.now_ms >= self._home_at_ms:
            self._back_at_ms = self._home_at_ms = None
            self.call(self.screen.go_home)
        self.navigation.follow_news()
        core, screen, now_ms = self.core, self.screen, self.core.now_ms
        core.used_at_ms = max(core.used_at_ms, self.touching.stage.used_at_ms)
        if self._peek_ends_ms is not None and now_ms >= self._peek_ends_ms:
            self.end_peek()
        # Sound and light first: they are quick, and the screen is not.
        screen_due_ms = earliest(core.phones.seating.keep_time(now_ms), screen.keep_time(now_ms))
        dim_due_ms = self._idling.keep_time(now_ms, is_counting=screen.is_counting(now_ms))
        scene = screen.lights(now_ms)
        core_due_ms = core.advance(now_ms, scene)
        self._follow_page()
        self.view = view = View(self.viewport.picture.size, now_ms, self.touching.stage.pressed)
        view.is_left_handed = core.preferences.is_left_handed
        view.plate(view.whole, theme.BACKGROUND, 0)
        with in_language(core.preferences.language):  # which this very step may have changed
            self.page.draw(view)
            self._overlays.draw(view, scene.side, lists_faults=self.navigation.name == HOME)
        self._show()
        self.touching.look_at(view)
        if self._remote and core.phones.is_on:
            self._remote().refresh()
        own_due_ms = earliest(self._home_at_ms, self._peek_ends_ms)
        self._due_ms = earliest(
            screen_due_ms, dim_due_ms, core_due_ms, view.changes_at_ms, own_due_ms
        )
        self._is_stale = False

    def _show(self) -> None:
        marks = self.view.marks + self._overlays.pointer_marks(self.view)
        self._compositor.show(marks, self._idling.shade)

    def _follow_page(self) -> None:
        if self.screen.page is not self.page:
            self.page.leave()
            self.page.go_behind()
            self.touching.forget()
            self.page = self.screen.page
            self.page.in_front_since_ms = self.core.now_ms
            self.page.come_to_front()
            self._is_stale = True
        if self.degrees != self._turned_degrees:
            self.page.leave()
            self.touching.forget_places(self.core.now_ms)
            self._turn()

    def _turn(self) -> None:
        self._turned_degrees = self.degrees
        self.viewport = self.mounted.turned(self.degrees)
        self._compositor = Compositor(self.viewport.picture)
        self._is_stale = True

    def _health(self, health: Health) -> None:
        self.core.note_health(health)
        if health.fault:
            self._overlays.announce(health.part)
        self._is_stale = True

    def _upkeep(self, event: StickChange | FromJob) -> None:
        upkeep, self._is_stale = self.core.upkeep, True
        upkeep.take(event)
        if upkeep.has_stick_news:
            self._idling.stir()
        if upkeep.wiring:
            fault = Fault(Cause.NEEDS_RESTART) if upkeep.needs_restart else None
            self.core.note_health(Health(Part.CONFIGURATION, fault))

    def _phones(self, message: FromPhones | WifiAnswer) -> None:
        if isinstance(message, WifiAnswer):
            self.core.phones.wifi.take(message)
            self._is_stale = True
            return
        is_home = self.navigation.name == HOME
        before = is_home and self.core.table.latest_game()
        if self._remote and self._remote().receive(message.line):
            self._idling.stir()
            if is_home and self.core.table.latest_game() != before:
                self.screen.open_screen(self.core.table.latest)  # the phones are playing on
            self._follow_page()
            self._is_stale = True

    def _type(self, typed: Typed) -> None:
        self.core.used_at_ms, self._is_stale = self.core.now_ms, True
        self._idling.stir()
        if self.page.keyboard:
            self.page.keyboard.take(typed.text)

    def _button(self, edge: ButtonEdge) -> None:
        self._idling.stir()
        self._advance(edge.at_ms)
        if edge.button is Button.BACK:
            self._back(edge)
        elif edge.pressed:
            self.press(edge.button, edge.at_ms)
        elif edge.button is Button.PEEK:
            self.end_peek()
        self._is_stale = True

    def _back(self, edge: ButtonEdge) -> None:
        """It acts on the release, so that a hold undoes nothing. Only a pause cannot wait."""
        waiting_ms, self._back_at_ms, self._home_at_ms = self._back_at_ms, None, None
        if edge.pressed:
            self._home_at_ms = edge.at_ms + HOLD_FOR_HOME_MS
            if self.screen.is_counting(edge.at_ms) and not self.page.is_private:
                self.press(Button.BACK, edge.at_ms)
            else:
                self._back_at_ms = edge.at_ms
        elif waiting_ms is not None:
            self.press(Button.BACK, waiting_ms)

    def _touch(self, touch: Touch) -> None:
        self._idling.stir()
        self._advance(touch.at_ms)
        if self.core.is_dimmed:  # the hand that wakes the box does nothing else
            self.page.leave()
            self.touching.forget_places(touch.at_ms)
            self._is_stale = True
        if touch.phase is Phase.DOWN and self._is_stale:
            self._update()  # an earlier event of this batch may have changed the targets
        if self.page.takes_aim and touch.is_off_screen and touch.phase in (Phase.DOWN, Phase.MOVE):
            return  # a tablet has no place on the panel to calibrate
        position = self._locate(touch)
        if (is_hover := touch.phase is Phase.HOVER) != self._overlays.has_pointer:
            self._is_stale = True
        self._overlays.point_at(position if is_hover else None)
        self._is_stale |= self.page.show_touch(touch, position)
        size = (touch.size or 0) * self.viewport.panel_width
        if self.touching.feed(touch, position, size):
            self._is_stale = True

    def _advance(self, now_ms: int) -> None:
        if self.touching.advance(now_ms):
            self._is_stale = True

    def _locate(self, touch: Touch) -> Position:
        if self.page.takes_aim:
            return self.viewport.locate(touch.x, touch.y)
        if touch.is_off_screen:
            x, y = UNCALIBRATED.apply(touch.x, touch.y)
            return x * self.viewport.picture.width, y * self.viewport.picture.height
        preferences, is_pen = self.core.preferences, touch.tool in (Tool.PEN, Tool.ERASER)
        fit = preferences.pen_calibration if is_pen else preferences.finger_calibration
        return self.viewport.locate(*(fit or UNCALIBRATED).apply(touch.x, touch.y))
