"""Small drawings, each a list of strokes through fractions of the page."""

import math


def arc(x, y, radius, start=0.0, end=1.0, samples=20):
    turns = (start + (end - start) * n / samples for n in range(samples + 1))
    return [
        (x + radius * math.cos(math.tau * t), y + 1.25 * radius * math.sin(math.tau * t))
        for t in turns
    ]


def rays(x, y, inner, outer, count):
    ends = zip(arc(x, y, inner, samples=count), arc(x, y, outer, samples=count), strict=True)
    return [list(ray) for ray in ends][1:]


HOUSE = [
    [(0.3, 0.45), (0.3, 0.85), (0.7, 0.85), (0.7, 0.45)],
    [(0.23, 0.5), (0.5, 0.15), (0.77, 0.5)],
    [(0.45, 0.85), (0.45, 0.62), (0.55, 0.62), (0.55, 0.85)],
]
SUN = [arc(0.5, 0.5, 0.14), *rays(0.5, 0.5, 0.2, 0.3, 8)]
FISH = [
    arc(0.45, 0.8, 0.38, 0.63, 0.9),
    arc(0.45, 0.12, 0.38, 0.1, 0.37),
    [(0.76, 0.52), (0.88, 0.65), (0.88, 0.28), (0.76, 0.4)],
    [(0.3, 0.43)],
]
SNOWMAN = [arc(0.5, 0.7, 0.17), arc(0.5, 0.35, 0.11), [(0.5, 0.35), (0.66, 0.37), (0.5, 0.39)]]
DOODLES = [HOUSE, SUN, FISH, SNOWMAN]
