"""A made-up 800x480 panel with the faults of cheap ones, read through the real decoder."""

import cmath
import itertools
import math
from typing import NamedTuple

from drivers.touch import codes as c
from drivers.touch.decoder import Decoder
from drivers.touch.description import Axis, Description
from tests.devices import ID, MX, MY, SLOT, frame

FRAME_MS = 1000 / 60
SLOTS = 10
PANEL = Description(
    "made-up panel",
    frozenset({c.BTN_TOUCH}),
    {
        SLOT: Axis(0, SLOTS - 1),
        MX: Axis(0, 799),
        MY: Axis(0, 479),
        ID: Axis(0, 65535),
        c.ABS_MT_TOUCH_MAJOR: Axis(0, 255),
    },
)


class Track(NamedTuple):
    """Something on the glass. A place is x + yj in pixels, or None for a frame that misses it."""

    start: int  # in frames
    places: list
    size: int = 0  # 0 if the panel does not measure it

    @property
    def end(self):
        return self.start + len(self.places)


def frames_in(ms):
    return max(round(ms / FRAME_MS), 1)


def is_on_screen(place):
    return 0 <= place.real < 799.5 and 0 <= place.imag < 479.5


def eased(start, end, count):
    """A straight move that speeds up and slows down, as a hand's does."""
    shares = ((1 - math.cos(math.pi * n / max(count - 1, 1))) / 2 for n in range(count))
    return [start + (end - start) * share for share in shares]


def circling(centre, radius, count, turns=1):
    return [centre + cmath.rect(radius, math.tau * turns * n / count) for n in range(count + 1)]


def trembling(chance, places, deviation=0.6):
    return [at + complex(chance.gauss(0, deviation), chance.gauss(0, deviation)) for at in places]


def jittering(chance, places, most):
    return [at + complex(chance.uniform(-most, most), chance.uniform(-most, most)) for at in places]


def wild(chance, place):
    """A resistive panel errs along one axis or both."""
    while True:
        far = complex(chance.uniform(0, 799), chance.uniform(0, 479))
        far = chance.choice([far, complex(far.real, place.imag), complex(place.real, far.imag)])
        if abs(far - place) > 80:
            return far


def kernel_frames(tracks):
    """Each frame's number and events. As from the kernel, only what has changed is sent."""
    ids, slots, sent = itertools.count(), {}, {}
    for number in range(max(track.end for track in tracks) + 1):
        parts, freed = [], []
        for key, track in enumerate(tracks):
            place = (
                track.places[number - track.start] if track.start <= number < track.end else None
            )
            if place is not None and is_on_screen(place):
                if key not in slots:
                    slots[key] = min(set(range(SLOTS)) - {*slots.values(), *freed})
                    parts.append({SLOT: slots[key], ID: next(ids)})
                    sent[key] = None
                values = {MX: round(place.real * 799 / 800), MY: round(place.imag * 479 / 480)}
                if values != sent[key]:
                    parts.append({SLOT: slots[key], **values, c.ABS_MT_TOUCH_MAJOR: track.size})
                    sent[key] = values
            elif key in slots:
                freed.append(slots.pop(key))
                parts.append({SLOT: freed[-1], ID: -1})
        if parts:
            yield number, frame(*parts)


def touches(tracks, frame_ms=FRAME_MS):
    decoder = Decoder(PANEL)
    return [
        touch
        for number, events in kernel_frames(tracks)
        for event in events
        for touch in decoder.feed(*event, round(number * frame_ms))
    ]


def play(rig, *tracks):
    """Play them into a Rig from now on, until the last has been judged."""
    start_ms = rig.now
    for touch in touches(tracks):
        rig.wait(start_ms + touch.at_ms - rig.now)
        rig.touchscreen.send(touch._replace(at_ms=rig.now))
        rig.step()
    rig.wait(100)


def recording(tracks):
    """The events as evemu-record writes them."""
    return "".join(
        f"E: {0.000001 + number * FRAME_MS / 1000:.6f} {kind:04x} {code:04x} {value:04d}\n"
        for number, events in kernel_frames(tracks)
        for kind, code, value in events
    )
