"""The SQLite file: its format, and opening it without ever harming what is in it."""

import itertools
import sqlite3
from pathlib import Path

from device.errors import InputError

FILE_NAME = "sketchbox.sqlite3"

# Each script brings a store from one format to the next. Two processes may both run it.
_MIGRATIONS = (
    """
    CREATE TABLE IF NOT EXISTS setting (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS step (
        history TEXT NOT NULL,
        position INTEGER NOT NULL,
        undone INTEGER NOT NULL,
        record TEXT NOT NULL,
        PRIMARY KEY (history, position)
    );
    CREATE TABLE IF NOT EXISTS pack (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, record TEXT NOT NULL
    );
    """,
    """
    CREATE TABLE IF NOT EXISTS game (
        id INTEGER PRIMARY KEY,
        kind TEXT NOT NULL,
        key TEXT NOT NULL UNIQUE,
        started TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        record TEXT NOT NULL
    );
    CREATE INDEX IF NOT EXISTS game_by_kind ON game (kind);
    CREATE TABLE IF NOT EXISTS term (
        deck TEXT NOT NULL,
        key TEXT NOT NULL,
        shown INTEGER NOT NULL,
        played INTEGER NOT NULL,
        PRIMARY KEY (deck, key)
    ) WITHOUT ROWID;
    """,
)
FORMAT_VERSION = len(_MIGRATIONS)


class NewerFormatError(Exception):
    pass


def connect(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(path, check_same_thread=False)
    try:
        version = _version_of(connection)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")  # NORMAL can lose commits to a power cut
        if version < FORMAT_VERSION:
            scripts = "".join(_MIGRATIONS[version:])
            connection.executescript(
                f"BEGIN IMMEDIATE; {scripts} PRAGMA user_version = {FORMAT_VERSION}; COMMIT;"
            )
    except BaseException:
        connection.close()
        raise
    return connection


def connect_to_read(path: Path) -> tuple[sqlite3.Connection, bool]:
    """Also says whether all is seen. Where the log cannot be read, it is left out."""
    try:
        return _read_only(path, "mode=ro"), True
    except sqlite3.OperationalError:
        log = Path(f"{path}-wal")
        return _read_only(path, "immutable=1"), not log.exists() or not log.stat().st_size


def _read_only(path: Path, option: str) -> sqlite3.Connection:
    connection = sqlite3.connect(f"{path.absolute().as_uri()}?{option}", uri=True)
    try:
        _version_of(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def _version_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT_VERSION:
        raise NewerFormatError(f"format {version}; this version reads up to {FORMAT_VERSION}")
    return version


def is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def damage_note(path: Path) -> Path:
    """Exists once a running box has met damage, so that the next start sets the store aside."""
    return path.with_suffix(".damaged")


def set_aside(path: Path) -> Path:
    names = (path.with_stem(f"damaged-{number}") for number in itertools.count(1))
    aside = next(name for name in names if not name.exists())
    for suffix in ("-wal", "-shm", ""):
        if (part := Path(f"{path}{suffix}")).exists():
            part.rename(f"{aside}{suffix}")
    damage_note(path).unlink(missing_ok=True)
    return aside


def reserve(folder: Path) -> sqlite3.Connection:
    """Keep a second box out of the folder until the result is closed, or the process dies."""
    lock = sqlite3.connect(folder / "in-use.lock", timeout=0)  # a file lock on every OS
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise InputError(f"another Sketchbox is already running on {folder}") from error
        raise
    return lock
