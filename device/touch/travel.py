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


class Odometer:
    """Counts in steps that are too long to be scatter, so something at rest stays at zero."""

    def __init__(self, first: Sample) -> None:
        self.distance = 0.0
        self.moved_ms = first.at_ms  # of its last step, or of its landing
        self._landed_ms = first.at_ms
        self._anchor = first.place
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
            self._anchor = centre
        elif age_ms >= SURE_AFTER_MS:
            error = max(self._scatter.value, panels_jitter) / math.sqrt(len(window))
            if abs(centre - self._anchor) > SMALLEST_STEP + ERRORS * error:
                self._step(centre, sample.at_ms)

    def _step(self, place: complex, at_ms: int) -> None:
        self.distance += abs(place - self._anchor)
        self._anchor, self.moved_ms = place, at_ms
