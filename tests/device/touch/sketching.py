"""Puts a human sketch on the made-up panel, with a made-up hand and made-up faults."""

import cmath
import math
from itertools import pairwise
from typing import NamedTuple

from tests.device.touch.kinds import any_way, frames, resting
from tests.device.touch.panel import FRAME_MS, Track, jittering, touches, trembling, wild
from tests.device.touch.scoring import distances
from ui.box.playback import play_into_sketch_pad

PAGE_SIZE = (570, 456)
NEAR_PX = 9
TIP_SIZE, HEEL_SIZE = 35, 120


class Table(NamedTuple):
    hand: str = ""  # "planted" anew for each stroke, "lying" throughout, or "sliding" along
    is_noisy: bool = False
    has_sizes: bool = False
    is_left_handed: bool = False


class Tally(NamedTuple):
    meant: int = 0
    kept: int = 0
    stray: int = 0
    presses: int = 0

    def __add__(self, other):
        return Tally(*map(sum, zip(self, other, strict=True)))


def tips_of(sketch, is_left_handed):
    """Its strokes at the panel's rate, in pixels of the sketch pad."""
    corner, tips = complex(148 if is_left_handed else 82, 12), []
    for stroke in sketch:
        timed = [(corner + complex(x * PAGE_SIZE[0], y * PAGE_SIZE[1]), ms) for x, y, ms in stroke]
        places = [timed[0][0]]
        for (start, start_ms), (end, end_ms) in pairwise(timed):
            count = max(round(end_ms / FRAME_MS) - round(start_ms / FRAME_MS), 1)
            places += [start + (end - start) * (n + 1) / count for n in range(count)]
        places += places[-1:] * (3 - len(places))
        start = max(round(timed[0][1] / FRAME_MS) + 60, tips[-1].end + 4 if tips else 0)
        tips.append(Track(start, places))
    return tips


def with_faults(chance, places):
    """Jitter throughout, and in one stroke of three a dropout, and in as many a wild sample."""
    places = jittering(chance, places, 3)
    if len(places) > 5 and chance.random() < 1 / 3:
        at = chance.choice([0, -1, chance.randrange(len(places))])
        places[at] = wild(chance, places[at])
    if len(places) > 5 and chance.random() < 1 / 3:
        places[chance.randrange(1, len(places) - 1)] = None
    return places


def hands_of(chance, tips, table):
    reach = cmath.rect(chance.uniform(130, 260), math.radians(chance.uniform(10, 80)))
    reach = -reach.conjugate() if table.is_left_handed else reach
    if table.hand == "lying":
        middle = sum(tip.places[0] for tip in tips) / len(tips)
        start, end = tips[0].start - frames(chance, 0, 900), tips[-1].end + frames(chance, 0, 900)
        return [Track(start, resting(chance, middle + 1.4 * reach, end - start))]
    hands = []
    for tip in tips:
        start = tip.start + chance.choice([1, -1]) * frames(chance, 0, 255)
        start = max(min(start, tip.end - 1), hands[-1].end + 3 if hands else 0)
        end = max(tip.end + chance.choice([1, 1, -1]) * frames(chance, 0, 150), start + 4)
        place = tip.places[0] + reach + any_way(chance, 0, 20)
        places = resting(chance, place, end - start)
        if table.hand == "sliding":
            slid = [0]
            for at in [*tip.places, *tip.places[-1:] * (end - tip.end)]:
                slid.append(slid[-1] + 0.25 * (0.8 * (at - tip.places[0]) - slid[-1]))
            places = [at + slid[max(n, 0)] for n, at in enumerate(places, start - tip.start)]
        hands.append(Track(start, places))
    return hands


def play_sketch(chance, sketch, table):
    """Return what the pad made of it, and how much of that was meant."""
    tips = tips_of(sketch, table.is_left_handed)
    noise = with_faults if table.is_noisy else trembling
    tracks = [
        Track(tip.start, noise(chance, tip.places), TIP_SIZE * table.has_sizes) for tip in tips
    ]
    if table.hand:
        hands = hands_of(chance, tips, table)
        tracks += [hand._replace(size=HEEL_SIZE * table.has_sizes) for hand in hands]
    played = play_into_sketch_pad(touches(tracks), is_left_handed=table.is_left_handed)
    inks = [[complex(*at) for at in [*stroke[::3], stroke[-1]]] for stroke in played.strokes]
    paths = [tip.places for tip in tips]
    kept = sum(share_covered(path, inks) >= 0.8 for path in paths)
    stray = sum(share_covered(ink, paths) < 0.5 for ink in inks)
    return played, Tally(len(paths), kept, stray, len(played.pressed))


def share_covered(line, others):
    left = spots = line[:: max(len(line) // 20, 1)]
    for other in others:
        left = [at for at, away in zip(left, distances(left, other), strict=True) if away > NEAR_PX]
    return 1 - len(left) / len(spots)
