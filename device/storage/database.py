"""The SQLite file of today's format. It raises only DamageError, FormatError and OSError."""

import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from device.storage.changes import Change, Erase, Put

FORMAT_VERSION = 3
# The index holds the checksum too, so that after damage it tells exactly which records are gone.
_SCHEMA = (
    "CREATE TABLE record (parent TEXT, name TEXT, checksum BLOB, value BLOB)",
    "CREATE INDEX record_by_name ON record (parent, name, checksum)",
)
_TABLES = {1: {"setting", "step", "pack"}, 3: {"record"}}
_TABLES[2] = _TABLES[1] | {"game", "term"}
_HIGHEST_LIKELY_VERSION = 9999
_DELETE = "DELETE FROM record WHERE parent = ? AND name = ?"
# "0" is the character after "/".
_DELETE_BELOW = "DELETE FROM record WHERE parent = ?1 OR parent > ?1 || '/' AND parent < ?1 || '0'"
_SELECT = "SELECT parent, name, checksum, value FROM record"
_NO_DAMAGE = ("BUSY", "LOCKED", "READONLY", "IOERR", "FULL", "CANTOPEN", "PERM", "PROTOCOL")
_UNREADABLE = ("SQLITE_IOERR_READ", "SQLITE_IOERR_SHORT_READ", "SQLITE_IOERR_CORRUPTFS")

Connection = sqlite3.Connection
OnProgress = Callable[[int, int], object]
"""Is told how much is done, and of how much."""


class DamageError(Exception):
    pass


class FormatError(Exception):
    """The file is sound, and of another format."""


class OlderFormatError(FormatError):
    pass


class NewerFormatError(FormatError):
    pass


class Record(NamedTuple):
    parent: str
    name: str
    value: bytes

    @property
    def checksum(self) -> bytes:
        key = f"{self.parent}\0{self.name}\0".encode()
        return zlib.crc32(self.value, zlib.crc32(key)).to_bytes(4)


@contextmanager
def plain_errors() -> Iterator[None]:
    """Turn SQLite's errors into OSError if the disk refuses, and otherwise into DamageError."""
    try:
        yield
    except (sqlite3.DatabaseError, UnicodeDecodeError, MemoryError) as error:
        name = getattr(error, "sqlite_errorname", "")
        if name.removeprefix("SQLITE_").startswith(_NO_DAMAGE) and name not in _UNREADABLE:
            raise OSError(str(error)) from error
        raise DamageError(" ".join(str(error).split())) from error


@plain_errors()
def open_file(path: Path, options: str) -> Connection:
    """Connect to any SQLite file, with those URI options."""
    if path.is_file() and not path.stat().st_size:  # SQLite would delete its log
        raise DamageError("the file is empty")
    uri = f"{path.absolute().as_uri()}?{options}"
    return sqlite3.connect(uri, uri=True, check_same_thread=False, isolation_level=None)


@plain_errors()
def connect(path: Path, *, to_write: bool, journal: str | None = None) -> Connection:
    """Connect to a store of today's format. No other is changed.

    A writer tries for that `journal` mode, and keeps the present one while others are connected.
    """
    if journal:
        with suppress(OSError):
            connection = _connect(path, to_write, journal)
            if has_log(connection) == (journal == "WAL"):
                return connection
            connection.close()
        with suppress(OSError):
            _set_journal(path, journal)
    return _connect(path, to_write, journal)


@plain_errors()
def _connect(path: Path, to_write: bool, journal: str | None) -> Connection:
    connection = open_file(path, "mode=rw" if to_write else "mode=ro")
    try:
        check_format(connection)
        if to_write:
            if not has_log(connection):
                mode = "DELETE" if journal == "DELETE" else "PERSIST"
                connection.execute(f"PRAGMA journal_mode = {mode}")
            connection.execute("PRAGMA synchronous = FULL")  # NORMAL can lose commits to a cut
            connection.execute("PRAGMA secure_delete = ON")
            with transaction(connection):  # finds out now if it is read-only
                pass
    except BaseException:
        connection.close()
        raise
    return connection


@plain_errors()
def _set_journal(path: Path, journal: str) -> None:
    with closing(open_file(path, "mode=rw")) as connection:
        connection.execute("PRAGMA busy_timeout = 100")
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")  # which needs no room for an index
        check_format(connection)
        if has_log(connection) != (journal == "WAL"):
            connection.execute("PRAGMA journal_mode = PERSIST")  # or the journal would be deleted
            connection.execute(f"PRAGMA journal_mode = {journal}")


@plain_errors()
def has_log(connection: Connection) -> bool:
    return bool(connection.execute("PRAGMA journal_mode").fetchone()[0] == "wal")


@plain_errors()
def in_memory(records: Iterable[Record], *, shrinks: bool = False) -> Connection:
    """Make a store that is on no disk. If it `shrinks`, a copy gives back the room of deletions."""
    connection = sqlite3.connect(":memory:", check_same_thread=False, isolation_level=None)
    connection.execute("PRAGMA page_size = 4096")
    connection.execute(f"PRAGMA auto_vacuum = {int(shrinks)}")
    with transaction(connection):
        for statement in (*_SCHEMA, f"PRAGMA user_version = {FORMAT_VERSION}"):
            connection.execute(statement)
        insert(connection, records)
    return connection


