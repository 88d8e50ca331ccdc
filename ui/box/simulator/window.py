"""The simulator's window. Mouse and keys go in through the fake drivers."""

import os
import time

import pygame

from device.errors import InputError
from device.system.config import Config
from drivers.absent import Absent
from drivers.clock import now_ms
from drivers.fakes import (
    FakeBacklight,
    FakeButtons,
    FakeMatrix,
    FakePower,
    FakeSystem,
    FakeTouchscreen,
)
from drivers.ports import Emit, Hardware, Inbox, PhoneServer
from drivers.values import Button, Event, Phase, Tool, Touch, Typed
from ui.box.simulator import case
from ui.box.simulator.speaker import Speaker
from ui.box.toolkit.compositor import Compositor
from ui.box.viewport import Viewport
from ui.text.translation import _

KEYS = {
    pygame.K_r: Button.ROLL,
    pygame.K_SPACE: Button.GO,
    pygame.K_RETURN: Button.GO,
    pygame.K_p: Button.PEEK,
    pygame.K_ESCAPE: Button.BACK,
}
TEXT_KEYS = (pygame.K_r, pygame.K_p, pygame.K_SPACE)  # no buttons while a page takes text
MOUSE_TOOLS = {pygame.BUTTON_LEFT: Tool.PEN, pygame.BUTTON_RIGHT: Tool.ERASER}

# pygame's own wait polls every millisecond for ever, so we poll only as often as the hand needs.
DRAWING_POLL_S, BUSY_POLL_S, RESTING_POLL_S = 0.0002, 0.004, 0.03
BUSY_FOR_MS = 1000

NO_DISPLAY = (
    "there is no display to open the simulator on. Run it on a desktop or over `ssh -X`; "
    "on the box itself, use `sketchbox daemon`"
)


class Window:
    def __init__(self, *, bare: bool, phone_server: PhoneServer) -> None:
        self._buttons = FakeButtons()
        self._touchscreen = FakeTouchscreen()
        self._matrix = FakeMatrix()
        self.hardware = Hardware(
            self._buttons,
            self._touchscreen,
            Speaker(),
            self._matrix,
            FakeBacklight(),
            FakePower(lambda: pygame.event.post(pygame.Event(pygame.QUIT))),
            FakeSystem(),
            phone_server,
            Absent(),
            Absent(),
            Absent(),
        )
        self._screen = pygame.Rect((0, 0), case.SCREEN.size) if bare else case.SCREEN
        # Not the window's own surface, which a window manager can replace by resizing it.
        self._surface = _open_window(self._screen.size if bare else case.SIZE).copy()
        self.viewport = Viewport(self._surface.subsurface(self._screen))
        self._case = None if bare else Compositor(self._surface)
        self._case_shows: object = None
        self._pen: Touch | None = None
        self._clicked: Button | None = None
        self._busy_until_ms = 0
        self.takes_text = False

    def rewire(self, config: Config) -> None:
        self._matrix.is_one_colour = config.matrix.is_one_colour

    def start(self, emit: Emit) -> None:
        self._emit = emit
        self.present([])

    def close(self) -> None:
        pygame.display.quit()

    def wait(self, inbox: Inbox, until_ms: int | None) -> list[Event | None]:
        while True:
            for event in pygame.event.get():
                if event.type == pygame.QUIT:
                    return [None]
                self._handle(event)
            now = now_ms()
            if not inbox.empty() or (until_ms is not None and now >= until_ms):
                return []
            poll_s = BUSY_POLL_S if now < self._busy_until_ms else RESTING_POLL_S
            poll_s = DRAWING_POLL_S if self._pen else poll_s
            time.sleep(poll_s if until_ms is None else min(poll_s, (until_ms - now) / 1000))

    def present(self, areas: list[pygame.Rect]) -> None:
        self._show([area.move(self._screen.topleft) for area in areas] + self._paint_case())

    def _show(self, areas: list[pygame.Rect]) -> None:
        if areas and (window := pygame.display.get_surface()):
            window.blits([(self._surface, area, area) for area in areas])
            pygame.display.update(areas)

    def _paint_case(self) -> list[pygame.Rect]:
        state = (self._matrix.frame, frozenset(self._buttons.held), self._matrix.gain)
        if not self._case or (state, _("Space")) == self._case_shows:  # the word for its language
            return []
        self._case_shows = (state, _("Space"))
        self._case_view = case.draw_case(*state)
        self._case.show(self._case_view.marks)
        return self._case.paint()

    def _handle(self, event: pygame.Event) -> None:
        now = now_ms()
        self._busy_until_ms = now + BUSY_FOR_MS
        if event.type == pygame.MOUSEMOTION:
            self._move_pen(Phase.MOVE, event.pos, now)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in MOUSE_TOOLS:
            self._click(event.pos, MOUSE_TOOLS[event.button], now)
        elif event.type == pygame.MOUSEBUTTONUP and event.button in MOUSE_TOOLS:
            self._move_pen(Phase.UP, event.pos, now)
            if self._clicked:
                self._buttons.push(self._clicked, False, now)
            self._pen = self._clicked = None
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._key(event.key, now, is_down=event.type == pygame.KEYDOWN)
        elif event.type == pygame.TEXTINPUT and self.takes_text:
            self._emit(Typed(event.text))
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._show([self._surface.get_rect()])

    def _key(self, key: int, at_ms: int, *, is_down: bool) -> None:
        if key == pygame.K_BACKSPACE and is_down:
            self._emit(Typed("\b"))
        elif key in KEYS and not (is_down and self.takes_text and key in TEXT_KEYS):
            self._buttons.push(KEYS[key], is_down, at_ms)

    def _click(self, position: tuple[int, int], tool: Tool, at_ms: int) -> None:
        if self._pen or self._clicked:
            return
        if self._screen.collidepoint(position):
            self._pen = Touch(0, Phase.DOWN, tool, 0, 0, None, at_ms)
            self._move_pen(Phase.DOWN, position, at_ms)
        elif self._case and (target := self._case_view.target_at(position)):
            self._clicked = Button[target.name]
            self._buttons.push(self._clicked, True, at_ms)

    def _move_pen(self, phase: Phase, position: tuple[int, int], at_ms: int) -> None:
        if self._pen:
            screen = self._screen
            x = pygame.math.clamp((position[0] + 0.5 - screen.x) / screen.w, 0, 1)
            y = pygame.math.clamp((position[1] + 0.5 - screen.y) / screen.h, 0, 1)
            self._touchscreen.send(self._pen._replace(phase=phase, x=x, y=y, at_ms=at_ms))


def _open_window(size: tuple[int, int]) -> pygame.Surface:
    try:
        pygame.display.init()
        # Left to choose, SDL falls back on a driver that shows nothing.
        is_unseen = pygame.display.get_driver() in ("offscreen", "dummy", "evdev")
        if is_unseen and not os.environ.get("SDL_VIDEODRIVER"):
            raise InputError(NO_DISPLAY)
        pygame.display.set_caption("Sketchbox")
        return pygame.display.set_mode(size)
    except pygame.error as error:
        raise InputError(f"{NO_DISPLAY} ({error})") from error
