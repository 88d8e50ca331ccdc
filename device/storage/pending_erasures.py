"""Deletions that the store had no room for. Each is the name of an empty file, which needs none.

Whoever opens the store makes them first, so nothing that was deleted comes back at a restart.
"""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from device.durable import sync
from device.storage.changes import Erase

_PREFIX = "deleted-"


def note_erasures(folder: Path, erasures: Iterable[Erase]) -> None:
    """Record them, as far as the disk lets it."""
    names = (_PREFIX + urlsafe_b64encode("\0".join(each).encode()).decode() for each in erasures)
    with suppress(OSError):
        for path in {folder / name for name in names}.difference(_notes(folder)):
            path.touch()
            sync(folder)


def noted_erasures(folder: Path) -> list[Erase]:
    erasures = []
    for path in _notes(folder):
        with suppress(ValueError):  # it is somebody else's file
            parent, name = urlsafe_b64decode(path.name.removeprefix(_PREFIX)).decode().split("\0")
            erasures.append(Erase(parent, name))
    return erasures


def forget_erasures(folder: Path) -> None:
    """Drop the notes, before anything is stored that they might delete. Raises OSError."""
    for path in _notes(folder):
        path.unlink(missing_ok=True)
        sync(folder)


def _notes(folder: Path) -> list[Path]:
    with suppress(OSError):
        return [path for path in folder.iterdir() if path.name.startswith(_PREFIX)]
    return []
