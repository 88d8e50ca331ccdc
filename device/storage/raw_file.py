"""The bytes of an SQLite file and its log, and the damage there that SQLite does not report.

Opening a file drops this process's SQLite locks on it, so use these only with no connection open.
"""

import struct
import sys
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from device.storage.database import DamageError, open_file, plain_errors

PAGE = 4096  # of every store
_HEADERS = [b"SQLite format 3\0\x10\0%c%c\0@  " % (mode, mode) for mode in (1, 2)]
_LOG_HEADER, _FRAME_HEADER = 32, 24


class _Frame(NamedTuple):
    position: int  # from 1
    page_number: int
    is_commit: bool
    page: bytes


def check_header_and_log(path: Path) -> None:
    """Raise DamageError if either is damaged.

    SQLite takes one wrong byte of the header to mean read-only, and after a bad frame of the log
    it drops all later commits.
    """
    path.open("rb").close()  # raises if it is missing, or may not be read
    if next(_blocks(path, 0, len(_HEADERS[0])), b"") not in _HEADERS:
        raise DamageError("its header is not SQLite's")
    _check_log(path)


@plain_errors()
def _check_log(path: Path) -> None:
    commits = [frame.position for frame in _frames(path, with_pages=False) if frame.is_commit]
    if len(commits) < 2:  # the last may have been torn by a power cut
        return
    with closing(open_file(path, "mode=ro")) as connection:
        connection.execute("PRAGMA user_version")
    index_header = next(_blocks(Path(f"{path}-shm"), 0, 20), None)
    if index_header and int.from_bytes(index_header[16:], sys.byteorder) < commits[-2]:
        is_unchanged = commits[-1] in (frame.position for frame in _frames(path, with_pages=False))
        if is_unchanged:  # or a running box has just begun its log anew
            raise DamageError("its log is damaged")


def read_pages(path: Path) -> dict[int, bytes]:
    """Return them by number, with the commits of the log laid over them."""
    pages, waiting = dict(enumerate(_blocks(path, 0, PAGE), 1)), {}
    for frame in _frames(path, with_pages=True):
        waiting[frame.page_number] = frame.page
        if frame.is_commit:
            pages |= waiting
            waiting = {}
    return pages


def _frames(path: Path, *, with_pages: bool) -> list[_Frame]:
    """Those of the log's present run. Older ones may follow them, with another salt."""
    log, step = Path(f"{path}-wal"), _FRAME_HEADER + PAGE
    blocks = list(_blocks(log, _LOG_HEADER, step if with_pages else _FRAME_HEADER, step))
    header = next(_blocks(log, 0, _LOG_HEADER), bytes(_LOG_HEADER))
    salt = header[16:24]
    if not _is_sound_log_header(header):
        salts = pairwise(block[8:16] for block in blocks)
        salt = next((one for one, other in salts if one == other and any(one)), b"")
    return [
        _Frame(position, int.from_bytes(block[:4]), any(block[4:8]), block[_FRAME_HEADER:])
        for position, block in enumerate(blocks, 1)
        if block[8:16] == salt
    ]


def _is_sound_log_header(header: bytes) -> bool:
    one = other = 0
    for first, second in struct.iter_unpack(">II" if header[3] & 1 else "<II", header[:24]):
        one = (one + first + other) % 2**32
        other = (other + second + one) % 2**32
    return any(header) and (one, other) == struct.unpack_from(">II", header, 24)


def _blocks(path: Path, start: int, size: int, step: int = 0) -> Iterator[bytes]:
    """What the disk cannot read, and what is cut off the last, comes as zeros."""
    with suppress(FileNotFoundError), path.open("rb", buffering=0) as file:
        for offset in range(start, path.stat().st_size, step or size):
            block = b""
            with suppress(OSError):
                file.seek(offset)
                block = file.read(size)
            yield block.ljust(size, b"\0")
