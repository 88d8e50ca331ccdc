"""The thread on which a real driver talks to its hardware, reports faults and tries again."""

import errno
import threading
from abc import ABC, abstractmethod

from drivers.ports import Emit
from drivers.values import Cause, Fault, Health, Part

RETRY_S = 1.0
CLOSE_TIMEOUT_S = 1.0

_CAUSES: dict[object, Cause] = {
    errno.ENOENT: Cause.MISSING,
    errno.ENODEV: Cause.MISSING,
    errno.EACCES: Cause.DENIED,
    errno.EPERM: Cause.DENIED,
    errno.EBUSY: Cause.BUSY,
    errno.EAGAIN: Cause.BUSY,
}


class PartError(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


def fault_from(error: Exception, subject: str = "") -> Fault:
    if isinstance(error, PartError):
        return error.fault
    return Fault(_CAUSES.get(getattr(error, "errno", None), Cause.FAILED), subject, str(error))


class Worker(ABC):
    def __init__(self, part: Part) -> None:
        self._part = part
        self._fault: Fault | None = None
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name=part.value, daemon=True)

    def start(self, emit: Emit) -> None:
        self._emit = emit
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._wake()
        if self._thread.is_alive():
            self._thread.join(CLOSE_TIMEOUT_S)

    @abstractmethod
    def _serve(self) -> None:
        """Open the hardware and work it until `_closing` is set. Release it on any exit."""

    def _wake(self) -> None:
        """Interrupt a `_serve` that waits on anything but `_closing`."""

    def _report(self, fault: Fault | None) -> None:
        if fault != self._fault:
            self._fault = fault
            self._emit(Health(self._part, fault))

    def _pause(self, *, forever: bool = False) -> bool:
        """Wait until the next try is due, and say whether the driver is closing instead."""
        return self._closing.wait(None if forever else RETRY_S)

    def _run(self) -> None:
        while not self._closing.is_set():
            try:
                self._serve()
            except Exception as error:  # lgpio and termios errors share no narrower base
                self._report(fault_from(error))
                self._pause()
