"""The Protocols that real and fake drivers both keep. No method here waits for hardware."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from drivers.values import Event, Frame, Tune

Emit = Callable[[Event], None]
"""Hands an event to the main loop. Drivers may call it from any thread."""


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
    def show(self, frame: Frame) -> None:
        """Show this until further notice. A frame that is overtaken may be skipped."""


class System(Protocol):
    """The service manager."""

    @property
    def heartbeat_ms(self) -> int | None:
        """How often `heartbeat` is due, if anything is watching."""

    def ready(self) -> None: ...

    def heartbeat(self) -> None: ...


class Hardware(NamedTuple):
    buttons: Buttons
    touchscreen: Touchscreen
    buzzer: Buzzer
    matrix: Matrix
    system: System

    @property
    def drivers(self) -> tuple[Driver, ...]:
        return (self.buzzer, self.matrix, self.buttons, self.touchscreen)
