"""Each kind of recording in cases/, made anew with other places, sizes and timings.

A kind takes a seeded Random, and returns the tracks and the arguments of `scoring.faults`.
"""

import cmath
import math

from tests.device.touch.panel import Track, circling, eased, frames_in, jittering, trembling, wild

TOOLS = (42 + 439j, 42 + 160j, 42 + 270j)  # the width and two inks
BUTTONS = (724 + 430j, 724 + 104j, 690 + 40j, 690 + 354j)  # Start, Clear, undo and the die
KINDS = {}


def kind(make):
    KINDS[make.__name__] = make
    return make


def somewhere(chance, margin=30, right=652, bottom=468):
    x, y = chance.uniform(82 + margin, right - margin), chance.uniform(12 + margin, bottom - margin)
    return complex(x, y)


def any_way(chance, shortest, longest):
    return cmath.rect(chance.uniform(shortest, longest), chance.uniform(0, math.tau))


def frames(chance, shortest_ms, longest_ms):
    return frames_in(chance.uniform(shortest_ms, longest_ms))


def line(chance, **limits):
    while True:
        start, end = somewhere(chance, **limits), somewhere(chance, **limits)
        if abs(end - start) > 70:
            return eased(start, end, frames(chance, 400, 1400))


def heel(chance):
    """From a right hand's tip to its heel."""
    return cmath.rect(chance.uniform(120, 220), math.radians(chance.uniform(15, 80)))


def resting(chance, place, count):
    """A hand's centre creeps a little, and trembles more than a tip."""
    places = eased(place, place + any_way(chance, 0, 2), count)
    return trembling(chance, places, chance.uniform(0.6, 2))


def alone(chance, path, **limits):
    return [Track(0, trembling(chance, path))], {"meant": [path], **limits}


@kind
def pupil_coloured_in(chance):
    radius, count = chance.uniform(3.5, 9), frames(chance, 800, 3000)
    return alone(chance, circling(somewhere(chance), radius, count, count / chance.uniform(12, 30)))


@kind
def small_slow_circle(chance):
    radius, count = chance.uniform(5, 16), frames(chance, 1500, 5000)
    return alone(chance, circling(somewhere(chance), radius, count))


def short_line(chance):
    start = somewhere(chance, 70)
    return eased(start, start + any_way(chance, 12, 60), frames(chance, 250, 1200))


@kind
def pause_then_line(chance):
    path = short_line(chance)
    return alone(chance, path[:1] * frames(chance, 1000, 6000) + path)


@kind
def line_then_pause(chance):
    path = short_line(chance)
    return alone(chance, path + path[-1:] * frames(chance, 1000, 6000))


@kind
def quick_dots(chance):
    place, step, tracks, meant = somewhere(chance, 150), any_way(chance, 12, 45), [], []
    for number in range(3):
        start = tracks[-1].end + frames(chance, 60, 250) if tracks else 0
        meant.append([place + number * step])
        tracks.append(Track(start, trembling(chance, meant[-1] * frames(chance, 30, 150))))
    return tracks, {"meant": meant}


@kind
def sharp_corners(chance):
    corner, path = somewhere(chance, 40, right=380, bottom=340), []
    across, down, count = chance.uniform(20, 70), chance.uniform(40, 130), frames(chance, 150, 500)
    for number in range(4):
        path += eased(corner, corner := corner + complex(across, down * (-1) ** number), count)
    return alone(chance, path, worst_px=3)


@kind
def contact_drops_out(chance):
    path = line(chance)
    places = trembling(chance, path)
    for _ in range(chance.randint(1, 3)):
        gap, at = chance.randint(1, 2), chance.randrange(2, len(path) - 4)
        if None not in places[at - 1 : at + gap + 1]:
            places[at : at + gap] = [None] * gap
    return [Track(0, places)], {"meant": [path]}


def with_wild_sample(chance, where):
    path = line(chance)
    places, at = trembling(chance, path), where(len(path))
    places[at] = wild(chance, places[at])
    return [Track(0, places)], {"meant": [path], "worst_px": 5}


