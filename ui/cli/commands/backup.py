"""`sketchbox backup` and `sketchbox restore`."""

from pathlib import Path

from device.storage import backup
from device.storage.backup import Contents


def back_up(data: Path, target: Path) -> None:
    print(f"Wrote {target}. {_counts(backup.back_up(data, target))}")


def restore(data: Path, source: Path) -> None:
    contents, kept_as, is_in_place = backup.restore(data, source)
    if is_in_place:
        print(f"Restored {source}. {_counts(contents)}")
    else:
        print(f"The running box has not yet taken up {source}. It will at its next start.")
    if kept_as:
        print(f"What it replaces is kept as {kept_as}, which can be restored in turn.")


def _counts(contents: Contents) -> str:
    return f"Games: {contents.games}. Packs: {contents.packs}."
