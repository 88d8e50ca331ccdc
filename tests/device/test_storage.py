import sqlite3
from contextlib import closing, contextmanager

import pytest
from hypothesis import given
from hypothesis import strategies as st

from device.errors import InputError
from device.games.imago.memory import Memory
from device.rules.board import SQUARES, Side
from device.storage import database
from device.storage import store as store_module
from device.storage.database import FILE_NAME
from device.storage.history import CLEARS_KEPT, Clear, History
from device.storage.store import Store
from device.tools.token_board import Toggle
from drivers.values import Cause
from tests.watching import eventually

STEPS = [Toggle(Side.RED, square) for square in SQUARES]


@contextmanager
def opened(folder):
    with closing(Store(folder)) as store:
        faults = []
        store.start(lambda health: faults.append(health.fault))
        yield History(store, "board", Toggle), faults


def sql(folder, statement):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        return connection.execute(statement).fetchall()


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


def test_a_damaged_file_is_set_aside_and_saving_starts_afresh(tmp_path):
    for number in (1, 2):
        (tmp_path / FILE_NAME).write_bytes(b"rubbish %d" % number * 500)
        with opened(tmp_path) as (history, faults):
            history.add(STEPS[0])
        assert faults[0][:2] == (Cause.DAMAGED, f"damaged-{number}.sqlite3")
    assert (tmp_path / "damaged-1.sqlite3").read_bytes() == b"rubbish 1" * 500
    with opened(tmp_path) as (history, faults):
        assert (history.done, faults) == ((STEPS[0],), [])


def test_one_unreadable_record_costs_only_itself(tmp_path):
    with opened(tmp_path) as (history, _):
        for step in STEPS[:3]:
            history.add(step)
    sql(tmp_path, "UPDATE step SET record = '{' WHERE position = 1")
    with opened(tmp_path) as (history, _):
        assert history.done == (STEPS[0], STEPS[2])


def test_a_newer_format_is_left_untouched(tmp_path):
    sql(tmp_path, "PRAGMA user_version = 99")
    before = (tmp_path / FILE_NAME).read_bytes()
    with opened(tmp_path) as (history, faults):
        history.add(STEPS[0])
    assert [fault.cause for fault in faults] == [Cause.TOO_NEW]
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_what_could_not_be_written_is_written_once_it_can_be(tmp_path, monkeypatch):
    monkeypatch.setattr(store_module, "RETRY_S", 0.01)
    with opened(tmp_path) as (history, faults):
        refuse = "SELECT RAISE(FAIL, 'disk is full')"
        sql(tmp_path, f"CREATE TRIGGER no_room BEFORE INSERT ON step BEGIN {refuse}; END")
        history.add(STEPS[0])
        eventually(lambda: faults)
        history.add(STEPS[1])
        sql(tmp_path, "DROP TRIGGER no_room")
        eventually(lambda: faults[-1] is None)
    assert [fault and fault.cause for fault in faults] == [Cause.FAILED, None]
    with opened(tmp_path) as (history, _):
        assert history.done == tuple(STEPS[:2])


def test_a_folder_that_cannot_be_used_does_not_stop_play(tmp_path):
    with opened(tmp_path / "gone") as (history, faults):
        history.add(STEPS[0])
    assert (history.done, faults[0].cause) == ((STEPS[0],), Cause.FAILED)


def test_two_boxes_cannot_share_a_folder(tmp_path):
    with opened(tmp_path), pytest.raises(InputError, match="already running"):
        Store(tmp_path)


def test_damage_met_while_running_stops_the_saving_and_is_set_aside_at_the_next_start(tmp_path):
    with opened(tmp_path) as (history, _):
        history.add(STEPS[0])
    [(page,)] = sql(tmp_path, "SELECT rootpage FROM sqlite_schema WHERE name = 'step'")
    with (tmp_path / FILE_NAME).open("r+b") as file:
        file.seek(4096 * (page - 1))
        file.write(b"rubbish" * 100)
    damaged = (tmp_path / FILE_NAME).read_bytes()
    for cause in (Cause.NEEDS_RESTART, Cause.DAMAGED):
        with opened(tmp_path) as (history, faults):
            history.add(STEPS[1])
        assert [fault.cause for fault in faults] == [cause]
    assert (tmp_path / "damaged-1.sqlite3").read_bytes() == damaged
    with opened(tmp_path) as (history, faults):
        assert (history.done, faults) == ((STEPS[1],), [])


def test_a_card_that_is_unwritable_at_the_start_is_read_and_saved_to_later(tmp_path, monkeypatch):
    def refuse(path):
        raise sqlite3.OperationalError("database or disk is full")

    with opened(tmp_path) as (history, _):
        history.add(STEPS[0])
    monkeypatch.setattr(store_module, "RETRY_S", 0.01)
    with monkeypatch.context() as full:
        full.setattr(database, "connect", refuse)
        blind = database._read_only(tmp_path / FILE_NAME, "immutable=1")
        full.setattr(database, "connect_to_read", lambda path: (blind, True))
        with opened(tmp_path) as (history, faults):
            history.add(STEPS[1])
            assert (history.done, faults[0].cause) == (tuple(STEPS[:2]), Cause.FAILED)
            full.undo()
            eventually(lambda: faults[-1] is None)
            assert History(history._store, "board", Toggle).done == tuple(STEPS[:2])
    with opened(tmp_path) as (history, _):
        assert history.done == tuple(STEPS[:2])


def test_the_store_is_not_settled_while_a_write_is_waiting(tmp_path):
    with closing(Store(tmp_path)) as store:
        store.save_setting("timer.limit_s", 90)
        assert not store.is_settled
        store.start(print)
        eventually(lambda: store.is_settled)
        assert sql(tmp_path, "SELECT value FROM setting") == [("90",)]


def test_terms_that_were_renewed_are_unplayed_after_a_restart_too(tmp_path):
    with closing(Store(tmp_path)) as store:
        store.start(print)
        memory = Memory(store, "own")
        memory.play("owl")
        memory.play("cat")
        memory.renew(["owl"])
    with closing(Store(tmp_path)) as store:
        assert Memory(store, "own").played == {"cat"}
