"""Gathers all that can be had from a store that is old, damaged or cannot be opened."""

from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from device.storage import database, old_formats, raw_pages
from device.storage.database import DamageError, FormatError, OlderFormatError, Record
from device.storage.losses import Lost, count_lost
from device.storage.old_formats import Conversion, Key
from device.storage.raw_file import check_header_and_log
from device.storage.raw_pages import UNKNOWN_TREE, Found


class Rescued(NamedTuple):
    records: list[Record]
    is_old: bool = False
    damage: str = ""  # what was wrong, if anything
    lost: dict[Lost, int] = {}  # noqa: RUF012 (never changed)


def rescue(path: Path, spare: Path | None = None) -> Rescued:
    """Return its records in today's format, with those that only the spare still has.

    Neither file is changed. Raises NewerFormatError, or OSError if the file may not be read.
    """
    try:
        return read_sound_file(path)
    except (DamageError, FileNotFoundError) as error:
        damage = str(error)
    except PermissionError:
        raise
    except OSError:  # on a full or read-only disk, SQLite cannot open its log
        damage = ""
    found = raw_pages.find_rows(path)
    old = Conversion(found.rows)
    is_old = len(old.records) > sum(map(_is_of_today, found.rows))
    records, lost = (old.records, old.lost(found.broken)) if is_old else _merge(found, spare)
    damage = damage or ("some of its pages cannot be read" if lost or found.broken else "")
    return Rescued(records, is_old, damage, dict(lost))


def read_sound_file(path: Path, options: str = "mode=ro") -> Rescued:
    """Return a store's records, or raise DamageError if SQLite finds anything wrong."""
    check_header_and_log(path)
    with (
        closing(database.open_file(path, options)) as connection,
        database.transaction(connection, to_write=False),
    ):
        try:
            database.check_format(connection)
        except OlderFormatError:
            database.check_integrity(connection)
            old = Conversion(old_formats.rows_of(connection))
            lost = dict(old.lost(broken=set()))
            return Rescued(old.records, True, "some records are garbled" if lost else "", lost)
        database.check_integrity(connection)
        return Rescued(list(database.every_record(connection)))


def _is_of_today(row: raw_pages.Row) -> bool:
    return tuple(map(type, row.values[:3])) == (bytes, bytes, bytes)


def _merge(found: Found, spare: Path | None) -> tuple[list[Record], Counter[Lost]]:
    """The index says which records the file held, so that the spare brings back no deleted one."""
    rows, listed, has_bad_rows = _sort_out(found)
    records = {
        key: each.get(listed.get(key, b""), max(each.values())) for key, each in rows.items()
    }
    lacking = {key for key, checksum in listed.items() if checksum not in rows.get(key, ())}
    is_table_whole = not has_bad_rows and "record" not in found.broken
    is_known = is_table_whole or "record_by_name" not in found.broken
    is_known &= UNKNOWN_TREE not in found.broken and bool(found.rows or not found.broken)
    spared = _read_spare(spare) if spare and (lacking or not is_known) else Rescued([])
    spares = {(record.parent, record.name): record for record in spared.records}
    lost = count_lost(lacking - spares.keys() - records.keys())
    for key in lacking if is_known else lacking | (spares.keys() - records.keys()):
        if key in spares and (key not in records or spares[key].checksum == listed[key]):
            records[key] = spares[key]
        lost[Lost.CHANGE] += (
            key in records and key in listed and records[key].checksum != listed[key]
        )
    if not is_known:
        lost[Lost.PERHAPS_RECENT if spares and not spared.lost else Lost.PERHAPS_ANYTHING] = 1
    return sorted(records.values()), +lost


def _sort_out(found: Found) -> tuple[dict[Key, dict[bytes, Record]], dict[Key, bytes], bool]:
    """Return the sound records by checksum, the index's checksums, and whether any row is bad."""
    rows: dict[Key, dict[bytes, Record]] = {}
    by_rowid, entries, has_bad_rows = {}, [], False
    for rowid, values in found.rows:
        match values:
            case (bytes(parent), bytes(name), bytes(checksum), int(its_rowid)) if rowid is None:
                entries.append((_key(parent, name), checksum, its_rowid))
            case (bytes(parent), bytes(name), bytes(checksum), bytes(value)) if (
                record := Record(*_key(parent, name), value)
            ).checksum == checksum:
                rows.setdefault(_key(parent, name), {})[checksum] = by_rowid[rowid] = record
            case _:
                has_bad_rows |= rowid is not None
    listed = {
        key: checksum
        for key, checksum, rowid in entries
        if not _is_garbled_entry_of(by_rowid.get(rowid), key, checksum)
    }
    return rows, listed, has_bad_rows


def _is_garbled_entry_of(record: Record | None, key: Key, checksum: bytes) -> bool:
    """Whether it is the index that is wrong. Another version's checksum differs in many bits."""
    if record is None or (record[:2], record.checksum) == (key, checksum):
        return False
    return (int.from_bytes(record.checksum) ^ int.from_bytes(checksum)).bit_count() <= 1


def _key(parent: bytes, name: bytes) -> Key:
    return parent.decode(errors="replace"), name.decode(errors="replace")


def _read_spare(path: Path) -> Rescued:
    with suppress(OSError, FormatError):
        return rescue(path)
    return Rescued([])
