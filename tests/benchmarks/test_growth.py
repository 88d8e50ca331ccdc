"""A box that has been played for years, beside a new one."""

import itertools
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from device.drawing.strokes import Brush, Ink, Point, Stroke
from device.storage.archive import all_games
from device.storage.changes import Put
from device.storage.records import GAMES
from device.storage.visiting import editing
from tests import imago_table as table
from tests import samples
from tests.device.storage.filling import contents
from tests.rig import Rig

TURNS = 40


def play_turn(rig, sketch, after_ms):
    table.begin_drawing(rig)
    for stroke in sketch:
        rig.app.page.pad.history.add_stroke(
            Stroke(Brush(Ink.BLACK, 0.01), tuple(Point(*p) for p in stroke)), rig.now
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
    with editing(folder) as store:
        (old,) = all_games(store)
        records = {key: value for key, value in contents(one_game).items() if old.key in key[0]}
        for number in range(1, count // TURNS):
            store.write(Put(GAMES, f"{number:06}", replace(old.listing, number=number + 1)))
            for (parent, name), value in records.items():
                store.write(Put(parent.replace(old.key, f"{number:06}"), name, value))
    return folder


@pytest.fixture(scope="module", params=[200, 10_000], ids="{} drawings".format)
def stocked(request, one_game, tmp_path_factory):
    rig = Rig(with_drawings(one_game, tmp_path_factory.mktemp("dealers") / "data", request.param))
    yield rig
    rig.close()


def test_start_up(benchmark, stocked):
    benchmark.pedantic(stocked.boot, ("home",), setup=stocked.close, rounds=30)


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
        while not table.game(rig).winners:
            play_turn(rig, next(sketches), 1500)
        rig.tap("go")
        rig.sounds.clear()
        if game in (20, 50, 100, 150, 200):
            resident_pages = int(Path("/proc/self/statm").read_text().split()[1])
            report(f"after {game}: {resident_pages * 4096 / 1e6:.1f} MB")
