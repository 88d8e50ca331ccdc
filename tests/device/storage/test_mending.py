"""Damage of every kind, to a store with a spare and to one that 0.3.0 wrote.

GAMES sets the size of the stores, and FLIPS how many bits are flipped, one at a time.
"""

import os
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from device.storage import data_folder, raw_pages
from device.storage.changes import Delete, Erase, Put
from device.storage.data_folder import FILE_NAME
from device.storage.losses import Lost
from device.storage.raw_file import PAGE
from device.storage.records import GAMES, SETTINGS
from drivers.values import Cause
from tests.device.storage.filling import (
    contents,
    filled_format_2,
    flip_bit,
    opened,
    overwrite,
    page_count,
    sql,
    zero_page,
)
from tests.watching import eventually

SIZE, FLIPS = int(os.environ.get("GAMES", 2)), int(os.environ.get("FLIPS", 25))
ONLY_DERIVED = {(SETTINGS, "imago.current"), (SETTINGS, "imagym.current")}


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    return filled_format_2(tmp_path_factory.mktemp("old"), SIZE)


@pytest.fixture(scope="module")
def spared(old, tmp_path_factory):
    folder = shutil.copytree(old, tmp_path_factory.mktemp("spared") / "data")
    with opened(folder) as (_, faults):
        pass
    assert faults == []
    return folder


@pytest.fixture(scope="module")
def whole(spared):
    return contents(spared)


@pytest.fixture
def start_after(tmp_path):
    """Damages a copy of a folder and starts a box on it. Gives its records, and what it said."""

    def start(source, damage, *arguments):
        shutil.rmtree(tmp_path / "data", ignore_errors=True)
        folder = shutil.copytree(source, tmp_path / "data")
        damage(folder, *arguments)
        with opened(folder) as (_, faults):
            pass
        told = [fault for fault in faults if fault]
        assert {fault.cause for fault in told} <= {Cause.MENDED}
        assert bool(told) == (folder / "damaged-1.sqlite3").exists()
        return contents(folder), {Lost[kind]: n for fault in told for kind, n in fault.counts}

    return start


def missing(whole, found):
    return {key for key in whole.keys() - ONLY_DERIVED if found.get(key) != whole[key]}


def cut_off(folder, size):
    os.truncate(folder / FILE_NAME, size)


def test_with_a_spare_no_lost_page_costs_anything(spared, whole, start_after):
    for number in range(1, page_count(spared) + 1):
        assert start_after(spared, zero_page, number) == (whole, {}), number
    print(f"{page_count(spared)} pages, {len(whole)} records")


def test_without_one_a_lost_page_costs_only_its_own_rows_and_the_box_says_so(
    old, whole, start_after
):
    stored, costs = (old / FILE_NAME).read_bytes(), []
    for number in range(1, page_count(old) + 1):
        found, told = start_after(old, zero_page, number)
        lost, page = missing(whole, found), stored[PAGE * (number - 1) : PAGE * number]
        assert found.keys() <= whole.keys(), f"page {number} brought back what was deleted"
        assert not lost or told, f"page {number} was lost in silence"
        # A game's row, and the first undone step's, each make two records.
        assert len(lost) <= 2 * (int.from_bytes(page[3:5]) if page[0] else 1), number
        strokes = [key for key in lost if key[1].isdigit() and key[0] != "tools/board"]
        assert told.get(Lost.STROKE, 0) == len(strokes), number
        costs.append(len(lost))
    assert costs[0] == 0
    print(f"{len(costs)} pages, {len(whole)} records; lost: {sorted(Counter(costs).items())}")


def test_with_a_spare_no_flipped_bit_costs_anything(spared, whole, start_after):
    chance = Random(1)
    for _ in range(FLIPS):
        flip = chance.randrange(PAGE * page_count(spared)), chance.randrange(8)
        found, told = start_after(spared, flip_bit, *flip)
        assert (found, told) == (whole, {}), flip


def test_without_one_a_flipped_bit_that_can_be_seen_is_reported(old, whole, start_after):
    """Format 2 has no checksums, so a flip that leaves good JSON, such as in a digit, stays."""
    chance, outcomes = Random(2), Counter()
    for _ in range(FLIPS):
        flip = chance.randrange(PAGE * page_count(old)), chance.randrange(8)
        found, told = start_after(old, flip_bit, *flip)
        gone, changed = whole.keys() - found.keys() - ONLY_DERIVED, missing(whole, found)
        assert told or len(found) >= len(whole), flip
        assert len(gone) <= 2 or told, flip
        outcomes["reported" if told else "altered" if changed else "harmless"] += 1
    print(dict(outcomes))


