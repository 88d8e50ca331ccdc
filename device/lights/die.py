"""The die on the LEDs."""

from device.lights.scene import AMBER, WHITE, Scene, next_beat_ms
from device.pieces.die import PIPS, TUMBLE_STEP_MS, Roll
from drivers.values import MATRIX_SIDE, OFF, Colour, Frame

# A pair of pips circles while the die tumbles: movement with no flashing, and no false result.
_ORBIT = ((0, 0), (1, 0), (2, 0), (2, 1))
_PIP_PITCH = 3


def die_scene(roll: Roll, now_ms: int, colour: Colour = WHITE) -> Scene:
    step = roll.tumble_step(now_ms)
    if step is None:
        return Scene(_pips(PIPS[roll.face], colour))
    column, row = _ORBIT[step % len(_ORBIT)]
    frame = _pips(((column, row), (2 - column, 2 - row)), AMBER)
    return Scene(frame, next_beat_ms(now_ms, TUMBLE_STEP_MS, roll.at_ms))


def _pips(places: tuple[tuple[int, int], ...], colour: Colour) -> Frame:
    lit = {
        (_PIP_PITCH * row + down) * MATRIX_SIDE + _PIP_PITCH * column + across
        for column, row in places
        for across in (0, 1)
        for down in (0, 1)
    }
    return tuple(colour if led in lit else OFF for led in range(MATRIX_SIDE**2))