@plain_errors()
def copy(source: Connection, path: Path, progress: OnProgress = lambda done, total: None) -> None:
    """Copy a store into an empty file, which then stands alone, with no log."""
    with closing(sqlite3.connect(path)) as target:
        target.execute("PRAGMA journal_mode = OFF")  # the caller syncs it, then renames it
        source.backup(
            target, pages=512, progress=lambda _, left, total: progress(total - left, total)
        )
        target.execute("PRAGMA journal_mode = DELETE")


@plain_errors()
def check_format(connection: Connection) -> None:
    """Raise FormatError unless it is of today's format."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    schema = connection.execute("SELECT type, name, sql FROM sqlite_schema").fetchall()
    tables = {name for kind, name, _ in schema if kind == "table"}
    looks_like = next((number for number, names in _TABLES.items() if names == tables), None)
    # A flipped bit, or a byte of erased flash.
    is_garbled = looks_like is not None and (
        (version ^ looks_like).bit_count() == 1 or version == 255
    )
    if FORMAT_VERSION < version <= _HIGHEST_LIKELY_VERSION and not is_garbled:
        raise NewerFormatError(f"format {version}; this version reads up to {FORMAT_VERSION}")
    if version != (looks_like if schema else 0):
        raise DamageError(f"its tables are not those of format {version}")
    if version < FORMAT_VERSION:
        raise OlderFormatError(f"format {version}")
    if not {sql for _, _, sql in schema}.issuperset(_SCHEMA):
        raise DamageError("its schema has changed")


@plain_errors()
def check_integrity(connection: Connection) -> None:
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise DamageError(" ".join(str(verdict).split()))


def verify(connection: Connection) -> None:
    """Check its structure, and every record against its checksum."""
    check_integrity(connection)
    for _ in every_record(connection):
        pass


def every_record(connection: Connection) -> Iterator[Record]:
    with plain_errors():
        yield from map(_checked, connection.execute(_SELECT))


@plain_errors()
def read(connection: Connection, parent: str, name: str | None = None) -> dict[str, bytes]:
    """Return the JSON of the parent's records in order of name, or only of the one named."""
    if name is None:
        rows = connection.execute(f"{_SELECT} WHERE parent = ? ORDER BY name", (parent,))
    else:
        rows = connection.execute(f"{_SELECT} WHERE parent = ? AND name = ?", (parent, name))
    return {record.name: record.value for record in map(_checked, rows.fetchall())}


@plain_errors()
def checksums(connection: Connection) -> dict[tuple[str, str], bytes]:
    """Return each record's, by parent and name. It reads only the index."""
    rows = connection.execute("SELECT parent, name, checksum FROM record")
    return {(parent, name): checksum for parent, name, checksum in rows}


@contextmanager
def transaction(connection: Connection, *, to_write: bool = True) -> Iterator[None]:
    with plain_errors(), connection:
        connection.execute("BEGIN IMMEDIATE" if to_write else "BEGIN")
        yield


@plain_errors()
def apply(connection: Connection, change: Change) -> None:
    """Make the change, within a transaction. A value that has no JSON raises first."""
    parent, name = change[:2]
    records = [Record(parent, name, encode(change.value))] if isinstance(change, Put) else []
    connection.execute(_DELETE, (parent, name))
    insert(connection, records)
    if isinstance(change, Erase):
        connection.execute(_DELETE_BELOW, (f"{parent}/{name}",))


@plain_errors()
def erase_and_shrink(connection: Connection, erasures: Iterable[Erase]) -> None:
    """Make those deletions in a store in memory, and give back their room."""
    for erasure in erasures:
        apply(connection, erasure)
    if sizes(connection)[1]:
        connection.execute("PRAGMA temp_store = MEMORY")
        connection.execute("VACUUM")


def encode(value: object) -> bytes:
    """Return the value's JSON. Bytes are taken to be JSON already."""
    return value if isinstance(value, bytes) else msgspec.json.encode(value)


@plain_errors()
def insert(connection: Connection, records: Iterable[Record]) -> None:
    rows = ((each.parent, each.name, each.checksum, each.value) for each in records)
    connection.executemany("INSERT INTO record VALUES (?, ?, ?, ?)", rows)


@plain_errors()
def empty_log(connection: Connection) -> None:
    """Move the log's commits into the file, and leave nothing in it."""
    connection.execute("PRAGMA busy_timeout = 200")  # a reader, such as an export, may be slow
    try:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    finally:
        connection.execute("PRAGMA busy_timeout = 5000")


@plain_errors()
def sizes(connection: Connection) -> tuple[int, int]:
    """Return its bytes, and how many of them deletions have left unused."""
    page, pages, unused = (
        connection.execute(f"PRAGMA {name}").fetchone()[0]
        for name in ("page_size", "page_count", "freelist_count")
    )
    return page * pages, page * unused


def _checked(row: tuple[str, str, bytes, bytes]) -> Record:
    parent, name, checksum, value = row
    record = Record(parent, name, value)
    if not isinstance(value, bytes) or record.checksum != checksum:
        raise DamageError(f"the record {parent}/{name} has changed on the SD card")
    return record
