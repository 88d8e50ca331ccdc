import sqlite3
from contextlib import closing, contextmanager

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.errors import InputError
from device.games.imago.dealt_terms import DealtTerms
from device.pieces.board import SQUARES, Side
from device.storage.changes import Delete, Erase, Put
from device.storage.data_folder import FILE_NAME
from device.storage.history import CLEARS_KEPT, Clear, History
from device.storage.records import TOKEN_BOARD
from device.storage.store import Store
from device.tools.token_board import Toggle
from drivers.values import Cause
from tests.device.storage import filling
from tests.device.storage.filling import sql
from tests.watching import eventually

STEPS = [Toggle(Side.RED, square) for square in SQUARES]
KEYS = [
    ("a", "b"),
    ("a", "b0"),
    ("a", "b-"),
    ("a/b", "c"),
    ("a/b/c", "d"),
    ("a/b0", "c"),
    ("a/b-", "c"),
]


@contextmanager
def opened(folder):
    with filling.opened(folder) as (store, faults):
        yield History(store, TOKEN_BOARD, Toggle), faults


@settings(max_examples=40)
@given(st.lists(st.tuples(st.sampled_from([Put, Put, Delete, Erase]), st.sampled_from(KEYS))))
def test_a_read_sees_every_write_before_and_after_it_reaches_the_card(tmp_path_factory, changes):
    folder, expected = tmp_path_factory.mktemp("store"), {}

    def seen(store):
        parents = {parent for parent, _ in KEYS}
        return {(p, name): value for p in parents for name, value in store.load_all(p, int).items()}

    with filling.opened(folder) as (store, _):
        for number, (kind, key) in enumerate(changes):
            store.write(Put(*key, number) if kind is Put else kind(*key))
            below = "/".join(key).split("/")
            for each in KEYS:
                if each == key or (kind is Erase and each[0].split("/")[: len(below)] == below):
                    expected.pop(each, None)
            expected |= {key: number} if kind is Put else {}
            assert seen(store) == expected
    with filling.opened(folder) as (store, _):
        assert seen(store) == expected


@settings(max_examples=40)
@given(st.lists(st.sampled_from(["add", "add", "clear", "undo", "redo", "restart"]), max_size=18))
def test_undo_and_redo_are_the_same_with_restarts_anywhere(tmp_path_factory, actions):
    folder, done, undone = tmp_path_factory.mktemp("store"), [], []
    for run in [*" ".join(actions).split("restart"), ""]:
        with opened(folder) as (history, _):
            assert (list(history.done), history.can_redo) == (done, bool(undone))
            for action in run.split():
                if action in ("undo", "redo"):
                    source, target = (done, undone) if action == "undo" else (undone, done)
                    target += [source.pop()] if source else []
                    getattr(history, action)()
                elif done.count(Clear()) < CLEARS_KEPT:
                    done, undone = [*done, STEPS[len(done)] if action == "add" else Clear()], []
                    history.add(done[-1])


def test_only_the_last_clears_can_be_undone(tmp_path):
    with opened(tmp_path) as (history, _):
        for step in STEPS[: CLEARS_KEPT + 3]:
            history.add(step)
            history.add(Clear())
    with opened(tmp_path) as (reopened, _):
        assert reopened.done == history.done
    assert history.done[::2] == tuple(STEPS[3 : CLEARS_KEPT + 3])


def test_a_file_that_is_all_rubbish_is_kept_and_saving_goes_on(tmp_path):
    for number in (1, 2):
        (tmp_path / FILE_NAME).write_bytes(b"rubbish %d" % number * 500)
        with opened(tmp_path) as (history, faults):
            history.add(STEPS[0])
        assert faults[0][:2] == (Cause.MENDED, f"damaged-{number}.sqlite3")
    assert (tmp_path / "damaged-1.sqlite3").read_bytes() == b"rubbish 1" * 500
    with opened(tmp_path) as (history, faults):
        assert (history.done, faults) == ((STEPS[0],) * 2, [])


def test_one_unreadable_record_costs_only_itself(tmp_path):
    with opened(tmp_path) as (history, _):
        for step in STEPS[:3]:
            history.add(step)
        history._store.write(Put(TOKEN_BOARD, "00000001", b"{"))
    with opened(tmp_path) as (history, _):
        assert history.done == (STEPS[0], STEPS[2])


def test_a_newer_format_is_left_untouched(tmp_path):
    sql(tmp_path, "PRAGMA user_version = 99")
    before = (tmp_path / FILE_NAME).read_bytes()
    with opened(tmp_path) as (history, faults):
        history.add(STEPS[0])
    assert [fault.cause for fault in faults] == [Cause.TOO_NEW]
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_a_folder_that_cannot_be_used_does_not_stop_play(tmp_path):
    with opened(tmp_path / "gone") as (history, faults):
        history.add(STEPS[0])
    assert (history.done, faults[0].cause) == ((STEPS[0],), Cause.FAILED)


def test_two_boxes_cannot_share_a_folder(tmp_path):
    with opened(tmp_path), pytest.raises(InputError, match="already running"):
        Store(tmp_path)


def test_the_store_is_not_settled_while_a_write_is_waiting(tmp_path):
    with filling.opened(tmp_path) as (store, _):
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as slow:
            slow.execute("BEGIN IMMEDIATE")
            store.save_setting("timer.limit_s", 90)
            assert (store.is_settled, store.setting("timer.limit_s", 0)) == (False, 90)
        eventually(lambda: store.is_settled)
        assert sql(tmp_path, "SELECT value FROM record") == [(b"90",)]


def test_terms_that_were_renewed_are_unplayed_after_a_restart_too(tmp_path):
    with closing(Store(tmp_path)) as store:
        store.start(print)
        memory = DealtTerms(store, "own")
        memory.play("owl")
        memory.play("cat")
        memory.renew(["owl"])
    with closing(Store(tmp_path)) as store:
        assert DealtTerms(store, "own").played == {"cat"}
