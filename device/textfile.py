"""Reads a file that a person supplied."""

from pathlib import Path

from device.errors import InputError
from device.phrases import Phrase, phrase

MEGABYTE = 1_000_000
# Windows' code pages for the alphabets that the box's font has.
CODE_PAGES = ("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1257")
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", *CODE_PAGES)


def read_bytes(path: Path, *, limit_mb: int) -> bytes:
    """Return the file's content. Raises InputError if it cannot be read, or is too large."""
    try:
        with path.open("rb") as file:
            content = file.read(limit_mb * MEGABYTE + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    if len(content) > limit_mb * MEGABYTE:
        raise InputError(too_large(path.name, limit_mb))
    return content


def too_large(name: str, limit_mb: int) -> Phrase:
    return phrase("{name} is larger than the limit of {limit} MB", name=name, limit=limit_mb)


def as_text(content: bytes) -> str:
    """Return it as text. A byte that is no character becomes U+FFFD."""
    import chardet  # late, because it would slow the start

    found = chardet.detect(content, include_encodings=ENCODINGS, max_bytes=len(content) + 1)
    return content.decode(found["encoding"] or "utf-8", "replace")


def read_text(path: Path, *, limit_mb: int) -> str:
    return as_text(read_bytes(path, limit_mb=limit_mb))