@pytest.mark.parametrize("which", ["old", "spared"])
def test_no_byte_of_the_header_costs_anything(request, whole, start_after, which):
    for offset in (0, 16, 18, 19, 20, 21, 31, 35, 47, 55, 59, 60, 63, 100, 104):
        for damage in ((flip_bit, offset, 2), (overwrite, offset, b"\xff")):
            assert start_after(request.getfixturevalue(which), *damage)[0] == whole, damage


@pytest.mark.parametrize("share", [0, 0.01, 0.5, 0.97])
def test_a_cut_off_end_is_made_good_from_the_spare_or_reported(
    old, spared, whole, start_after, share
):
    found, _ = start_after(spared, cut_off, int(share * PAGE * page_count(spared)))
    assert found == whole
    found, told = start_after(old, cut_off, int(share * PAGE * page_count(old)))
    assert told
    assert len(found) >= (share - 0.35) * len(whole)


def test_a_store_that_has_vanished_comes_back_from_the_spare(spared, whole, tmp_path):
    folder = shutil.copytree(spared, tmp_path / "data")
    (folder / FILE_NAME).unlink()
    with opened(folder) as (_, faults):
        pass
    assert (contents(folder), faults[0].cause) == (whole, Cause.MENDED)


def test_what_came_after_the_spare_is_kept_and_what_was_deleted_stays_so(
    spared, whole, start_after, tmp_path
):
    later = shutil.copytree(spared, tmp_path / "later")
    stroke = next(key for key in whole if key[1].isdigit())
    with opened(later) as (store, _):
        store.write(Delete(*stroke), Put(SETTINGS, "new", 1), Put(SETTINGS, "timer.limit_s", 30))
    wanted = contents(later)
    shutil.copy(spared / "spare.sqlite3", later)  # as after a power cut
    outcomes = Counter()
    for number in range(1, page_count(later) + 1):
        found, told = start_after(later, zero_page, number)
        assert stroke not in found
        assert missing(wanted, found) <= {(SETTINGS, "new"), (SETTINGS, "timer.limit_s")}
        assert sum(told.values()) == len(missing(wanted, found))
        outcomes[bool(told)] += 1
    assert 1 <= outcomes[True] <= 2


def test_commits_that_are_only_in_the_log_outlast_a_bad_header(spared, tmp_path):
    running = shutil.copytree(spared, tmp_path / "running")
    with opened(running) as (store, _):
        store.save_setting("new", 1)
        eventually(lambda: store.is_settled)
        cut = shutil.copytree(running, tmp_path / "cut", ignore=lambda *_: ["spare.sqlite3"])
    zero_page(cut, 1)
    with opened(cut) as (store, faults):
        assert (store.setting("new", 0), faults[0].counts) == (1, ())


@pytest.mark.parametrize("offset", [0, 20, 5000, 4120 * 7, 4120 * 30 + 32])
def test_damage_to_the_log_after_a_power_cut_costs_no_later_commit(spared, tmp_path, offset):
    running = shutil.copytree(spared, tmp_path / "running")
    with opened(running) as (store, _):
        eventually(lambda: store._checker._checked_generation is not None)
        eventually(lambda: not store._checker.is_spare_behind)
        for number in range(30):
            store.save_setting(f"new-{number}", number)
            eventually(lambda: store.is_settled, 10, 0.001)
        cut = shutil.copytree(running, tmp_path / "cut", ignore=lambda *_: [f"{FILE_NAME}-shm"])
    overwrite(cut, offset, bytes(PAGE), f"{FILE_NAME}-wal")
    with opened(cut) as (_, faults):
        pass
    assert (contents(cut), faults[0].cause) == (contents(running), Cause.MENDED)


@pytest.mark.parametrize("number", range(2, 11))
def test_a_page_in_the_wrong_place_costs_only_the_one_beneath(old, whole, start_after, number):
    stored = (old / FILE_NAME).read_bytes()
    other = next(
        stored[at : at + PAGE] for at in range(40 * PAGE, len(stored), PAGE) if stored[at] == 13
    )
    found, told = start_after(old, overwrite, PAGE * (number - 1), other)
    as_if_zeroed, _ = start_after(old, zero_page, number)
    assert missing(whole, found) == missing(whole, as_if_zeroed)
    assert told or not missing(whole, found)


def test_with_the_spare_damaged_too_it_does_not_make_light_of_the_loss(spared, start_after):
    def ruin(folder):
        cut_off(folder, 0)
        os.truncate(folder / "spare.sqlite3", 20 * PAGE)

    assert Lost.PERHAPS_ANYTHING in start_after(spared, ruin)[1]


