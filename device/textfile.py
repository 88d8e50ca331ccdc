"""Reads a text file that a person supplied."""

import math
from pathlib import Path

from charset_normalizer import from_bytes

from device.errors import InputError

MEGABYTE = 1_000_000


def read_text(path: Path, *, limit_mb: int) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(limit_mb * MEGABYTE + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    if len(content) > limit_mb * MEGABYTE:
        raise InputError(f"{path} is larger than the limit of {limit_mb} MB")
    readings = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=math.inf)
    # Not `best()`: in a short file it can rank the gibberish above valid UTF-8.
    text = max(readings, key=lambda found: "utf_8" in found.could_be_from_charset, default=None)
    if text is None:
        raise InputError(f"{path} is not text in UTF-8, UTF-16 or Windows-1252")
    return str(text)
