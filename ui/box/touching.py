"""Tells the touch stage what is on the screen, and carries out what it answers."""

from collections.abc import Callable
from functools import partial
from typing import Protocol, cast

import pygame

from device.touch.stage import Stage
from device.touch.values import Gesture, Kept, Layout, Outcome, Pressed, Released, Zone
from drivers.values import Button, Tool, Touch
from ui.box.pages.page import Page
from ui.box.toolkit.view import Action, View

PAPER_MARGIN = 8  # a stroke may start this far outside the page, where there is no target
NOTHING = Layout(lambda place: None, has_paper=False, has_keys=False, is_left_handed=False)

Position = tuple[float, float]


class Controls(Protocol):
    page: Page

    def press(self, button: Button, at_ms: int) -> None: ...

    def end_peek(self) -> None: ...

    def aim(self, position: Position, tool: Tool, at_ms: int) -> None: ...

    def call(self, action: Callable[[], object]) -> None: ...


class Touching:
    def __init__(self, controls: Controls) -> None:
        self.stage = Stage(NOTHING)
        self.on_press: Callable[[str], object] = lambda name: None
        self._controls = controls
        self._scale = 1.0
        self._waiting: list[Outcome] = []
        self._acting: Pressed | None = None

    def look_at(self, view: View) -> None:
        """Judge what lands from now on by this view's targets and paper."""
        self._scale = view.scale
        zone_at = _aim_at if self._controls.page.takes_aim else partial(_zone_at, view)
        has_paper, has_keys = view.paper is not None, self._controls.page.keyboard is not None
        self.stage.layout = Layout(zone_at, has_paper, has_keys, view.is_left_handed)

    def forget(self) -> None:
        """Drop the contacts of the last page.

        If a tap left it, a second there is half of a double tap.
        """
        self.stage.forget()
        self.stage.layout, self._waiting = NOTHING, []
        if self._acting:
            self.stage.refuse_repeat(self._acting.zone, self._acting.at_ms)

    def forget_places(self, at_ms: int) -> None:
        """Drop every contact, and any just after: the picture has turned, or just been lit."""
        self.forget()
        self.stage.refuse_repeat(None, at_ms)

    def feed(self, touch: Touch, position: Position, size: float) -> bool:
        """Take a touch, with its place and size in pixels. Returns as `advance` does."""
        scale = self._scale
        return self._carry_out(self.stage.feed(touch, complex(*position) / scale, size / scale))

    def advance(self, now_ms: int) -> bool:
        """Let time pass. Returns whether more than ink changed."""
        return self._carry_out(self.stage.advance(now_ms))

    def _carry_out(self, outcomes: list[Outcome]) -> bool:
        has_changed, self._waiting = False, outcomes
        while self._waiting:
            outcome = self._waiting.pop(0)
            has_changed |= isinstance(outcome, Pressed | Released | Kept)
            if isinstance(outcome, Pressed):
                self._acting = outcome
                self._act(outcome)
                self._acting = None
            elif isinstance(outcome, Released):
                self._controls.end_peek()
            elif pad := self._controls.page.pad:
                pad.take(outcome, self._scale)
        return has_changed

    def _act(self, pressed: Pressed) -> None:
        controls, (zone, at_ms, place, tool) = self._controls, pressed
        action = cast(Action, zone.action)
        self.on_press(zone.name)
        if zone.gesture is Gesture.AIM:
            controls.aim((place.real * self._scale, place.imag * self._scale), tool, at_ms)
        elif not isinstance(action, Button):
            controls.call(action)
        elif zone.gesture is Gesture.HOLD:
            controls.press(action, at_ms)
        else:
            self.stage.refuse_repeat(zone, at_ms)
            controls.press(action, at_ms)
            if action is Button.PEEK:
                controls.end_peek()


def _zone_at(view: View, place: complex) -> Zone | None:
    if target := view.target_at((place.real * view.scale, place.imag * view.scale)):
        return _zone(target.name, target.gesture, target.rect, view.scale, target.action)
    paper = view.paper and _zone("paper", Gesture.DRAW, view.paper, view.scale)
    return paper if paper and paper.holds(place, PAPER_MARGIN) else None


def _aim_at(place: complex) -> Zone | None:
    return Zone("aim", Gesture.AIM, place, 0)


def _zone(
    name: str, gesture: Gesture, rect: pygame.Rect, scale: float, action: Action | None = None
) -> Zone:
    return Zone(name, gesture, complex(*rect.topleft) / scale, complex(*rect.size) / scale, action)
