"""The supply: the kernel's alarm for low voltage, and switching off."""

import subprocess
import threading
import time
from collections.abc import Sequence
from pathlib import Path

from drivers.values import Cause, Fault, Part
from drivers.worker import Worker

POLL_S = 1.0  # the kernel holds each alarm for two seconds
SHOWN_FOR_S = 60  # a dip is brief, and someone must get to read of it
SYSTEMCTL = ("systemctl", "--no-ask-password")


def is_voltage_low(root: Path = Path("/")) -> bool:
    alarms = root.glob("sys/class/hwmon/*/in0_lcrit_alarm")
    ours = (alarm for alarm in alarms if alarm.with_name("name").read_text().strip() == "rpi_volt")
    return any(alarm.read_text().strip() == "1" for alarm in ours)


class PiPower(Worker):
    def __init__(self, root: Path = Path("/"), command: Sequence[str] = SYSTEMCTL) -> None:
        super().__init__(Part.POWER)
        self._root = root
        self._command = command
        self._woken = threading.Event()

    def switch_off(self, *, restarts: bool = False) -> None:
        self._verb = "reboot" if restarts else "poweroff"
        self._woken.set()

    def _wake(self) -> None:
        self._woken.set()

    def _serve(self) -> None:
        shown_until_s = 0.0
        while True:
            is_asked = self._woken.wait(POLL_S)
            if self._closing.is_set():
                return
            fault = Fault(Cause.LOW_VOLTAGE) if is_voltage_low(self._root) else None
            if is_asked:
                self._woken.clear()
                self._report(None)  # or a second refusal would not be news
                fault = self._ask_to_switch_off() or fault
            if fault:
                shown_until_s = time.monotonic() + SHOWN_FOR_S
            if fault or time.monotonic() > shown_until_s:
                self._report(fault)

    def _ask_to_switch_off(self) -> Fault | None:
        answer = subprocess.run(
            [*self._command, self._verb], capture_output=True, text=True, check=False
        )
        return Fault(Cause.DENIED, detail=answer.stderr.strip()) if answer.returncode else None
