"""Watching what real threads and processes do."""

import re
import time
import zlib
from contextlib import contextmanager

ADALIGHT_FRAME = re.compile(rb"\x41\x64\x61\x00\x3f\x6a(.{192})", re.DOTALL)


def eventually(condition, seconds=10, every=0.005):
    """Return the condition's first true value. The deadline is for failing, and is no timing."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the awaited condition never held"
        time.sleep(every)
    return result


def adalight_frames(stream):
    return [
        tuple(zip(body[::3], body[1::3], body[2::3], strict=True))
        for body in ADALIGHT_FRAME.findall(stream)
    ]


def lit_squares(frame):
    names = (f"{letter}{row}" for row in range(1, 9) for letter in "ABCDEFGH")
    return {name: led for name, led in zip(names, frame, strict=True) if any(led)}


class Onlooker:
    """Notes every LED frame, sound and picture of a Rig, but for the screen while looking away."""

    def __init__(self, rig):
        self.noticed, self.missed = [], []
        self._rig = rig
        self._is_looking = True
        rig.after_step = self._look

    @contextmanager
    def looking_away(self):
        self._is_looking = False
        yield
        self._is_looking = True
        self._look()

    def _look(self):
        rig = self._rig
        picture = zlib.crc32(rig.panel.get_buffer())
        self.noticed.append(
            (rig.now, rig.matrix.frame, rig.sounds[-2:], self._is_looking and picture)
        )
        if not self._is_looking:
            self.missed.append(picture)
