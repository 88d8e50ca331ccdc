"""A buzzer and a matrix whose drivers can be exchanged while the box runs."""

import threading
from typing import Generic, TypeVar

from drivers.ports import Buzzer, Driver, Emit, Matrix
from drivers.values import Frame, Health, Part, Tune

AnyDriver = TypeVar("AnyDriver", bound=Driver)


class Replaceable(Generic[AnyDriver]):
    def __init__(self, part: Part, driver: AnyDriver) -> None:
        self.driver = self._started = driver
        self._part, self._lock, self._is_closed = part, threading.Lock(), False

    def start(self, emit: Emit) -> None:
        self._emit = emit
        self._started.start(emit)

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            self._started.close()

    def replace(self, driver: AnyDriver) -> None:
        """Use this one from now on. It starts once the last has let go of the hardware."""
        self.driver = driver
        threading.Thread(target=self._hand_over, daemon=True).start()

    def _hand_over(self) -> None:
        with self._lock:
            if self._started is not self.driver and not self._is_closed:
                self._started.close()
                self._emit(Health(self._part, None))
                self._started = self.driver
                self._started.start(self._emit)


class ReplaceableBuzzer(Replaceable[Buzzer]):
    def play(self, tune: Tune) -> None:
        self.driver.play(tune)


class ReplaceableMatrix(Replaceable[Matrix]):
    @property
    def is_one_colour(self) -> bool:
        return self.driver.is_one_colour

    def show(self, frame: Frame, gain: float = 1) -> None:
        self.driver.show(frame, gain)
