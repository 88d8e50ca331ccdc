"""The buzzer, through the computer's speakers if it has any."""

from array import array

import pygame

from drivers.fakes import FakeBuzzer
from drivers.values import Tune

SAMPLE_RATE = 44_100
LOUDNESS = 2200  # of 32767; a square wave is piercing


def synthesise(tune: Tune) -> bytes:
    """Return a square wave as 16-bit mono samples."""
    samples = array("h")
    for hertz, length_ms in tune:
        count = SAMPLE_RATE * length_ms // 1000
        period = round(SAMPLE_RATE / hertz) if hertz else 1
        high = period // 2
        cycle = array("h", [LOUDNESS] * high + [-LOUDNESS if hertz else 0] * (period - high))
        samples += (cycle * (count // period + 1))[:count]
    return samples.tobytes()


class Speaker(FakeBuzzer):
    _has_sound: bool | None = None

    def play(self, tune: Tune) -> None:
        super().play(tune)
        if self._has_sound is None:  # late: an open mixer slows the start and never sleeps
            try:
                pygame.mixer.init(SAMPLE_RATE, -16, 1, 512, allowedchanges=0)
                self._has_sound = True
            except pygame.error:
                self._has_sound = False
        if self._has_sound:
            pygame.mixer.Channel(0).play(pygame.mixer.Sound(buffer=synthesise(tune)))

    def close(self) -> None:
        super().close()
        pygame.mixer.quit()
