"""The backlight of a DSI panel. HDMI screens have none that the Pi can reach."""

import os
import threading
from pathlib import Path

from drivers.values import Part
from drivers.worker import Worker


def find_backlight(root: Path = Path("/")) -> Path | None:
    return next(iter(sorted(root.glob("sys/class/backlight/*"))), None)


class SysfsBacklight(Worker):
    """The panel's backlight. It has a thread because a write goes over I2C to the panel."""

    def __init__(self, root: Path = Path("/")) -> None:
        super().__init__(Part.BACKLIGHT)
        self._root = root
        self._level: float | None = None
        self._changed = threading.Event()

    def set_level(self, level: float) -> bool:
        if not self._writable():
            return False
        self._level = level
        self._changed.set()
        return True

    def _wake(self) -> None:
        self._changed.set()

    def _serve(self) -> None:
        while not self._closing.is_set():
            self._write(self._level)
            self._changed.wait()
            self._changed.clear()
        self._write(1)  # so that a console is not left dim

    def _write(self, level: float | None) -> None:
        if level is not None and (folder := self._writable()):
            most = int((folder / "max_brightness").read_text())
            (folder / "brightness").write_text(str(max(round(level * most), 1)))
            self._report(None)

    def _writable(self) -> Path | None:
        folder = find_backlight(self._root)
        return folder if folder and os.access(folder / "brightness", os.W_OK) else None
