"""Turns contacts on targets into taps. A tap acts on the lift, so that a palm can be told apart."""

from typing import NamedTuple

from drivers.values import Phase, Tool, Touch
from ui.toolkit.view import Target

LONGEST_TAP_MS = 1000
SLIP = 0.4  # of a target's shorter side: how far outside it a finger may lift


class Tap(NamedTuple):
    target: Target
    at_ms: int  # the moment of the press


class Taps:
    def __init__(self) -> None:
        self._down: dict[int, Tap] = {}

    @property
    def pressed(self) -> set[str]:
        return {tap.target.name for tap in self._down.values()}

    def __contains__(self, contact: int) -> bool:
        return contact in self._down

    def begin(self, touch: Touch, target: Target) -> None:
        self._down[touch.contact] = Tap(target, touch.at_ms)

    def cancel_all(self) -> None:
        self._down.clear()

    def follow(
        self, touch: Touch, position: tuple[float, float], *, hands_rest: bool
    ) -> Tap | None:
        """Return the tap that this sample completes. Where `hands_rest`, a long press is none."""
        target, began_ms = self._down[touch.contact]
        slip = 2 * SLIP * min(target.rect.size)
        is_on = target.rect.inflate(slip, slip).collidepoint(position) and touch.tool != Tool.PALM
        if is_on and touch.phase is Phase.MOVE:
            return None
        del self._down[touch.contact]
        rested = touch.tool is Tool.FINGER and touch.at_ms - began_ms > LONGEST_TAP_MS
        if not is_on or touch.phase is Phase.LOST or (rested and hands_rest):
            return None
        return Tap(target, max(began_ms, touch.at_ms - LONGEST_TAP_MS))