@kind
def wild_first_sample(chance):
    return with_wild_sample(chance, lambda count: 0)


@kind
def wild_middle_sample(chance):
    return with_wild_sample(chance, lambda count: chance.randrange(1, count - 1))


@kind
def wild_last_sample(chance):
    return with_wild_sample(chance, lambda count: -1)


def with_jitter(chance, most, **limits):
    radius = chance.uniform(40, 140)
    path = circling(somewhere(chance, radius + 10), radius, frames(chance, 1500, 4000))
    return [Track(0, jittering(chance, path, most))], {"meant": [path], **limits}


@kind
def jitter_3_px(chance):
    return with_jitter(chance, 3, worst_px=5, rms_px=1)


@kind
def jitter_6_px(chance):
    return with_jitter(chance, 6, worst_px=9, rms_px=2)


def tap(chance, shortest_ms):
    place = chance.choice(TOOLS) + any_way(chance, 0, 15)
    return trembling(chance, [place] * frames(chance, shortest_ms, 250))


@kind
def tap_bounces(chance):
    places = tap(chance, 50)
    places.insert(chance.randrange(1, len(places)), None)
    return [Track(0, places)], {"meant": [], "presses": 1}


@kind
def tap_is_wild_at_one_end(chance):
    places, at = tap(chance, 65), chance.choice([0, -1])
    places[at] = wild(chance, places[at])
    return [Track(0, places)], {"meant": [], "presses": 1}


@kind
def hand_rests_alone(chance):
    return [Track(0, resting(chance, somewhere(chance), frames(chance, 2000, 8000)))], {"meant": []}


@kind
def hand_rests_then_line(chance):
    path = line(chance, right=540, bottom=340)
    tip = Track(frames(chance, 50, 2000), trembling(chance, path))
    hand = resting(chance, path[0] + heel(chance), tip.end + frames(chance, 20, 500))
    return [Track(0, hand), tip], {"meant": [path]}


@kind
def hand_slides_along(chance):
    path, offset, share = line(chance, right=540, bottom=320), heel(chance), chance.uniform(0.5, 1)
    early, late = chance.choice([(frames(chance, 0, 400), 0), (0, frames(chance, 0, 255))])
    slid = [path[0] + offset + share * (place - path[0]) for place in path]
    slid = slid[:1] * early + slid[late:] + slid[-1:] * frames(chance, 0, 200)
    tracks = [Track(late, trembling(chance, slid, 1.2)), Track(early, trembling(chance, path))]
    return tracks, {"meant": [path]}


@kind
def hand_lands_after_dot(chance):
    place, count = somewhere(chance, right=540, bottom=320), frames(chance, 80, 300)
    late = chance.randrange(1, count + 6)
    lasts = max(count - late, 0) + frames(chance, 0 if late < count else 150, 600)
    hand = resting(chance, place + heel(chance), lasts)
    return [Track(0, trembling(chance, [place] * count)), Track(late, hand)], {"meant": [[place]]}


@kind
def hand_lands_on_a_button(chance):
    first = eased(150 + 100j, 250 + 120j, 20)  # so that there is something to clear
    button = chance.choice(BUTTONS) + any_way(chance, 0, 20)
    start = complex(button.real - chance.uniform(130, 300), button.imag - chance.uniform(10, 160))
    start = complex(start.real, max(start.imag, 20))
    path = eased(start, start + complex(chance.uniform(-90, 40), chance.uniform(0, 60)), 42)
    path = path[: chance.choice([42, frames(chance, 300, 700)])]
    tip = Track(60, trembling(chance, path))
    lands = tip.start + chance.choice([1, 1, -1]) * frames(chance, 0, 255)
    lifts = max(tip.end + chance.choice([1, 1, -1]) * frames(chance, 0, 150), lands + 4)
    hand = Track(lands, resting(chance, button, lifts - lands))
    return [Track(0, trembling(chance, first)), tip, hand], {"meant": [first, path]}
