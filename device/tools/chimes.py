"""What a running clock sounds by itself: each half minute, the last seconds, and the horn."""

from device import cues
from device.pieces.countdown import HALF_MINUTE_MS, LAST_SECONDS, Countdown, Stage
from drivers.ports import Sound
from drivers.values import Note

# A cue goes to the buzzer early, behind a rest, since the loop may then be waiting for the screen.
LEAD_MS = 50


class Chimes:
    """Serves one count, from where it stands, and sounds each cue at most once."""

    def __init__(self, sound: Sound, countdown: Countdown) -> None:
        self._sound = sound
        self.due_at_ms = 0  # of the cue that was last handed over
        limit_ms = countdown.limit_ms
        schedule = (
            *((ms, cues.HALF_MINUTE) for ms in range(HALF_MINUTE_MS, limit_ms, HALF_MINUTE_MS)),
            *((limit_ms - 1000 * left, cues.TICK) for left in range(LAST_SECONDS, 0, -1)),
            (limit_ms + 1, cues.HORN),
        )
        self._to_come = [(ms, tune) for ms, tune in schedule if ms > countdown.used_before_ms]

    def sound(self, countdown: Countdown, now_ms: int) -> int | None:
        """Hand over the cue that is nearly due, and return when the next will be."""
        if countdown.set_to is not Stage.RUNNING:
            return None
        due = None
        while self._to_come and self._to_come[0][0] <= countdown.elapsed_ms(now_ms) + LEAD_MS:
            due = self._to_come.pop(0)
        if due:
            wait_ms = max(countdown.moment_of(due[0]) - now_ms, 0)
            self._sound((Note(cues.REST, wait_ms), *due[1]))
            self.due_at_ms = now_ms + wait_ms
        return countdown.moment_of(self._to_come[0][0]) - LEAD_MS if self._to_come else None
