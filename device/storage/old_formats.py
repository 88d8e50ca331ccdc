"""Formats 1 and 2, which had a table for each kind of thing, as records of today's format.

A row is known by the types of its values, since after damage nothing else says whose it is.
"""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

import msgspec

from device.storage.archive import Listing, current_setting
from device.storage.database import Connection, Record, encode, plain_errors
from device.storage.drawing import draft_name
from device.storage.history import UNDONE, step_name
from device.storage.losses import Lost, count_lost
from device.storage.raw_pages import PERHAPS_A_ROOT, UNKNOWN_TREE, Row
from device.storage.records import GAMES, PACKS, SETTINGS, SKETCH_PAD, TERMS, TOKEN_BOARD

_TOOLS = {"sketch": SKETCH_PAD, "board": TOKEN_BOARD}
_INDEXED = ("setting", "step", "game")
_KINDS = ("imago", "imagym")

Key = tuple[str, str]


@plain_errors()
def rows_of(connection: Connection) -> list[Row]:
    """Every row of a sound file."""
    connection.text_factory = bytes
    tables = connection.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall()
    queries = (f"SELECT * FROM {name.decode()}" for (name,) in tables)
    return [Row(0, values) for query in queries for values in connection.execute(query)]


class Conversion:
    def __init__(self, rows: Iterable[Row]) -> None:
        self._values: dict[Key, bytes] = {}
        self._indexed: set[Key] = set()  # what the file's indexes say that it held
        self._first_undone: dict[str, int] = {}
        self._newest: dict[str, tuple[int, str]] = {}  # of each kind of game
        self._strange_rows = 0
        for row in rows:
            self._take(row)
        for parent, position in self._first_undone.items():
            self._values[parent, UNDONE] = encode(position)
        for kind, (_, key) in self._newest.items():
            if self._values.pop((SETTINGS, f"{kind}.shelved"), None) != encode(key):
                self._values[SETTINGS, current_setting(kind)] = encode(key)

    @property
    def records(self) -> list[Record]:
        return [Record(*key, value) for key, value in sorted(self._values.items())]

    def lost(self, broken: set[str]) -> Counter[Lost]:
        """Count what is missing or garbled, given the tables and indexes that are `broken`."""
        garbled = [key for key, value in self._values.items() if not _is_json(value)]
        missing = self._indexed - self._values.keys()
        lost = count_lost([*garbled, *(key for key in missing if not key[1].endswith(".shelved"))])
        is_unlisted = any({table, f"sqlite_autoindex_{table}_1"} <= broken for table in _INDEXED)
        if is_unlisted or self._strange_rows or broken & {PERHAPS_A_ROOT, UNKNOWN_TREE}:
            lost[Lost.PERHAPS_ANYTHING] = 1
        elif "pack" in broken:  # no index says how many there were
            lost[Lost.PERHAPS_PACKS] = 1
        return lost + Counter({Lost.CHANGE: int("term" in broken)})

    def _take(self, row: Row) -> None:
        values = self._values
        match row.values:
            case (bytes(name), bytes(value)):
                values[SETTINGS, _text(name)] = value
            case (bytes(history), int(position), int(undone), bytes(value)):
                key = _step_key(history, position)
                values[key] = value
                if undone:
                    earlier = self._first_undone.get(key[0], position)
                    self._first_undone[key[0]] = min(earlier, position)
            case (int() | None as number, bytes(name), bytes(value)):
                values[PACKS, f"{number or row.rowid or 0:08} {_text(name)}"] = value
            case (int() | None as number, bytes(kind), bytes(name), bytes(started), bytes(value)):
                listing = Listing(_text(kind), number or row.rowid or 0, _text(started), False)
                self._take_game(_text(name), listing, value)
            case (bytes(deck), bytes(term), int(shown), int(played)):
                values[f"{TERMS}/{_text(deck)}", _text(term)] = encode((shown, bool(played)))
            case _ if row.rowid is None:
                self._take_index_entry(row)
            case _:
                self._strange_rows += 1

    def _take_game(self, key: str, listing: Listing, state: bytes) -> None:
        self._values[GAMES, key] = encode(listing)
        self._values[f"{GAMES}/{key}", "state"] = state
        newest = self._newest.get(listing.kind, (-1, ""))
        self._newest[listing.kind] = max(newest, (listing.number, key))

    def _take_index_entry(self, row: Row) -> None:
        match row.values:
            case (bytes(history), int(position), int()):
                self._indexed.add(_step_key(history, position))
            case (bytes(name), int()) if _text(name) not in _KINDS:
                self._indexed.add((SETTINGS if b"." in name else GAMES, _text(name)))


def _step_key(history: bytes, position: int) -> Key:
    name = _text(history).removesuffix("/draft")
    parent = _TOOLS.get(name, f"{GAMES}/{name}")
    return parent, draft_name(0) if history.endswith(b"/draft") else step_name(position)


def _text(stored: bytes) -> str:
    return stored.decode(errors="replace").replace("\0", "\N{REPLACEMENT CHARACTER}")


def _is_json(value: bytes) -> bool:
    with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        value.decode()
        return bool(msgspec.json.decode(value, type=msgspec.Raw))
    return False
