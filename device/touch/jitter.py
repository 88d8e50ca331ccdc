"""Measures how much a panel's samples scatter, and smooths a stroke by just that much."""

import math
from collections import deque
from collections.abc import Iterable
from functools import cache
from itertools import islice
from operator import mul

from device.touch.values import Sample

CLEAN = 0.85  # a scatter below this is the pixel grid, and is left alone
READINGS = 48
FEWEST_READINGS, ENOUGH_READINGS = 5, 16
QUICKEST_STEP = 14  # beyond it, the hand's own turns would pass for scatter
# A fourth difference of unit scatter has a variance of 70, and its median size is 0.6745 of that.
_MEDIAN_OF_UNIT_SCATTER = 0.6745 * math.sqrt(70)

SPANS = (2, 5, 10)  # samples on each side of the one that is smoothed
LOPSIDED = 5  # more samples on one side than on the other; more still would straighten the ends
AGREEMENT = 2  # times the scatter: how far a wider fit may stray from a narrower one


class Scatter:
    """The standard deviation of samples about the true path, from the latest of them."""

    def __init__(self, earlier: Iterable[float] = ()) -> None:
        self.readings = deque(earlier, maxlen=READINGS)
        self._places: deque[complex] = deque(maxlen=5)
        self.value = self._estimate()

    @property
    def is_known(self) -> bool:
        return len(self.readings) >= ENOUGH_READINGS

    def add(self, place: complex) -> None:
        places = self._places
        if places and place == places[-1]:
            return
        places.append(place)
        if len(places) == 5:
            a, b, c, d, e = places
            if 0 < (length := abs(e - a)) < 4 * QUICKEST_STEP:
                # Only across the path: uneven timing scatters samples along it, which does no harm.
                across = abs(((a - 4 * b + 6 * c - 4 * d + e) * (e - a).conjugate()).imag) / length
                self.readings.append(min(across / _MEDIAN_OF_UNIT_SCATTER, QUICKEST_STEP / 2))
                self.value = self._estimate()

    def _estimate(self) -> float:
        count = len(self.readings)
        return sorted(self.readings)[count // 2] if count >= FEWEST_READINGS else 0.0


class Smoother:
    """Smooths one stroke.

    On a clean panel each sample settles as it is, at once. On a noisy one it waits for more.
    """

    def __init__(self) -> None:
        self._settled: deque[complex] = deque(maxlen=SPANS[-1])  # as they were reported
        self._waiting: deque[Sample] = deque()

    def add(self, sample: Sample, scatter: Scatter) -> list[Sample]:
        """Return the samples that this one settles."""
        self._waiting.append(sample)
        if not scatter.is_known:
            return self.settle(scatter.value, but=2 * ENOUGH_READINGS)
        return self.settle(scatter.value, but=SPANS[-1] if scatter.value > CLEAN else 0)

    def settle(self, jitter: float, but: int = 0) -> list[Sample]:
        """Return all that are waiting, `but` the newest few."""
        settled = self._smoothed(len(self._waiting) - but, jitter)
        for _ in settled:
            self._settled.append(self._waiting.popleft().place)
        return settled

    def tail(self, jitter: float) -> list[Sample]:
        """Return those that are waiting, as they would settle now.

        The newest is left where it is.
        """
        waiting = self._waiting
        return [*self._smoothed(len(waiting) - 1, jitter), waiting[-1]] if waiting else []

    def _smoothed(self, count: int, jitter: float) -> list[Sample]:
        samples = list(islice(self._waiting, max(count, 0)))
        if jitter <= CLEAN or not samples:
            return samples
        places = [*self._settled, *(sample.place for sample in self._waiting)]
        return [
            Sample(_fit(places, index, jitter), sample.at_ms, sample.pressure)
            for index, sample in enumerate(samples, len(self._settled))
        ]


def _fit(places: list[complex], index: int, jitter: float) -> complex:
    """The widest fit round that place which still agrees with a narrower one, so corners stay."""
    best = places[index]
    for span in SPANS:
        before, after = min(span, index), min(span, len(places) - 1 - index)
        before, after = min(before, after + LOPSIDED), min(after, before + LOPSIDED)
        fit: complex = sum(map(mul, _weights(before, after), places[index - before :]))
        if abs(fit - best) > (3 if span == SPANS[0] else AGREEMENT) * jitter:
            break
        best = fit
    return best


@cache
def _weights(before: int, after: int) -> tuple[float, ...]:
    """Those of a least-squares parabola at offset 0, or near an end of a steadier straight line."""
    offsets = range(-before, after + 1)
    weights = [0.0] * len(offsets)
    basis: list[list[float]] = []
    for degree in range(min(3 if min(before, after) > 1 else 2, len(offsets))):
        curve = [float(offset**degree) for offset in offsets]
        for earlier in basis:
            share = sum(map(mul, curve, earlier))
            curve = [own - share * other for own, other in zip(curve, earlier, strict=True)]
        length = math.hypot(*curve)
        basis.append([value / length for value in curve])
        weights = [w + basis[-1][before] * v for w, v in zip(weights, basis[-1], strict=True)]
    return tuple(weights)
