"""Gathers all that can be had from a store that is old, damaged or cannot be opened."""

from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from device.storage import database, old_formats, raw_pages
from device.storage.database import DamageError, FormatError, OlderFormatError, Record
from device.storage.losses import Lost, count_lost
from device.storage.old_formats import Conversion, Key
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
    except OSError:  # on a full or read-only card, SQLite cannot open its log
        damage = ""
    found = raw_pages.find_rows(path)
    old = Conversion(found.rows)
    is_old = len(old.records) > sum(map(_is_of_today, found.rows))
    records, lost = (old.records, old.lost(found.broken)) if is_old else _merge(found, spare)
    damage = damage or ("some of its pages cannot be read" if lost or found.broken else "")
    return Rescued(records, is_old, damage, dict(lost))


def read_sound_file(path: Path, options: str = "mode=ro") -> Rescued:
    """As `rescue`, but raise DamageError unless SQLite finds nothing wrong."""
    if not raw_pages.has_sound_header(path):
        raise DamageError("its header is not SQLite's")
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
    records: dict[Key, Record] = {}
    sound_rowids, listed, is_table_whole = set(), [], "record" not in found.broken
    for rowid, values in found.rows:
        match values:
            case (bytes(parent), bytes(name), bytes(checksum), int(its_rowid)) if rowid is None:
                listed.append((_key(parent, name), checksum, its_rowid))
            case (bytes(parent), bytes(name), bytes(checksum), bytes(value)) if (
                record := Record(*_key(parent, name), value)
            ).checksum == checksum:
                records[record.parent, record.name] = record
                sound_rowids.add(rowid)
            case _:
                is_table_whole &= rowid is None
    missing = {k: c for k, c, rowid in listed if k not in records and rowid not in sound_rowids}
    is_index_whole = "record_by_name" not in found.broken
    is_known = (is_table_whole or is_index_whole) and UNKNOWN_TREE not in found.broken
    is_known &= bool(found.rows) or not found.broken
    spares = _read_spare(spare) if spare and (missing or not is_known) else {}
    lost = count_lost(missing.keys() - spares.keys())
    for key in (missing.keys() & spares.keys()) if is_known else (spares.keys() - records.keys()):
        records[key] = spares[key]
        lost[Lost.CHANGE] += key in missing and missing[key] != spares[key].checksum
    if not is_known:
        lost[Lost.PERHAPS_RECENT if spares else Lost.PERHAPS_ANYTHING] = 1
    return sorted(records.values()), +lost


def _key(parent: bytes, name: bytes) -> Key:
    return parent.decode(errors="replace"), name.decode(errors="replace")


def _read_spare(path: Path) -> dict[Key, Record]:
    """As much of it as can be read."""
    records: list[Record] = []
    with suppress(OSError, FormatError):
        records = rescue(path).records
    return {(record.parent, record.name): record for record in records}
