"""The backlight of a DSI panel. HDMI screens have none that the Pi can reach."""

import os
from pathlib import Path
from queue import SimpleQueue

from drivers.values import Part
from drivers.worker import Worker


def find_backlight(root: Path = Path("/")) -> Path | None:
    return next(iter(sorted(root.glob("sys/class/backlight/*"))), None)


class SysfsBacklight(Worker):
    """It has a thread because a write goes over I2C to the panel."""

    def __init__(self, root: Path = Path("/")) -> None:
        super().__init__(Part.BACKLIGHT)
        self._root = root
        self._levels: SimpleQueue[float] = SimpleQueue()

    def set_level(self, level: float) -> bool:
        folder = find_backlight(self._root)
        if not folder or not os.access(folder / "brightness", os.W_OK):
            return False
        self._levels.put(level)
        return True

    def _wake(self) -> None:
        self._levels.put(1)  # so that a console is not left dim

    def _serve(self) -> None:
        while True:
            level = self._levels.get()
            folder = find_backlight(self._root)
            if folder and os.access(folder / "brightness", os.W_OK):
                most = int((folder / "max_brightness").read_text())
                (folder / "brightness").write_text(str(max(round(level * most), 1)))
                self._report(None)
            if self._closing.is_set() and self._levels.empty():
                return
