"""READY, STATUS and the watchdog, as sd_notify(3) defines them. Does nothing outside systemd."""

import socket
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from drivers.values import Health

SEND_TIMEOUT_S = 0.1
CLOCKS_AGREE_S = 60
BETWEEN_FAULTS = " | "


class Systemd:
    def __init__(self, environment: Mapping[str, str], root: Path = Path("/")) -> None:
        self._root = root
        address = environment.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        watchdog_us = int(environment.get("WATCHDOG_USEC", 0))
        self.heartbeat_ms = watchdog_us // 2000 or None

    def ready(self) -> None:
        self._notify(b"READY=1")

    def heartbeat(self) -> None:
        self._notify(b"WATCHDOG=1")

    def knows_date(self) -> bool:
        """Return whether the time came from a server, or from a clock chip with a battery."""
        if (self._root / "run/systemd/timesync/synchronized").exists():
            return True
        with suppress(OSError, ValueError):
            chip_s = int((self._root / "sys/class/rtc/rtc0/since_epoch").read_text())
            return abs(chip_s - time.time()) < CLOCKS_AGREE_S
        return False

    def report(self, faults: Sequence[Health]) -> None:
        """Publish the faults, for `systemctl status` and `sketchbox doctor`."""
        status = BETWEEN_FAULTS.join(" ".join(health.summary.split()) for health in faults)
        self._notify(f"STATUS={status}".encode(errors="replace"))

    def _notify(self, message: bytes) -> None:
        if not self._address:
            return
        # A manager too busy to listen must not stop the game.
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel, suppress(OSError):
            channel.settimeout(SEND_TIMEOUT_S)
            channel.sendto(message, self._address)
