"""Drivers with no hardware, for the simulator and the tests."""

from collections import deque
from collections.abc import Callable, Sequence

from drivers.ports import Emit
from drivers.values import (
    DARK,
    Button,
    ButtonEdge,
    Cause,
    Fault,
    Frame,
    FromPhones,
    Health,
    Part,
    Phase,
    Touch,
    Tune,
    WifiAnswer,
    WifiRequest,
)


class FakeDriver:
    def __init__(self, part: Part) -> None:
        self._part = part
        self._emit: Emit | None = None
        self._plugged = True

    def start(self, emit: Emit) -> None:
        self._emit = emit
        if not self._plugged:
            emit(Health(self._part, Fault(Cause.MISSING)))

    def close(self) -> None:
        self._emit = None

    def plug(self, plugged: bool) -> None:
        if self._emit and plugged != self._plugged:
            self._emit(Health(self._part, None if plugged else Fault(Cause.MISSING)))
        self._plugged = plugged

    @property
    def _working(self) -> bool:
        return self._plugged and self._emit is not None


class FakeButtons(FakeDriver):
    def __init__(self) -> None:
        super().__init__(Part.BUTTONS)
        self.held: set[Button] = set()

    def push(self, button: Button, pressed: bool, at_ms: int) -> None:
        if self._emit and self._plugged and pressed != (button in self.held):
            self.held ^= {button}
            self._emit(ButtonEdge(button, pressed, at_ms))


class FakeTouchscreen(FakeDriver):
    def __init__(self) -> None:
        super().__init__(Part.TOUCH)
        self._down: dict[int, Touch] = {}

    def send(self, touch: Touch) -> None:
        if not (self._emit and self._plugged):
            return
        if touch.phase is not Phase.HOVER:
            if (touch.phase is Phase.DOWN) == (touch.contact in self._down):
                raise ValueError(f"no panel would send {touch}")
            self._down[touch.contact] = touch
            if touch.phase in (Phase.UP, Phase.LOST):
                del self._down[touch.contact]
        self._emit(touch)

    def plug(self, plugged: bool) -> None:
        if not plugged:
            for touch in list(self._down.values()):
                self.send(touch._replace(phase=Phase.LOST))
        super().plug(plugged)


class FakeBuzzer(FakeDriver):
    def __init__(self) -> None:
        super().__init__(Part.BUZZER)
        self.played: deque[Tune] = deque(maxlen=100)

    def play(self, tune: Tune) -> None:
        if self._working:
            self.played.append(tune)


class FakeMatrix(FakeDriver):
    def __init__(self, *, is_one_colour: bool = False) -> None:
        super().__init__(Part.MATRIX)
        self.is_one_colour = is_one_colour
        self.gain = 1.0
        self._wanted = DARK

    def show(self, frame: Frame, gain: float = 1) -> None:
        self._wanted, self.gain = frame, gain

    @property
    def frame(self) -> Frame:
        return self._wanted if self._working else DARK


class FakeBacklight(FakeDriver):
    def __init__(self, *, is_fitted: bool = False) -> None:
        super().__init__(Part.BACKLIGHT)
        self._is_fitted = is_fitted
        self.level = 1.0

    def set_level(self, level: float) -> bool:
        if self._is_fitted:
            self.level = level
        return self._is_fitted


class FakePower(FakeDriver):
    def __init__(self, switch_off: Callable[[], object]) -> None:
        super().__init__(Part.POWER)
        self._switch_off = switch_off

    def switch_off(self, *, restarts: bool = False) -> None:
        self.restarts = restarts
        self._switch_off()


class FakeSystem:
    def __init__(self, heartbeat_ms: int | None = None) -> None:
        self.heartbeat_ms = heartbeat_ms
        self.is_ready = False
        self.heartbeats = 0
        self.is_clock_set = True
        self.faults: Sequence[Health] = ()

    def ready(self) -> None:
        self.is_ready = True

    def heartbeat(self) -> None:
        self.heartbeats += 1

    def knows_date(self) -> bool:
        return self.is_clock_set

    def report(self, faults: Sequence[Health]) -> None:
        self.faults = faults


class FakePhoneServer(FakeDriver):
    def __init__(self) -> None:
        super().__init__(Part.PHONES)
        self.is_on = False
        self.sent: deque[bytes] = deque()

    def switch(self, is_on: bool) -> None:
        self.is_on = is_on

    def send(self, line: bytes) -> None:
        if self.is_on:
            self.sent.append(line)

    def say(self, line: bytes) -> None:
        if self._emit and self.is_on:
            self._emit(FromPhones(line))


class FakeWifi(FakeDriver):
    is_fitted = True

    def __init__(self) -> None:
        super().__init__(Part.PHONES)
        self.requests: list[WifiRequest] = []

    def request(self, request: WifiRequest) -> None:
        self.requests.append(request)

    def answer(self, answer: WifiAnswer) -> None:
        if self._emit:
            self._emit(answer)
