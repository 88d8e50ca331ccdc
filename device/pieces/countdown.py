"""A clock that runs down.

Running out is worked out from the time asked about and never recorded, so a press made just
before the horn still counts when it is handled just after.
"""

from enum import Enum
from typing import Annotated

from msgspec import Meta, Struct

HALF_MINUTE_MS = 30_000
LAST_SECONDS = 5
HOUR_MS = 3_600_000


class Stage(Enum):
    READY = "ready"
    RUNNING = "running"
    PAUSED = "paused"
    STOPPED = "stopped"
    EXPIRED = "expired"


class Countdown(Struct, frozen=True):
    limit_ms: Annotated[int, Meta(ge=1000, le=HOUR_MS)]
    set_to: Stage = Stage.READY
    set_at_ms: int = 0
    used_before_ms: Annotated[int, Meta(ge=0, le=HOUR_MS)] = 0

    def elapsed_ms(self, at_ms: int) -> int:
        running_ms = max(at_ms - self.set_at_ms, 0) if self.set_to is Stage.RUNNING else 0
        return self.used_before_ms + running_ms

    def left_ms(self, at_ms: int) -> int:
        return max(self.limit_ms - self.elapsed_ms(at_ms), 0)

    def seconds_left(self, at_ms: int) -> int:
        return -(-self.left_ms(at_ms) // 1000)

    def stage(self, at_ms: int) -> Stage:
        return Stage.EXPIRED if self.elapsed_ms(at_ms) > self.limit_ms else self.set_to

    def is_under_way(self, at_ms: int) -> bool:
        return self.stage(at_ms) in (Stage.RUNNING, Stage.PAUSED)

    def changed_at_ms(self, at_ms: int) -> int:
        """Return when the present stage began."""
        expired = self.stage(at_ms) is Stage.EXPIRED
        return self.moment_of(self.limit_ms + 1) if expired else self.set_at_ms

    def moment_of(self, elapsed_ms: int) -> int:
        """Return when a running clock reads `elapsed_ms`."""
        return self.set_at_ms + elapsed_ms - self.used_before_ms

    def next_step_ms(self, at_ms: int, step_ms: int) -> int | None:
        """Return when a display that moves in steps of `step_ms` next changes."""
        if self.stage(at_ms) is not Stage.RUNNING:
            return None
        upcoming_ms = (self.elapsed_ms(at_ms) // step_ms + 1) * step_ms
        return self.moment_of(min(upcoming_ms, self.limit_ms + 1))

    def run(self, at_ms: int) -> "Countdown":
        return self._set(Stage.RUNNING, at_ms)

    def pause(self, at_ms: int) -> "Countdown":
        return self._set(Stage.PAUSED, at_ms)

    def stop(self, at_ms: int) -> "Countdown":
        return self._set(Stage.STOPPED, at_ms)

    def at_rest(self, at_ms: int) -> "Countdown":
        """Return what to store: halted, and free of moments, which mean nothing after a restart."""
        stage = Stage.PAUSED if self.set_to is Stage.RUNNING else self.set_to
        return Countdown(self.limit_ms, stage, 0, min(self.elapsed_ms(at_ms), self.limit_ms + 1))

    def _set(self, stage: Stage, at_ms: int) -> "Countdown":
        return Countdown(self.limit_ms, stage, at_ms, self.elapsed_ms(at_ms))
