"""Everything that a box has saved, as one file, and back."""

import errno
import os
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from device.durable import sync
from device.errors import InputError
from device.phrases import Phrase, phrase
from device.storage import database
from device.storage.data_folder import DataFolder, InUseError, Successor
from device.storage.database import Connection, DamageError, FormatError, OnProgress
from device.storage.losses import MENDING
from device.storage.records import GAMES, PACKS, SETTINGS
from device.storage.rescue import read_sound_file
from device.storage.visiting import NoRoomError, mend_unless_in_use, reading, refusing

PATIENCE_S = 30  # with a running box


class Contents(NamedTuple):
    games: int
    packs: int

    def __str__(self) -> str:
        return f"Games: {self.games}. Packs: {self.packs}."


class Restored(NamedTuple):
    contents: Contents
    kept_as: Path | None  # what it replaces, if there was anything
    is_in_place: bool  # otherwise it waits for the box


def back_up(data: Path, target: Path, progress: OnProgress = lambda done, total: None) -> Contents:
    """Write a new file, and return once it is checked and synced."""
    with reading(data, all_of_it=True) as store:
        partial = target.with_name(f"{target.name}.{os.getpid()}.partial")
        try:
            if os.path.lexists(target):
                raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST))
            partial.touch(exist_ok=False)
        except OSError as error:
            raise InputError(f"cannot write {target}: {error.strerror}") from error
        try:
            with refusing(target):
                database.copy(store.connection, partial, progress)
                sync(partial)
                with closing(database.connect(partial, to_write=False)) as written:
                    database.verify(written)
                    contents = _contents(written)
                partial.rename(target)  # only now, or half a backup could pass for a whole one
                sync(target.parent)
                return contents
        finally:
            partial.unlink(missing_ok=True)


def restore(data: Path, source: Path, on_checked: Callable[[], object] = lambda: None) -> Restored:
    """Make a backup, or a store of any format, the box's store. A running box takes it up.

    Until `on_checked` is called, nothing has changed.
    """
    folder = DataFolder(data)
    with closing(_checked_copy(source)) as copy, refusing(folder.store):
        on_checked()
        data.mkdir(parents=True, exist_ok=True)
        try:
            if not folder.is_new:
                mend_unless_in_use(folder)  # so that what is kept is whole
        except NoRoomError:
            raise
        except (FormatError, OSError):
            pass  # what cannot be read is kept as it is
        kept_as = folder.name_aside(Successor.RESTORED) if folder.store.exists() else None
        folder.write_whole(copy, folder.waiting(Successor.RESTORED))
        return Restored(_contents(copy), kept_as, _see_it_in_place(folder))


def _checked_copy(source: Path) -> Connection:
    with refusing(source):
        with source.open("rb") as file:
            is_sqlite = file.read(6) == b"SQLite"
        # Without a log to read, nothing need be written beside it.
        options = "mode=ro" if Path(f"{source}-wal").exists() else "immutable=1"
        try:
            rescued = read_sound_file(source, options) if is_sqlite else None
        except DamageError as error:
            raise InputError(_damaged(source)) from error
    if not rescued or (rescued.is_old and not rescued.records):
        raise InputError(phrase("{name} is not a backup of Sketchbox", name=source.name))
    if rescued.damage:
        raise InputError(_damaged(source))
    return database.in_memory(each for each in rescued.records if each[:2] != (SETTINGS, MENDING))


def _damaged(source: Path) -> Phrase:
    return phrase("{name} is damaged, or is not a backup", name=source.name)


def _see_it_in_place(folder: DataFolder) -> bool:
    deadline_s = time.monotonic() + PATIENCE_S
    while folder.waiting(Successor.RESTORED).exists():
        try:
            with closing(folder.lock()):
                folder.put_in_place(*Successor)
        except InUseError:
            if time.monotonic() > deadline_s:
                return False
            time.sleep(0.1)
    return True


def _contents(store: Connection) -> Contents:
    parents = [parent for parent, _ in database.checksums(store)]
    return Contents(parents.count(GAMES), parents.count(PACKS))
