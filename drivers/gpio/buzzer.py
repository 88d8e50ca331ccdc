"""A buzzer on one pin. Tunes play on its own thread, so a busy screen cannot stretch a note."""

from abc import abstractmethod
from queue import Empty, SimpleQueue
from typing import Any

from gpiozero import DigitalOutputDevice, PWMOutputDevice

from drivers.gpio.header import Header
from drivers.values import Part, Tune
from drivers.worker import Worker

# lgpio's PWM thread wakes every cycle even when silent. It takes a change only between cycles, so
# the rests inside a tune keep the last pitch: at this rate each note would start up to 10 ms late.
RESTING_HERTZ = 100


class _GpioBuzzer(Worker):
    _line_kind: Any

    def __init__(self, header: Header, pin: int, *, active_high: bool) -> None:
        super().__init__(Part.BUZZER)
        self._header = header
        self._pin = pin
        self._active_high = active_high
        self._tunes: SimpleQueue[Tune] = SimpleQueue()

    def play(self, tune: Tune) -> None:
        if not self._fault:  # a cue played late would mislead
            self._tunes.put(tune)

    @abstractmethod
    def _sound(self, line: Any, hertz: int | None) -> None:
        """0 is a rest, and None the end of a tune."""

    def _wake(self) -> None:
        self._tunes.put(())

    def _serve(self) -> None:
        with self._header.claim(self._line_kind, self._pin, active_high=self._active_high) as line:
            self._report(None)
            try:
                notes: Tune = ()
                while not self._closing.is_set():
                    self._sound(line, notes[0].hertz if notes else None)
                    try:
                        notes = self._tunes.get(
                            timeout=notes[0].length_ms / 1000 if notes else None
                        )
                    except Empty:
                        notes = notes[1:]
            finally:
                self._sound(line, None)


class PassiveBuzzer(_GpioBuzzer):
    """Needs a square wave, and plays any pitch."""

    _line_kind = PWMOutputDevice

    def _sound(self, line: Any, hertz: int | None) -> None:
        if hertz:
            line.frequency = hertz
            line.value = 0.5
        else:
            line.value = 0  # merely stopping the PWM can leave the pin high
        if hertz is None:
            line.frequency = RESTING_HERTZ


class ActiveBuzzer(_GpioBuzzer):
    """Has one pitch of its own, so it plays only the rhythm."""

    _line_kind = DigitalOutputDevice

    def _sound(self, line: Any, hertz: int | None) -> None:
        line.value = bool(hertz)
