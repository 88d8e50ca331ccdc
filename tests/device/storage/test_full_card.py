"""A real file system that is really full. Mounting one takes root."""

import os
import shutil
import subprocess
from contextlib import nullcontext, suppress

import pytest

from device.errors import InputError
from device.storage import archive
from device.storage import store as store_module
from device.storage.backup import restore
from device.storage.changes import Put
from device.storage.visiting import reading
from device.words.installed_packs import InstalledPacks
from device.words.packs import Deck, Term
from drivers.values import Cause
from tests.device.storage.filling import contents, filled_format_2, opened, sql, zero_page
from tests.watching import eventually


@pytest.fixture
def card(tmp_path, monkeypatch):
    monkeypatch.setattr(store_module, "RETRY_S", 0.01)
    path = tmp_path / "card"
    path.mkdir()
    command = ["mount", "-t", "tmpfs", "-o", "size=24m", "none", path]
    if not shutil.which("mount") or subprocess.run(command, capture_output=True).returncode:
        pytest.skip("needs to mount a small file system")
    with opened(filled_format_2(path, 8)):
        pass
    yield path
    subprocess.run(["umount", "--lazy", path], check=True)


def fill(card):
    with suppress(OSError), (card / "filler").open("ab", buffering=0) as filler:
        while True:
            filler.write(bytes(4096))


def is_failing(faults):
    return bool(faults and faults[-1] and faults[-1].cause is Cause.FAILED)


@pytest.mark.parametrize("when", ["before the start", "while running"])
def test_deleting_works_again_and_again_and_saving_resumes(card, when):
    for number in range(4):
        if when == "before the start":
            fill(card)
        with opened(card) as (store, faults):
            for extra in range(1000):
                fill(card)
                store.save_setting(f"{number}-{extra}", "x" * 9000)
                eventually(lambda: store.is_settled or is_failing(faults), 5, 0.001)
                if is_failing(faults):
                    break
            games = archive.all_games(store)
            archive.delete_game(store, games[0].key)
            eventually(lambda: store.is_settled and not is_failing(faults))
            store.save_setting(f"later-{number}", True)
            eventually(lambda: store.is_settled)
        with opened(card) as (store, _):
            assert archive.all_games(store) == games[1:]
            assert store.setting(f"{number}-{extra}", "")
            assert store.setting(f"later-{number}", False)


@pytest.mark.parametrize("waiting_kb", [300, 500, 800])
def test_much_play_that_is_waiting_does_not_use_up_the_room_for_deleting(card, waiting_kb):
    (card / "spare.sqlite3").unlink()
    fill(card)
    with opened(card) as (store, _):
        store.write(*(Put("play", str(n), "x" * 2000) for n in range(waiting_kb // 2)))
        for game in archive.all_games(store):
            archive.delete_game(store, game.key)
            eventually(lambda: not store._backlog.waiting()[0])
    with opened(card) as (store, _):
        assert archive.all_games(store) == []


def test_what_is_deleted_on_a_full_card_leaves_no_trace_and_the_log_comes_back(card):
    (parent, _), stroke = max(contents(card).items(), key=lambda r: len(r[1]) * r[0][1].isdigit())
    fill(card)
    with opened(card) as (store, _):
        archive.delete_game(store, parent.split("/")[1])
    assert [path.name for path in card.iterdir() if stroke[100:160] in path.read_bytes()] == []
    with opened(card) as (store, _):
        (card / "filler").unlink()
        store.save_setting("new", 1)
    assert sql(card, "PRAGMA journal_mode") == [("wal",)]


def test_a_pack_can_be_removed(card):
    InstalledPacks(card).add("Birds", Deck((Term("owl"),)))
    fill(card)
    InstalledPacks(card).remove("Birds")
    assert "Birds" not in InstalledPacks(card).own()


def test_a_damaged_store_is_played_from_memory_until_there_is_room_to_mend_it(card):
    whole = contents(card)
    zero_page(card, 1)
    fill(card)
    with opened(card) as (store, faults):
        assert (len(archive.all_games(store)), is_failing(faults)) == (10, True)
        (card / "filler").unlink()
        eventually(lambda: faults[-1].cause is Cause.MENDED)
    assert contents(card) == whole


@pytest.mark.parametrize("state", ["old", "damaged"])
def test_deleting_lasts_with_no_room_for_a_new_store_and_makes_it_smaller(card, state):
    if state == "old":
        for path in card.iterdir():
            path.unlink()
        filled_format_2(card, 8)
    else:
        zero_page(card, 1)
    fill(card)
    with opened(card) as (store, _):
        games = archive.all_games(store)
        archive.delete_game(store, games[0].key)
    with reading(card) as store:
        assert archive.all_games(store) == games[1:]
    half = (card / "sketchbox.sqlite3").stat().st_size // 2
    os.truncate(card / "filler", (card / "filler").stat().st_size - half)
    with opened(card) as (store, faults):
        assert archive.all_games(store) == games[1:]
        store.save_setting("new", 1)
        eventually(lambda: is_failing(faults))
        for game in games[1:-1]:
            archive.delete_game(store, game.key)
        eventually(lambda: store.is_settled and not is_failing(faults))
    assert contents(card)["settings", "new"] == b"1"
    assert not list(card.glob("deleted-*"))
    with reading(card) as store:
        assert archive.all_games(store) == games[-1:]


@pytest.mark.parametrize("is_running", [False, True])
def test_no_command_changes_a_store_that_waits_for_room_to_be_mended(card, tmp_path, is_running):
    InstalledPacks(card).add("Birds", Deck((Term("owl"),)))
    whole, store = contents(card), card / "sketchbox.sqlite3"
    InstalledPacks(tmp_path / "other").add("Fish", Deck((Term("cod"),)))
    store.write_bytes(store.read_bytes().replace(b'"stroke"', b'"strokf"', 1))
    fill(card)
    os.truncate(card / "filler", (card / "filler").stat().st_size - 150_000)
    with opened(card) if is_running else nullcontext():
        with pytest.raises(InputError, match="too full"):
            InstalledPacks(card).remove("Birds")
        with pytest.raises(InputError, match="too full"):
            restore(card, tmp_path / "other" / "sketchbox.sqlite3")
    (card / "filler").unlink()
    with opened(card):
        pass
    assert contents(card).items() >= whole.items()


def test_a_read_only_card_gives_what_was_saved_and_is_saved_to_once_it_can_be(card):
    subprocess.run(["mount", "-o", "remount,ro", card], check=True)
    with opened(card) as (store, faults):
        store.save_setting("new", 1)
        assert (len(archive.all_games(store)), store.setting("new", 0)) == (10, 1)
        assert is_failing(faults)
        subprocess.run(["mount", "-o", "remount,rw", card], check=True)
        eventually(lambda: not is_failing(faults))
    assert contents(card)["settings", "new"] == b"1"
