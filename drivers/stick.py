"""A USB stick. A udev rule names it, and it is mounted only while a job uses it."""

import os
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from drivers.ports import Emit
from drivers.power import SYSTEMCTL
from drivers.values import Stick, StickChange

DEVICES = {
    Stick.READY: Path("/dev/sketchbox-stick"),
    Stick.UNREADABLE: Path("/dev/sketchbox-other-stick"),
}
MOUNT_POINT, MOUNT_UNIT = Path("/media/sketchbox"), "media-sketchbox.mount"
POLL_S = 1.0


class StickWatcher:
    def __init__(self, signs: dict[Stick, Path] = DEVICES) -> None:
        """Each kind of stick is there for as long as its path is."""
        self._signs, self._closing = signs, threading.Event()

    def start(self, emit: Emit) -> None:
        threading.Thread(
            target=self._run, args=(emit, self._look()), name="stick", daemon=True
        ).start()

    def close(self) -> None:
        self._closing.set()

    def _run(self, emit: Emit, seen: tuple[Stick, int]) -> None:
        if seen[0] is not Stick.ABSENT:
            emit(StickChange(seen[0], is_new=False))
        while not self._closing.wait(POLL_S):
            if (now := self._look()) != seen:
                seen = now
                emit(StickChange(now[0], is_new=True))

    def _look(self) -> tuple[Stick, int]:
        """What is there, and a number that tells it from the one before."""
        for stick, path in self._signs.items():
            with suppress(OSError):
                return stick, path.stat().st_ino
        return Stick.ABSENT, 0


@contextmanager
def mounted() -> Iterator[Path]:
    """Have systemd mount it. Afterwards it is synced and unmounted, or OSError is raised."""
    if not DEVICES[Stick.READY].exists():  # systemd would wait for one
        raise FileNotFoundError("there is no stick")
    try:
        _ask("start")
        yield MOUNT_POINT
    finally:
        os.sync()
        _ask("stop")


def _ask(verb: str) -> None:
    done = subprocess.run(
        [*SYSTEMCTL, verb, MOUNT_UNIT], capture_output=True, text=True, check=False
    )
    if done.returncode:
        raise OSError(done.stderr.strip())
