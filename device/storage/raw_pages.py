"""Reads rows straight from the pages of an SQLite file that SQLite itself gives up on.

SQLite stops at a bad header, and cannot reach the pages below a bad one. Its own recovery code is
not in Python's module. The layout is that of "Database File Format" in SQLite's documentation.
"""

import struct
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from device.storage.raw_file import PAGE, read_pages

UNKNOWN_TREE, PERHAPS_A_ROOT = "?", "root?"  # what is broken, if it cannot be named
_FILE_HEADER = 100
_LAST_ROOT = 10
_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
_INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
_MALFORMED = (IndexError, KeyError, ValueError, struct.error)

Values = tuple[bytes | int | None, ...]  # text is left as bytes


class Row(NamedTuple):
    rowid: int | None  # none for an entry of an index
    values: Values


class Found(NamedTuple):
    rows: list[Row]
    broken: set[str]  # the tables and indexes that have lost something


def find_rows(path: Path) -> Found:
    """Return every row that can be made out. A value with a part missing has zeros there."""
    return _Reader(read_pages(path)).read()


class _Reader:
    def __init__(self, pages: dict[int, bytes]) -> None:
        self._pages = pages
        self._unvisited = set(pages)
        self._rows: list[Row] = []
        self._contents: set[bytes] = set()
        self._has_twins = False  # the disk put a page in the wrong place, over another

    def read(self) -> Found:
        has_schema, broken = self._walk(1), set()
        schema, self._rows = self._rows, []
        for _, values in schema:
            match values:
                case (_, bytes(name), _, int(root), _):
                    if not self._walk(root):
                        broken.add(name.decode(errors="replace"))
                case _:
                    has_schema = False
        broken |= {PERHAPS_A_ROOT} if self._has_twins else set()
        free_pages = int.from_bytes(self._pages.get(1, b"")[36:40])
        if broken or not has_schema or not schema or len(self._unvisited) > free_pages:
            doubts = self._read_orphans()
            broken |= set() if has_schema and schema else doubts
        return Found(self._rows, broken)

    def _read_orphans(self) -> set[str]:
        """Take the pages that nothing leads to any more, and return what may still be broken."""
        for number in list(self._unvisited):
            self._unvisited -= self._freed_by(number)
        are_whole, pointed_at = len(self._pages) > 1, set()
        for number in sorted(self._unvisited):
            if self._pages[number][0] in (_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF):
                children, is_whole = self._read_page(number)
                are_whole &= is_whole
                pointed_at.update(children)
        are_whole &= self._pages.keys() - self._unvisited >= pointed_at
        if not are_whole or any(any(self._pages[number]) for number in self._unvisited):
            return {UNKNOWN_TREE}
        # An empty page of the free list is all zeros, and so is a lost root.
        return {PERHAPS_A_ROOT for number in self._unvisited if number <= _LAST_ROOT}

    def _freed_by(self, number: int) -> set[int]:
        """If it looks like a page of the free list: itself, and those that it lists."""
        page = self._pages[number]
        following, count = struct.unpack_from(">II", page)
        if following > len(self._pages) or not 0 < count <= PAGE // 4 - 2:
            return set()
        listed = set(struct.unpack_from(f">{count}I", page, 8))
        return listed | {number} if self._pages.keys() >= listed else set()

    def _walk(self, root: int) -> bool:
        """Take a tree's rows, and return whether it is whole."""
        waiting, is_whole = [root], True
        while waiting:
            children, is_page_whole = self._read_page(waiting.pop())
            waiting += children
            is_whole &= is_page_whole
        return is_whole

    def _read_page(self, number: int) -> tuple[list[int], bool]:
        """Take its rows. Returns its children, and whether every byte of it was accounted for."""
        if number not in self._unvisited:
            return [], False
        page, start = self._pages[number], _FILE_HEADER if number == 1 else 0
        kind, free, count, content, fragments, last = struct.unpack_from(">BHHHBI", page, start)
        is_branch = kind in (_INDEX_BRANCH, _TABLE_BRANCH)
        if not is_branch and kind not in (_INDEX_LEAF, _TABLE_LEAF):
            self._unvisited -= {1}
            return [], False
        self._unvisited.remove(number)
        self._has_twins |= count > 0 and page in self._contents
        self._contents.add(page)
        children, used, start = [last] * is_branch, fragments, start + (12 if is_branch else 8)
        for cell in struct.unpack_from(f">{min(count, (PAGE - start) // 2)}H", page, start):
            with suppress(*_MALFORMED):
                if is_branch:
                    children += struct.unpack_from(">I", page, cell)
                used += self._read_cell(page, cell + 4 * is_branch, kind) - cell
        while 0 < free <= PAGE - 4:
            following, size = struct.unpack_from(">HH", page, free)
            used, free = used + size, following if following > free else 0
        return children, used == PAGE - content

    def _read_cell(self, page: bytes, at: int, kind: int) -> int:
        """Take its row, and return where it ends."""
        size, at = _varint(page, at)
        if kind == _TABLE_BRANCH:
            return at
        rowid, at = _varint(page, at) if kind == _TABLE_LEAF else (None, at)
        if size > PAGE * len(self._pages) + 2**23:
            raise ValueError
        most = PAGE - 35 if kind == _TABLE_LEAF else (PAGE - 12) * 64 // 255 - 23
        least = (PAGE - 12) * 32 // 255 - 23
        local = size if size <= most else least + (size - least) % (PAGE - 4)
        end = at + (local if local <= most else least)
        payload = page[at:end]
        if size > most:
            payload += self._overflow(int.from_bytes(page[end : end + 4]), size - len(payload))
        self._rows.append(Row(rowid, _values(payload[:size].ljust(size, b"\0"))))
        return end + 4 * (size > most)

    def _overflow(self, number: int, size: int) -> bytes:
        parts = []
        while number in self._unvisited and size > 0 and not self._pages[number][0]:
            self._unvisited.remove(number)
            parts.append(self._pages[number][4:])
            number, size = int.from_bytes(self._pages[number][:4]), size - (PAGE - 4)
        return b"".join(parts)


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """Return the number, and where it ends. No store has one that takes nine bytes."""
    value = 0
    for end in range(at, at + 8):
        value = value << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            return value, end + 1
    raise ValueError


def _values(payload: bytes) -> Values:
    header_end, at = _varint(payload, 0)
    values: list[bytes | int | None] = []
    start = header_end
    while at < header_end:
        kind, at = _varint(payload, at)
        size = (kind - 12) // 2 if kind >= 12 else _INTEGER_BYTES.get(kind, 0)
        field, start = payload[start : start + size], start + size
        if kind >= 12:
            values.append(field)
        else:
            values.append(int.from_bytes(field, signed=True) if size else _CONSTANTS[kind])
    if start != len(payload):
        raise ValueError
    return tuple(values)
