"""Drops the far-off samples that a cheap panel sends as the pressure on it rises or dips."""

from itertools import pairwise

from device.touch.values import Sample

# A step is a jump if it is longer than JUMP, plus what the jitter and the pace before it explain.
JUMP = 18
JITTERS = 5
PACES = 2.5
FRAME_MS = 17
DWELL_MS = 50  # a place where a contact stays for this long is real
LONGEST_SPIKE = 2  # samples


class SpikeFilter:
    """Trusts each sample at once, unless it jumps. What follows a jump shows if it was real."""

    def __init__(self, first: Sample) -> None:
        self.doubted: list[Sample] = []
        self.has_spiked = False
        self.has_false_start = False  # then `doubted` is the true start, and this filter is done
        self._first = first
        self._trusted = [first]  # the last three
        self._count = 1

    @property
    def due_ms(self) -> int | None:
        """When the doubt ends by itself, if no more samples come."""
        return self.doubted[-1].at_ms + DWELL_MS if self.doubted else None

    def is_within_reach(self, sample: Sample, jitter: float) -> bool:
        """Return whether the contact could have got there, at the pace that it had."""
        last = self._trusted[-1]
        elapsed_ms = sample.at_ms - last.at_ms
        reach = JUMP + JITTERS * jitter
        distance = abs(sample.place - last.place)
        return distance <= reach or distance <= reach + PACES * _pace(self._trusted) * min(
            max(elapsed_ms, FRAME_MS), DWELL_MS
        )

    def could_go_on_at(self, sample: Sample, jitter: float) -> bool:
        """Return whether it could come back there from a dropout: near where it was heading."""
        before, last = self._trusted[-2:][0], self._trusted[-1]
        elapsed_ms = sample.at_ms - last.at_ms
        ahead = (last.place - before.place) * elapsed_ms / max(last.at_ms - before.at_ms, 4)
        reach = JUMP + JITTERS * jitter + JUMP * (self._count < 3)  # at first it has no pace
        return abs(sample.place - last.place - ahead) <= reach + abs(ahead)

    def add(self, sample: Sample, jitter: float) -> list[Sample]:
        """Return the samples that are now trusted."""
        if not self.doubted:
            if self.is_within_reach(sample, jitter):
                return self._trust([sample])
            self.doubted = [sample]
            return []
        origin, far = self._trusted[-1].place, self.doubted[-1].place
        jump, distance = abs(far - origin), abs(sample.place - origin)
        is_back = abs(sample.place - far) > max(distance, jump / 2)
        may_drop = len(self.doubted) == 1 or self._has_started()
        is_near = distance < jump / PACES or self.is_within_reach(sample, 2 * jitter)
        if is_back and may_drop and distance < jump and is_near:
            self.has_spiked = True
            return self._trust([sample])
        self.doubted.append(sample)
        is_onward = len(self.doubted) == 2 and distance > (1 + 1 / PACES) * jump
        if is_onward and abs(sample.place - far) < JUMP + PACES * jump:
            return self._trust(self.doubted)
        return self.dwell(jitter) if len(self.doubted) > LONGEST_SPIKE else []

    def dwell(self, jitter: float) -> list[Sample]:
        """Return the samples to trust once it has stayed after a jump: none for a false start."""
        jump = abs(self.doubted[0].place - self._trusted[-1].place)
        is_sudden = jump > JUMP + JITTERS * jitter + PACES * FRAME_MS * _pace(self.doubted)
        if is_sudden and not self._has_started(LONGEST_SPIKE):
            self.has_spiked = self.has_false_start = True
            return []
        return self._trust(self.doubted)

    def lift(self, jitter: float) -> list[Sample]:
        """Settle a doubt that no further sample will."""
        if not self.doubted:
            return []
        if self._has_started():
            self.has_spiked, self.doubted = True, []
            return []
        return self.dwell(jitter) if len(self.doubted) > 1 else self._trust(self.doubted)

    def _has_started(self, beyond: int = 1) -> bool:
        """Whether more than `beyond` samples, or as long a wait, came before the doubt."""
        return self._count > beyond or self.doubted[0].at_ms - self._first.at_ms >= DWELL_MS

    def _trust(self, samples: list[Sample]) -> list[Sample]:
        self.doubted = []
        self._trusted = (self._trusted + samples)[-3:]
        self._count += len(samples)
        return samples


def _pace(samples: list[Sample]) -> float:
    """The quickest of their steps, in units a millisecond."""
    steps = (abs(b.place - a.place) / max(b.at_ms - a.at_ms, 4) for a, b in pairwise(samples))
    return max(steps, default=0.0)
