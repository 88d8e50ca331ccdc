"""Every pack that a box has: the built-in ones, and the players' own in its store."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

import msgspec

from device.errors import InputError
from device.storage import database
from device.words import builtin
from device.words.packs import Pack, WordBoard

BUILT_IN_BOARD = "imagym"
BUILT_IN: dict[str, Callable[[], Pack]] = {
    "imago-en": partial(builtin.imago_deck, "en"),
    "imago-fr": partial(builtin.imago_deck, "fr"),
    BUILT_IN_BOARD: builtin.imagym_board,
}


class Library:
    """Each call is one transaction, so it is safe beside a running box. Names ignore case."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / database.FILE_NAME

    def own(self) -> dict[str, Pack]:
        """The players' packs, oldest first."""
        with self._store() as store:
            rows = store.execute("SELECT name, record FROM pack ORDER BY id").fetchall()
            return {name: _decode(record) for name, record in rows}

    def get(self, name: str) -> Pack:
        if load := BUILT_IN.get(name.casefold()):
            return load()
        with self._store() as store:
            query = "SELECT record FROM pack WHERE id = ?"
            return _decode(store.execute(query, (_require(store, name),)).fetchone()[0])

    def board_in_use(self) -> str:
        """The players' newest board replaces the built-in one."""
        boards = [name for name, pack in self.own().items() if isinstance(pack, WordBoard)]
        return boards[-1] if boards else BUILT_IN_BOARD

    def add(self, name: str, pack: Pack, *, replace: bool = False) -> None:
        if name.casefold() in BUILT_IN:
            raise InputError(f"{name!r} is a built-in pack; choose another name with --name")
        record = msgspec.json.encode(pack).decode()
        with self._store(create=True) as store:
            store.execute("BEGIN IMMEDIATE")
            if (existing := _find(store, name)) is not None and not replace:
                raise InputError(f"there is already a pack {name!r}; use --replace or --name")
            store.execute("DELETE FROM pack WHERE id = ?", (existing,))
            store.execute("INSERT INTO pack (name, record) VALUES (?, ?)", (name, record))

    def remove(self, name: str) -> None:
        if name.casefold() in BUILT_IN:
            raise InputError(f"{name!r} is built in, and cannot be removed")
        with self._store() as store:
            store.execute("DELETE FROM pack WHERE id = ?", (_require(store, name),))

    @contextmanager
    def _store(self, *, create: bool = False) -> Iterator[sqlite3.Connection]:
        path = self._path
        try:
            if create and not path.exists():
                _create(path)
            elif path.parent.is_file():
                raise InputError(f"cannot keep data in {path.parent}: it is not a folder")
            # Looking must not leave a store behind.
            with closing(database.connect(path if path.exists() else ":memory:")) as store, store:
                yield store
        except PermissionError as error:
            raise InputError(f"no permission to use {path.parent}; try sudo") from error
        except (OSError, sqlite3.Error, database.NewerFormatError, msgspec.DecodeError) as error:
            raise InputError(f"cannot use {path}: {error}") from error


def _create(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # under sudo, the box must still own its store
        folder = path.parent.stat()
        os.chown(path, folder.st_uid, folder.st_gid)


def _decode(record: str) -> Pack:
    pack: Pack = msgspec.json.decode(record, type=Pack)
    return pack


def _find(store: sqlite3.Connection, name: str) -> int | None:
    rows = store.execute("SELECT id, name FROM pack").fetchall()
    return next((number for number, stored in rows if stored.casefold() == name.casefold()), None)


def _require(store: sqlite3.Connection, name: str) -> int:
    if (number := _find(store, name)) is None:
        raise InputError(f"there is no pack {name!r}; `sketchbox packs list` names them")
    return number
