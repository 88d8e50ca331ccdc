"""A roll of the die. Its face is settled at the press; the tumble is only for show."""

from msgspec import Struct

TUMBLE_STEP_MS = 60
TUMBLE_STEPS = 10

PIPS = {  # column and row on a grid of three by three
    1: ((1, 1),),
    2: ((2, 0), (0, 2)),
    3: ((2, 0), (1, 1), (0, 2)),
    4: ((0, 0), (2, 0), (0, 2), (2, 2)),
    5: ((0, 0), (2, 0), (1, 1), (0, 2), (2, 2)),
    6: ((0, 0), (2, 0), (0, 1), (2, 1), (0, 2), (2, 2)),
}


class Roll(Struct, frozen=True):
    face: int
    at_ms: int
    is_repeat: bool = False

    def tumble_step(self, now_ms: int) -> int | None:
        """Return how far the tumble has got, or None once the die lies still."""
        step = max(now_ms - self.at_ms, 0) // TUMBLE_STEP_MS
        return step if step < TUMBLE_STEPS else None
