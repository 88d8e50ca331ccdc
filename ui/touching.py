"""Sends each contact to the page that takes ink, or to the target under it."""

from collections.abc import Callable
from typing import Protocol

import pygame

from drivers.values import Button, Phase, Tool, Touch
from ui.ink.pad import Pad
from ui.toolkit.taps import Tap, Taps
from ui.toolkit.view import Target, View

DOUBLE_PRESS_MS = 350

Position = tuple[float, float]


class Controls(Protocol):
    def press(self, button: Button, at_ms: int) -> None: ...

    def end_peek(self) -> None: ...

    def call(self, action: Callable[[], object]) -> None: ...


class Touching:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._taps = Taps()
        self._acting: Tap | None = None
        self._spent: tuple[pygame.Rect | None, int] | None = None
        """Where and when a second tap would be half of a double one. No place is anywhere."""

    @property
    def pressed(self) -> set[str]:
        return self._taps.pressed

    def forget(self) -> None:
        """Another page is in front. If a tap brought it, a second there is half of a double tap."""
        self._taps.cancel_all()
        if self._acting:
            self._spent = (self._acting.target.rect, self._acting.at_ms)

    def forget_places(self, at_ms: int) -> None:
        """The whole picture has turned."""
        self._taps.cancel_all()
        self._spent = (None, at_ms)

    def touch(self, touch: Touch, position: Position, view: View, pad: Pad | None) -> bool:
        """Return whether more than ink may have changed."""
        if touch.phase is Phase.DOWN:
            return self._land(touch, position, view, pad)
        if held := self._taps.get(touch.contact):
            if tap := self._taps.follow(touch, position):
                self._act(tap)
            has_ended = not self._taps.get(touch.contact)
            if has_ended and held.target.action is Button.PEEK:
                self._controls.end_peek()
            return has_ended
        if pad and pad.rect:  # it has none until its page has been laid out
            pad.touch(touch, position)
            return touch.phase in (Phase.UP, Phase.LOST)
        return False

    def _land(self, touch: Touch, position: Position, view: View, pad: Pad | None) -> bool:
        if touch.tool is Tool.PALM or self._is_double_tap(touch, position):
            return False
        if pad and pad.rect.collidepoint(position):
            was_pressed = bool(self.pressed)
            if Button.PEEK in self._taps.cancel_doubtful():  # they were the hand that holds the pen
                self._controls.end_peek()
            pad.touch(touch, position)
            return was_pressed
        if target := view.target_at(position):
            self._begin_tap(touch, target, pad)
        return target is not None

    def _is_double_tap(self, touch: Touch, position: Position) -> bool:
        if not self._spent or touch.at_ms - self._spent[1] >= DOUBLE_PRESS_MS:
            return False
        return self._spent[0] is None or self._spent[0].collidepoint(position)

    def _begin_tap(self, touch: Touch, target: Target, pad: Pad | None) -> None:
        """A tap acts on the lift. A button's twin acts at once, unless it could be a palm."""
        tap = Tap(target, touch.at_ms)
        if pad and touch.tool is Tool.FINGER and target.action is not Button.PEEK:
            may_interrupt = target.action is Button.GO
            longest_ms = pad.palms.longest_tap_ms(touch.at_ms, may_interrupt=may_interrupt)
            self._taps.begin(touch.contact, tap._replace(longest_ms=longest_ms))
        elif isinstance(target.action, Button):
            self._taps.begin(touch.contact, tap._replace(longest_ms=0))  # only to light it up
            self._act(tap)
        else:
            self._taps.begin(touch.contact, tap)

    def _act(self, tap: Tap) -> None:
        action, self._acting = tap.target.action, tap
        if not isinstance(action, Button):
            self._controls.call(action)
        else:
            if action is not Button.PEEK:
                self._spent = (tap.target.rect, tap.at_ms)
            self._controls.press(action, tap.at_ms)
        self._acting = None
