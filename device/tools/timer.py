"""Imago's timer: what GO and BACK do to the countdown, and when it sounds."""

from device import cues
from device.lights.scene import earliest
from device.pieces.countdown import Countdown, Stage
from device.pieces.guess_time import TIME_LIMITS_S, USUAL_LIMIT_S
from device.storage.changes import Delete
from device.storage.records import SETTINGS, Records
from device.tools.chimes import Chimes
from drivers.ports import Sound

# Several hands go for GO at a right guess, or just miss the horn. They must not wipe the result.
RESULT_HOLD_MS = 1200
COUNT = "timer.count"  # the setting that holds a count that is under way
QUICKEST_GUESS_MS = 1000  # a stop before this is a slow double press


class Timer:
    countdown: Countdown
    cut_short: Countdown | None  # a count that a stop or a reset ended, perhaps by mistake

    def __init__(self, sound: Sound, store: Records) -> None:
        self._sound = sound
        self._store = store
        self._hammered_at_ms = 0
        self.limit_s = store.setting("timer.limit_s", USUAL_LIMIT_S)
        if self.limit_s not in TIME_LIMITS_S:
            self.limit_s = USUAL_LIMIT_S
        self.reset(0)
        saved = store.stored_setting(COUNT, Countdown)
        if saved and saved.stage(0) is Stage.PAUSED:
            self.countdown = saved
        self._saved_reading = self._reading(0)

    def choose_limit(self, limit_s: int, at_ms: int) -> None:
        if not self.countdown.is_under_way(at_ms):
            self.limit_s = limit_s
            self._store.save_setting("timer.limit_s", limit_s)
            self.reset(at_ms)

    def next_limit(self, at_ms: int) -> None:
        following = (TIME_LIMITS_S.index(self.limit_s) + 1) % len(TIME_LIMITS_S)
        self.choose_limit(TIME_LIMITS_S[following], at_ms)

    def go(self, at_ms: int) -> None:
        """Start, stop or resume."""
        stage = self.countdown.stage(at_ms)
        if stage is Stage.RUNNING:
            if self.countdown.elapsed_ms(at_ms) >= QUICKEST_GUESS_MS:
                self.countdown = self.cut_short = self.countdown.stop(at_ms)
                self._sound(cues.GUESSED)
            return
        if stage in (Stage.STOPPED, Stage.EXPIRED):
            if self._is_result_fresh(at_ms):
                self._hammered_at_ms = at_ms
                return
            self.reset(at_ms)
        self._run(self.countdown, at_ms)

    def pause(self, at_ms: int) -> bool:
        """Return whether the press was meant for the clock, even if it came just too late."""
        stage = self.countdown.stage(at_ms)
        if stage is Stage.RUNNING:
            self.countdown = self.countdown.pause(at_ms)
            self._sound(cues.PAUSE)
        return stage is Stage.RUNNING or (stage is Stage.EXPIRED and self._is_result_fresh(at_ms))

    def abandon(self, at_ms: int) -> None:
        """Reset a paused count, in a way that can be taken back."""
        paused = self.countdown
        self.reset(at_ms)
        self.cut_short = paused

    def carry_on(self, at_ms: int) -> None:
        if self.cut_short:
            self._run(self.cut_short, at_ms)

    def is_about_to_chime(self, now_ms: int) -> bool:
        return self.countdown.set_to is Stage.RUNNING and now_ms < self._chimes.due_at_ms

    def keep_time(self, now_ms: int) -> int | None:
        """Sound what is due, and save a count each second. Returns when that is next needed."""
        if (reading := self._reading(now_ms)) != self._saved_reading:
            self._saved_reading = reading
            if reading:
                self._store.save_setting(COUNT, self.countdown.at_rest(now_ms))
            else:
                self._store.write(Delete(SETTINGS, COUNT))
        cue_ms = self._chimes.sound(self.countdown, now_ms)
        return earliest(cue_ms, self.countdown.next_step_ms(now_ms, 1000))

    def reset(self, at_ms: int) -> None:
        self.countdown, self.cut_short = Countdown(self.limit_s * 1000, set_at_ms=at_ms), None
        self._chimes = Chimes(self._sound, self.countdown)

    def _reading(self, now_ms: int) -> tuple[int, Stage] | None:
        count = self.countdown
        return (count.seconds_left(now_ms), count.set_to) if count.is_under_way(now_ms) else None

    def _run(self, countdown: Countdown, at_ms: int) -> None:
        self.countdown, self.cut_short = countdown.run(at_ms), None
        self._chimes = Chimes(self._sound, self.countdown)
        self._sound(cues.START)

    def _is_result_fresh(self, at_ms: int) -> bool:
        latest_ms = max(self.countdown.changed_at_ms(at_ms), self._hammered_at_ms)
        return at_ms - latest_ms < RESULT_HOLD_MS
