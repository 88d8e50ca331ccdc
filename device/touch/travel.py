"""How far a contact has really gone, whatever its samples scatter."""

import math
from collections import deque

from device.touch.jitter import Scatter
from device.touch.values import Sample

SMALLEST_STEP = 2.5
PLAIN_STEP = 18  # no panel scatters this far
WINDOW_MS = 120  # samples are averaged over this long
SURE_AFTER_MS = 300  # by then the contact's own scatter is known
ERRORS = 6  # a step is real at this many standard errors
CREEP, CREEP_MS = 9, 1400  # a resting hand shifts less than that, and takes longer over a step
SCRUB_SAMPLES = 24
SMALLEST_SCRUB, SCRUB_SCATTERS = 1.2, 2.6  # pure scatter spreads by 1.4 of itself


class Odometer:
    """Counts in steps that are too long to be scatter, so something at rest stays at zero."""

    def __init__(self, first: Sample) -> None:
        self.distance = 0.0
        self.moved_ms = first.at_ms  # of its last step, or of its landing
        self._landed_ms = first.at_ms
        self._anchor = self._lately = first.place
        self._lately_ms = first.at_ms
        self._scrub: list[complex] = []
        self._window = deque([first])
        self._scatter = Scatter()  # its own, since a hand trembles more than a tip

    def add(self, sample: Sample, panels_jitter: float) -> None:
        window, age_ms = self._window, sample.at_ms - self._landed_ms
        window.append(sample)
        while window[0].at_ms < sample.at_ms - WINDOW_MS:
            window.popleft()
        self._scatter.add(sample.place)
        if abs(sample.place - self._anchor) > PLAIN_STEP:
            self._window = deque([sample])
            self._step(sample.place, sample.at_ms)
            return
        centre = sum(each.place for each in window) / len(window)
        if age_ms <= WINDOW_MS and not self.distance:
            self._anchor = self._lately = centre
        elif age_ms >= SURE_AFTER_MS:
            self._look_closely(sample, centre, max(self._scatter.value, panels_jitter))

    def _look_closely(self, sample: Sample, centre: complex, scatter: float) -> None:
        error = ERRORS * scatter / math.sqrt(len(self._window))
        is_step = abs(centre - self._lately) > SMALLEST_STEP + error
        self._scrub.append(sample.place)
        if is_step or abs(centre - self._anchor) > CREEP + error:
            self._step(centre, sample.at_ms)
        elif len(self._scrub) == SCRUB_SAMPLES:  # colouring in on the spot has a still centre
            middle = sum(self._scrub) / SCRUB_SAMPLES
            spread = math.sqrt(sum(abs(at - middle) ** 2 for at in self._scrub) / SCRUB_SAMPLES)
            self._scrub = []
            if spread > SMALLEST_SCRUB + SCRUB_SCATTERS * scatter:
                self.distance += 2 * spread
                self._step(centre, sample.at_ms)
        if sample.at_ms - self._lately_ms > CREEP_MS:
            self._lately, self._lately_ms = centre, sample.at_ms

    def _step(self, place: complex, at_ms: int) -> None:
        self.distance += abs(place - self._anchor)
        self._anchor = self._lately = place
        self.moved_ms = self._lately_ms = at_ms
        self._scrub = []
