"""Well-filled stores, and ways to look at them and to damage them."""

import json
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

from device.storage import database
from device.storage.data_folder import FILE_NAME
from device.storage.losses import MENDING
from device.storage.raw_file import PAGE
from device.storage.records import SETTINGS
from device.storage.store import Store

STORES = Path(__file__).with_name("stores")


@contextmanager
def opened(folder):
    """A running store, and each fault that it reports."""
    with closing(Store(folder)) as store:
        faults = []
        store.start(lambda health: faults.append(health.fault))
        yield store, faults


def sql(folder, statement, *parameters, name=FILE_NAME):
    with closing(sqlite3.connect(folder / name)) as connection, connection:
        return connection.execute(statement, parameters).fetchall()


def contents(folder, name=FILE_NAME):
    """Every record of a store of today's format, but for the report of a mending."""
    with closing(database.connect(folder / name, to_write=False)) as connection:
        found = {record[:2]: record.value for record in database.every_record(connection)}
    found.pop((SETTINGS, MENDING), None)
    return found


def released(folder, number):
    folder.mkdir(exist_ok=True)
    shutil.copyfile(STORES / f"format-{number}.sqlite3", folder / FILE_NAME)
    return folder


def filled_format_2(folder, games):
    """The released store with more games. One was deleted, and lingers in the free pages."""
    chance = Random(games)

    def stroke():
        points = [[round(chance.random(), 4), 0.5, n, None] for n in range(chance.randint(5, 260))]
        return json.dumps(
            {"type": "stroke", "brush": {"ink": "red", "width": 0.01}, "points": points}
        )

    with closing(sqlite3.connect(released(folder, 2) / FILE_NAME)) as store, store:
        store.execute("PRAGMA secure_delete = OFF")
        keys = [f"{chance.getrandbits(64):016x}" for _ in range(games + 1)]
        for key in keys:
            store.execute(
                "INSERT INTO game (kind, key, record) "
                "SELECT kind, ?, record FROM game WHERE kind = 'imago' LIMIT 1",
                (key,),
            )
            steps = [(f"{key}/{1 + n % 2}/0", n // 2, stroke()) for n in range(24)]
            store.executemany("INSERT INTO step VALUES (?, ?, 0, ?)", steps)
        store.execute("DELETE FROM game WHERE key = ?", (keys[0],))
        store.execute("DELETE FROM step WHERE history LIKE ? || '%'", (keys[0],))
    return folder


def page_count(folder):
    return (folder / FILE_NAME).stat().st_size // PAGE


def overwrite(folder, offset, data, name=FILE_NAME):
    with (folder / name).open("r+b") as file:
        file.seek(offset)
        file.write(data)


def zero_page(folder, number, name=FILE_NAME):
    overwrite(folder, PAGE * (number - 1), bytes(PAGE), name)


def flip_bit(folder, offset, bit):
    overwrite(folder, offset, bytes([(folder / FILE_NAME).read_bytes()[offset] ^ 1 << bit]))
