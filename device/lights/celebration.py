"""A win on the LEDs: rings that spread from the middle, and then a cup."""

from collections.abc import Sequence

from device.lights.scene import AMBER, Scene, next_beat_ms, picture
from drivers.values import MATRIX_SIDE, OFF, Colour

CELEBRATION_MS = 6000
RING_STEP_MS = 120
RING_SPACING = 4  # so that an LED lights about twice a second

_CUP = "######## #.####.# #.####.# .######. ..####.. ...==... ...==... .======."
_MIDDLE = (MATRIX_SIDE - 1) / 2
_RINGS = tuple(
    round(abs(complex(x - _MIDDLE, y - _MIDDLE)))
    for y in range(MATRIX_SIDE)
    for x in range(MATRIX_SIDE)
)


def celebration_scene(winners: Sequence[Colour], since_ms: int | None, now_ms: int) -> Scene:
    if since_ms is None or now_ms - since_ms >= CELEBRATION_MS:
        return Scene(picture(_CUP, {"#": winners[0], "=": AMBER}))
    step, colours = (now_ms - since_ms) // RING_STEP_MS, (*winners, AMBER)
    waves = (divmod(step - ring, RING_SPACING) for ring in _RINGS)
    frame = tuple(colours[wave % len(colours)] if behind < 2 else OFF for wave, behind in waves)
    return Scene(frame, next_beat_ms(now_ms, RING_STEP_MS, since_ms))
