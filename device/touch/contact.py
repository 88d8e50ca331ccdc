"""One thing on the glass, from its landing to its lift, with the panel's faults taken out."""

from collections import deque

from msgspec import Struct, field

from device.touch.jitter import ENOUGH_READINGS, Scatter, Smoother
from device.touch.spikes import SpikeFilter
from device.touch.travel import Odometer
from device.touch.values import Gesture, Sample, Zone
from drivers.values import Tool

REST_MS = 1400  # what lies still for longer is resting: it is no dot and no tap
FLICKER_MS = 25  # one frame
SIZES_KEPT = 16


class Panel(Struct):
    """What has been learnt of the panel from the contacts before."""

    scatter: list[float] = field(default_factory=list)
    sizes: deque[float] = field(default_factory=lambda: deque(maxlen=SIZES_KEPT))
    spikes: bool = False
    drops_out: bool = False


class Contact:
    def __init__(
        self, number: int, tool: Tool, first: Sample, zone: Zone | None, panel: Panel
    ) -> None:
        self.number, self.tool, self.zone, self.panel = number, tool, zone, panel
        self.first = self.latest = first  # of those that are trusted
        self.landed_ms = first.at_ms
        self.hatching_since_ms = first.at_ms  # of the first in a quick run of lone strokes
        self.has_company = False
        self.lifted_ms: int | None = None  # it may yet come back from a dropout
        self.size = 0.0  # its greatest, or 0 if the panel does not say
        self.is_pen = tool in (Tool.PEN, Tool.ERASER)
        self.is_exact = self.is_pen and first.pressure is None  # a mouse
        self.is_on_paper = zone is not None and zone.gesture is Gesture.DRAW
        self.is_hand = tool is Tool.PALM  # for good
        self.is_void = False  # it was the panel's invention
        self.is_cut_off = False  # by an unplug, or by events that were dropped
        self.points: list[Sample] = []  # of its ink, as they settle
        self.spikes = SpikeFilter(first)
        self._scatter = Scatter(panel.scatter)
        self._smoother = Smoother()
        self._odometer = Odometer(first)
        self._places = deque([first.place], maxlen=ENOUGH_READINGS)
        self._ink(first)

    @property
    def place(self) -> complex:
        return self.latest.place

    @property
    def centre(self) -> complex:
        """Where it has lately been, for a contact that is meant to be still."""
        return sum(self._places) / len(self._places)

    @property
    def travel(self) -> float:
        return self._odometer.distance

    @property
    def moved_ms(self) -> int:
        return self._odometer.moved_ms

    @property
    def jitter(self) -> float:
        return self._scatter.value

    @property
    def is_flicker(self) -> bool:
        return self.lifted_ms is not None and self.lifted_ms - self.landed_ms <= FLICKER_MS

    def down_until(self, now_ms: int) -> int:
        return now_ms if self.lifted_ms is None else self.lifted_ms

    def lasted_ms(self, now_ms: int) -> int:
        return self.down_until(now_ms) - self.landed_ms

    def tail(self) -> list[Sample]:
        """Return its ink beyond `points`.

        Once a panel is known to spike, a jump is not shown at once.
        """
        tail = self._smoother.tail(self.jitter)
        return tail if self.panel.spikes else tail + self.spikes.doubted

    def add(self, sample: Sample) -> None:
        self._take([sample] if self.is_exact else self.spikes.add(sample, self.jitter))

    def dwell(self) -> None:
        self._take(self.spikes.dwell(self.jitter))

    def lift(self, at_ms: int) -> None:
        self._take(self.spikes.lift(self.jitter))
        self.lifted_ms = at_ms
        if at_ms - self.latest.at_ms > REST_MS / 4:  # a still contact may be silent
            self._odometer.add(self.latest._replace(at_ms=at_ms), self.jitter)

    def finish(self) -> None:
        """Settle the rest of its ink."""
        self.points += self._smoother.settle(self.jitter)

    def teach(self) -> None:
        """Take its scatter as the panel's, since it was a tip."""
        self.panel.scatter = list(self._scatter.readings)[-ENOUGH_READINGS:]

    def _take(self, samples: list[Sample]) -> None:
        self.panel.spikes |= self.spikes.has_spiked
        for sample in samples:
            last, self.latest = self.latest, sample
            self._places.append(sample.place)
            self._odometer.add(sample, self.jitter)
            if (sample.place, sample.pressure) != (last.place, last.pressure):
                self._ink(sample)

    def _ink(self, sample: Sample) -> None:
        if self.is_exact:
            self.points += [sample] * self.is_on_paper
            return
        self._scatter.add(sample.place)
        # Something left lying on the page must not fill the memory.
        is_resting = sample.at_ms - self.moved_ms > REST_MS and not self.is_pen
        if self.is_on_paper and not self.is_hand and not is_resting:
            self.points += self._smoother.add(sample, self._scatter)