def test_damage_met_while_running_is_mended_with_no_restart(spared, whole, tmp_path):
    folder = shutil.copytree(spared, tmp_path / "data")
    key = max(whole, key=lambda key: len(whole[key]) * key[1].isdigit())
    with opened(folder) as (store, faults):
        store.save_setting("before", 1)
        eventually(lambda: store._checker._checked_generation is not None)
        overwrite(folder, (folder / FILE_NAME).read_bytes().index(whole[key][-50:]), b"rubbish")
        assert store.read(*key) == {key[1]: whole[key]}
        store.save_setting("after", 2)
    assert missing(contents(folder), whole) == {(SETTINGS, "before"), (SETTINGS, "after")}
    assert (faults[-1].cause, faults[-1].counts) == (Cause.MENDED, ())


def test_a_page_that_the_card_cannot_read_is_a_lost_page(spared, monkeypatch):
    class Failing:
        def __init__(self, file):
            self.seek, self._file = file.seek, file

        __enter__ = lambda self: self  # noqa: E731
        __exit__ = lambda self, *_: self._file.close()  # noqa: E731

        def read(self, size):
            if self._file.tell() == PAGE:
                raise OSError(5, "Input/output error")
            return self._file.read(size)

    rows, plain_open = raw_pages.find_rows(spared / FILE_NAME).rows, Path.open
    monkeypatch.setattr(Path, "open", lambda *a, **k: Failing(plain_open(*a, **k)))
    found = raw_pages.find_rows(spared / FILE_NAME)
    assert (set(found.rows), found.broken) == (set(rows), {"record"})


@pytest.mark.parametrize("which", ["old", "spared"])
def test_a_cut_at_any_step_of_a_repair_loses_nothing(request, whole, tmp_path, monkeypatch, which):
    """The folder is copied before each rename and sync, as a power cut would leave it."""
    folder = shutil.copytree(request.getfixturevalue(which), tmp_path / "data")
    zero_page(folder, 1)
    damaged, cuts = (folder / FILE_NAME).read_bytes(), []

    def after_a_copy(step):
        def run(*arguments):
            cuts.append(shutil.copytree(folder, tmp_path / f"cut-{len(cuts)}"))
            return step(*arguments)

        return run

    with monkeypatch.context() as patch:
        for owner, name in ((Path, "rename"), (Path, "replace"), (data_folder, "sync")):
            patch.setattr(owner, name, after_a_copy(getattr(owner, name)))
        with opened(folder):
            patch.undo()
    assert len(cuts) >= 9
    for cut in cuts:
        with opened(cut) as (_, faults):
            pass
        assert (contents(cut), faults[0].cause) == (whole, Cause.MENDED)
        assert (cut / "damaged-1.sqlite3").read_bytes() == damaged


@pytest.mark.parametrize("name", [FILE_NAME, "spare.sqlite3"])
def test_a_cut_that_leaves_a_rollback_journal_is_rolled_back(spared, whole, tmp_path, name):
    folder = shutil.copytree(spared, tmp_path / "data")
    with closing(sqlite3.connect(folder / name, isolation_level=None)) as writer:
        writer.executescript(
            "PRAGMA journal_mode = PERSIST; PRAGMA cache_size = 1; BEGIN; DELETE FROM record"
        )
        cut = shutil.copytree(folder, tmp_path / "cut")
    with opened(cut) as (store, faults):
        store.write(Put(SETTINGS, "new", 1))
    assert (faults, missing(contents(cut, name), whole)) == ([], {(SETTINGS, "new")})


def test_a_damaged_spare_is_made_anew_in_silence(spared, whole, tmp_path):
    folder = shutil.copytree(spared, tmp_path / "data")
    zero_page(folder, 5, "spare.sqlite3")
    with opened(folder) as (_, faults):
        pass
    assert (faults, contents(folder, "spare.sqlite3")) == ([], whole)


def test_a_deleted_game_leaves_no_trace_in_any_file(spared, whole, tmp_path):
    folder = shutil.copytree(spared, tmp_path / "data")
    parent, name = max(whole, key=lambda key: len(whole[key]) * key[1].isdigit())
    ink = whole[parent, name][100:160]

    def holders():
        return [path.name for path in sorted(folder.iterdir()) if ink in path.read_bytes()]

    assert holders() == [FILE_NAME, "spare.sqlite3"]
    with opened(folder) as (store, _):
        store.write(Erase(GAMES, parent.split("/")[1]))
        eventually(
            lambda: (
                not sql(
                    folder, "SELECT 1 FROM record WHERE parent = ?", parent, name="spare.sqlite3"
                )
            )
        )
    assert holders() == []


def test_a_start_with_nothing_new_writes_nothing_to_the_spare(spared, tmp_path):
    folder = shutil.copytree(spared, tmp_path / "data")
    before = (folder / "spare.sqlite3").stat().st_mtime_ns
    with opened(folder):
        pass
    assert (folder / "spare.sqlite3").stat().st_mtime_ns == before
