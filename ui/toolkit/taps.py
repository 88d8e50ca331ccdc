"""Turns contacts on targets into taps."""

import math
from typing import NamedTuple

from drivers.values import Phase, Tool, Touch
from ui.toolkit.view import Action, Target

SLIP = 0.4  # of a target's shorter side: how far outside it a finger may lift


class Tap(NamedTuple):
    target: Target
    at_ms: int  # the moment of the press
    longest_ms: float = math.inf  # held for longer, it does nothing when it lifts


class Taps:
    def __init__(self) -> None:
        self._down: dict[int, Tap] = {}

    @property
    def pressed(self) -> set[str]:
        return {tap.target.name for tap in self._down.values()}

    def get(self, contact: int) -> Tap | None:
        return self._down.get(contact)

    def begin(self, contact: int, tap: Tap) -> None:
        self._down[contact] = tap

    def cancel_all(self) -> None:
        self._down.clear()

    def cancel_doubtful(self) -> list[Action]:
        """Drop those that have a time limit because they might be a resting hand."""
        doubtful = [contact for contact, tap in self._down.items() if tap.longest_ms != math.inf]
        return [self._down.pop(contact).target.action for contact in doubtful]

    def follow(self, touch: Touch, position: tuple[float, float]) -> Tap | None:
        """Return the tap that this sample completes."""
        tap = self._down[touch.contact]
        slip = 2 * SLIP * min(tap.target.rect.size)
        is_on = tap.target.rect.inflate(slip, slip).collidepoint(position)
        is_on = is_on and touch.tool is not Tool.PALM
        if is_on and touch.phase is Phase.MOVE:
            return None
        del self._down[touch.contact]
        is_in_time = touch.at_ms - tap.at_ms < tap.longest_ms
        return tap if is_on and is_in_time and touch.phase is Phase.UP else None
