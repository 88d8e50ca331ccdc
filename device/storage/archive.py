"""Every game that the store holds, for the gallery and for export."""

from typing import Any, NamedTuple

from device.storage.records import decode
from device.storage.store import Reading, Store


class Entry(NamedTuple):
    key: str
    kind: str
    day: str  # by the box's clock, which may have been wrong


def all_games(store: Reading) -> list[Entry]:
    """The newest first. No record is read, so this is quick however many there are."""
    rows = store.read(
        "SELECT key, kind, coalesce(date(started, 'localtime'), '') FROM game ORDER BY id DESC"
    )
    return list(map(Entry._make, rows))


def load_game(store: Reading, key: str, shape: type[Any]) -> Any:
    """None if it cannot be read."""
    rows = store.read("SELECT CAST(record AS BLOB) FROM game WHERE key = ?", key)
    return decode(rows[0][0], shape) if rows else None


def delete_game(store: Store, entry: Entry) -> None:
    """If it was the newest, the one before it must not come back as the game under way."""
    before = (
        "SELECT json_quote(key) FROM game WHERE kind = ?2 AND key != ?3 ORDER BY id DESC LIMIT 1"
    )
    newest = "SELECT key FROM game WHERE kind = ?2 ORDER BY id DESC LIMIT 1"
    shelve = f"REPLACE INTO setting SELECT ?1, coalesce(({before}), '\"\"') WHERE ?3 = ({newest})"
    store.write(
        (shelve, (shelved_setting(entry.kind), entry.kind, entry.key)),
        # "0" is the character after "/".
        ("DELETE FROM step WHERE history >= ?1 || '/' AND history < ?1 || '0'", (entry.key,)),
        ("DELETE FROM game WHERE key = ?", (entry.key,)),
    )


def shelved_setting(kind: str) -> str:
    return f"{kind}.shelved"


def drawing_name(key: str, name: str) -> str:
    return f"{key}/{name}"
