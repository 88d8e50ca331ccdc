"""The driver of a part that the box was built without."""

from drivers.ports import Emit
from drivers.values import Frame, Tune, WifiRequest


class Absent:
    is_one_colour = is_fitted = False

    def start(self, emit: Emit) -> None:
        pass

    def play(self, tune: Tune) -> None:
        pass

    def show(self, frame: Frame, gain: float = 1) -> None:
        pass

    def switch(self, is_on: bool) -> None:
        pass

    def send(self, line: bytes) -> None:
        pass

    def request(self, request: WifiRequest) -> None:
        pass

    def begin(self, number: int, task: bytes) -> None:
        pass

    def cancel(self, number: int) -> None:
        pass

    def close(self) -> None:
        pass
