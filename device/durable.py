"""Making sure that what was written has reached the disk or the stick."""

import os
from pathlib import Path


def sync(path: Path) -> None:
    """Return once a file's bytes, or a folder's names, would outlast a power cut."""
    if os.name == "nt" and path.is_dir():  # Windows cannot open one, and journals its names
        return
    descriptor = os.open(path, os.O_RDWR if os.name == "nt" else os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def replace_whole(path: Path, content: bytes) -> None:
    """Write a file so that a power cut leaves all of the old or all of the new."""
    draft = path.with_name(f"{path.name}.new")
    draft.write_bytes(content)
    sync(draft)
    draft.replace(path)
    sync(path.parent)
