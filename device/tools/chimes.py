"""What a running clock sounds by itself: each half minute, the last seconds, and the horn."""

from device import cues
from device.rules.countdown import HALF_MINUTE_MS, LAST_SECONDS, Countdown, Stage
from drivers.ports import Sound


class Chimes:
    """Serves one count, from where it stands, and sounds each cue at most once."""

    def __init__(self, sound: Sound, countdown: Countdown) -> None:
        self._sound = sound
        limit_ms = countdown.limit_ms
        schedule = (
            *((ms, cues.HALF_MINUTE) for ms in range(HALF_MINUTE_MS, limit_ms, HALF_MINUTE_MS)),
            *((limit_ms - 1000 * left, cues.TICK) for left in range(LAST_SECONDS, 0, -1)),
            (limit_ms + 1, cues.HORN),
        )
        self._to_come = [(ms, tune) for ms, tune in schedule if ms > countdown.used_before_ms]

    def sound(self, countdown: Countdown, now_ms: int) -> int | None:
        """Sound what is due, and return when the next cue is."""
        if countdown.set_to is not Stage.RUNNING:
            return None
        due = None
        while self._to_come and self._to_come[0][0] <= countdown.elapsed_ms(now_ms):
            due = self._to_come.pop(0)[1]
        if due:
            self._sound(due)
        return countdown.moment_of(self._to_come[0][0]) if self._to_come else None
