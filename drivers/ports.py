"""The Protocols that real and fake drivers both keep. No method here waits for hardware."""

from collections.abc import Callable, Sequence
from queue import SimpleQueue
from typing import NamedTuple, Protocol

from drivers.values import Event, Frame, Health, Tune, WifiRequest

Emit = Callable[[Event], None]
"""Hands an event to the main loop. Drivers may call it from any thread."""

Inbox = SimpleQueue[Event | None]
"""Events from every thread. None asks the loop to end."""

Sound = Callable[[Tune], None]


class Driver(Protocol):
    def start(self, emit: Emit) -> None:
        """Begin work. A fault is never raised: it is emitted once as `Health`, and retried."""

    def close(self) -> None:
        """Let go of the hardware, leaving it dark and silent."""


class Buttons(Driver, Protocol):
    """Emits `ButtonEdge`. Each release follows a press."""


class Touchscreen(Driver, Protocol):
    """Emits `Touch`. Each contact is one DOWN, any number of MOVEs, and one UP or LOST."""


class Buzzer(Driver, Protocol):
    def play(self, tune: Tune) -> None:
        """Cut short whatever is sounding and play this, then fall silent."""


class Matrix(Driver, Protocol):
    @property
    def is_one_colour(self) -> bool: ...

    def show(self, frame: Frame, gain: float = 1) -> None:
        """Show this, at `gain` times the configured brightness. One overtaken may be skipped."""


class Backlight(Driver, Protocol):
    def set_level(self, level: float) -> bool:
        """Set it, from 0 to 1, and return whether there is a backlight to set."""


class Power(Driver, Protocol):
    """Emits a fault while the voltage is low."""

    def switch_off(self, *, restarts: bool = False) -> None:
        """Ask for it. A refusal is emitted as a fault."""


class PhoneServer(Driver, Protocol):
    """The web server, a process that runs only while it is switched on. Emits `FromPhones`."""

    def switch(self, is_on: bool) -> None: ...

    def send(self, line: bytes) -> None:
        """Queue a message, which has no line break. With no server running it is dropped."""


class Wifi(Driver, Protocol):
    """Emits a `WifiAnswer` for each request, in order. Closing it ends the hotspot."""

    @property
    def is_fitted(self) -> bool: ...

    def request(self, request: WifiRequest) -> None: ...


class JobRunner(Driver, Protocol):
    """Runs long work in processes of its own, behind the box. Emits `FromJob`."""

    def begin(self, number: int, task: bytes) -> None: ...

    def cancel(self, number: int) -> None:
        """Ask it to stop. It still says how it ended."""


class System(Protocol):
    """The service manager."""

    @property
    def heartbeat_ms(self) -> int | None:
        """How often `heartbeat` is due, if anything is watching."""

    def ready(self) -> None: ...

    def heartbeat(self) -> None: ...

    def knows_date(self) -> bool:
        """Return whether the wall clock has been set, which a Pi's is not without a network."""

    def report(self, faults: Sequence[Health]) -> None:
        """Say all that is wrong now."""


class Hardware(NamedTuple):
    buttons: Buttons
    touchscreen: Touchscreen
    buzzer: Buzzer
    matrix: Matrix
    backlight: Backlight
    power: Power
    system: System
    phone_server: PhoneServer
    wifi: Wifi
    stick: Driver  # emits `StickChange`
    jobs: JobRunner

    @property
    def drivers(self) -> tuple[Driver, ...]:
        return (
            self.matrix,
            self.buzzer,
            self.buttons,
            self.touchscreen,
            self.backlight,
            self.power,
            self.phone_server,
            self.wifi,
            self.stick,
            self.jobs,
        )
