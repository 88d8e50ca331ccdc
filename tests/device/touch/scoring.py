"""How far ink lies from what was meant."""

import math
from itertools import pairwise


def distances(line, other):
    """From each point of `line` to the nearest place on `other`. Both are complex points."""
    segments = [(a, b - a) for a, b in pairwise(other) if a != b] or [(other[0], 1e-9)]

    def to_segment(point, start, along):
        share = min(max(((point - start) / along).real, 0), 1)
        return abs(point - start - share * along)

    return [min(to_segment(point, *segment) for segment in segments) for point in line]


def faults(played, meant, presses=0, worst_px=4.0, rms_px=None):
    """What is wrong with the playback, in words. `meant` has a list of points for each stroke."""
    found = []
    if len(played.pressed) != presses:
        found.append(f"pressed {played.pressed}")
    if len(played.strokes) != len(meant):
        return [*found, f"{len(played.strokes)} strokes for {len(meant)}"]
    for stroke, path in zip(played.strokes, meant, strict=True):
        ink = [complex(*point) for point in stroke]
        strays = distances(ink, path)
        worst = max(*strays, *distances(path, ink))
        rms = math.sqrt(sum(stray**2 for stray in strays) / len(strays))
        if worst > worst_px:
            found.append(f"{worst:.1f} px off at worst")
        if rms_px and rms > rms_px:
            found.append(f"{rms:.2f} px off, root mean square")
    return found
