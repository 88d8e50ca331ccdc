"""A box that has been played for years, beside a new one."""

import itertools
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from device.drawing.strokes import Brush, Ink, Point, Stroke
from device.storage.database import FILE_NAME
from tests import imago_table as table
from tests import samples
from tests.rig import Rig

TURNS = 40


def play_turn(rig, sketch, after_ms):
    table.begin_drawing(rig)
    for stroke in sketch:
        rig.app.page.pad.history.add(
            Stroke(Brush(Ink.BLACK, 0.01), tuple(Point(*p) for p in stroke))
        )
    table.end_turn(rig, after_ms)


@pytest.fixture(scope="module")
def one_game(tmp_path_factory):
    rig = Rig(tmp_path_factory.mktemp("game"))
    table.start(rig)
    for sketch in itertools.islice(samples.sketches(), TURNS):
        play_turn(rig, sketch, 40_000)
    rig.tap("home")
    rig.close()
    return rig.folder


def with_drawings(one_game, folder, count):
    shutil.copytree(one_game, folder)
    with closing(sqlite3.connect(folder / FILE_NAME)) as store, store:
        (key,) = store.execute("SELECT key FROM game").fetchone()
        for number in range(1, count // TURNS):
            keys = {"old": key, "new": f"{number:06}"}
            store.execute(
                "INSERT INTO game (kind, key, record) "
                "SELECT kind, :new, record FROM game WHERE key = :old",
                keys,
            )
            store.execute(
                "INSERT INTO step SELECT replace(history, :old, :new), position, undone, record "
                "FROM step WHERE history BETWEEN :old || '/' AND :old || '0'",
                keys,
            )
    return folder


@pytest.fixture(scope="module", params=[200, 10_000], ids="{} drawings".format)
def stocked(request, one_game, tmp_path_factory):
    rig = Rig(with_drawings(one_game, tmp_path_factory.mktemp("stock") / "data", request.param))
    yield rig
    rig.close()


def test_start_up(benchmark, stocked):
    benchmark.pedantic(stocked.restart, ("home",), rounds=30)


@pytest.mark.parametrize(
    "way", [["gallery"], ["gallery", "later"], ["gallery", "game-1"]], ids=" ".join
)
def test_gallery(benchmark, stocked, way):
    def approach():
        stocked.restart("home")
        stocked.tap(*way[:-1])
        stocked.queue_tap(way[-1])

    benchmark.pedantic(stocked.step, setup=approach, rounds=30)


@pytest.mark.parametrize("count", [40, 1000], ids="{} drawings".format)
def test_export(benchmark, one_game, tmp_path, count):
    data = with_drawings(one_game, tmp_path / "data", count)
    command = [sys.executable, "-m", "ui", "export", tmp_path / "out", "--data", data]
    benchmark.pedantic(subprocess.check_output, (command,), rounds=1)


def test_memory_over_200_games(rig, report):
    sketches = itertools.cycle(samples.sketches())
    rig.tap("imago", "speed", "speed")
    for game in range(1, 201):
        rig.wait(1000)
        rig.tap("go")
        table.roll_for_first(rig)
        while table.game(rig).winner is None:
            play_turn(rig, next(sketches), 1500)
        rig.tap("go")
        rig.sounds.clear()
        if game in (20, 50, 100, 150, 200):
            resident_pages = int(Path("/proc/self/statm").read_text().split()[1])
            report(f"after {game}: {resident_pages * 4096 / 1e6:.1f} MB")
