import os
import shutil
import subprocess
import sys

import pytest

from device.storage.data_folder import FILE_NAME
from device.words.installed_packs import InstalledPacks
from device.words.packs import Deck, Term
from tests.device.storage.filling import STORES, contents, opened, released, sql, zero_page
from tests.watching import eventually
from ui import cli


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, data="data", status=0):
        assert cli.main([*map(str, arguments), "--data", str(data)]) == status
        return "".join(capsys.readouterr())

    return run


@pytest.fixture
def data(tmp_path):
    with opened(released(tmp_path / "data", 2)):
        pass
    return tmp_path / "data"


def test_a_backup_beside_the_running_box_is_one_file_that_restores_whole(run, data, tmp_path):
    (tmp_path / "stick").mkdir()
    with opened(data) as (store, _):
        store.save_setting("new", 1)
        eventually(lambda: store.is_settled)
        assert "Games: 2. Packs: 1." in run("backup", "stick/b & c?.backup")
    run("restore", "stick/b & c?.backup", data="other")
    assert contents(tmp_path / "other") == contents(data)
    assert [path.name for path in (tmp_path / "stick").iterdir()] == ["b & c?.backup"]


@pytest.mark.parametrize("number", [1, 2, 3])
def test_every_format_is_restored_and_what_it_replaces_can_be_put_back(run, data, tmp_path, number):
    source = shutil.copy(STORES / f"format-{number}.sqlite3", tmp_path / "old")
    with opened(released(tmp_path / "same", number)):
        pass
    InstalledPacks(data).add("Mine", Deck((Term("owl"),)))
    before = contents(data)
    assert "replaced-1.sqlite3" in run("restore", source)
    with opened(data) as (_, faults):
        pass
    assert contents(data) == contents(data, "spare.sqlite3") == contents(tmp_path / "same")
    assert (faults, list(tmp_path.glob("old*"))) == ([], [tmp_path / "old"])
    run("restore", data / "replaced-1.sqlite3")
    assert contents(data) == before


def test_the_running_box_takes_up_a_restored_store_and_does_not_write_over_it(run, data, tmp_path):
    run("backup", "backup")
    before = contents(data)
    InstalledPacks(data).add("Later", Deck((Term("owl"),)))
    command = [sys.executable, "-m", "ui", "--bare", "--data", data, "--open", "sketch"]
    (data / "last-words.txt").unlink(missing_ok=True)
    with subprocess.Popen(command, cwd=STORES.parents[3]) as box:
        try:
            eventually((data / "last-words.txt").exists)
            assert "Restored" in run("restore", "backup")
            assert box.poll() is None
        finally:
            box.terminate()
    assert (box.returncode, contents(data)) == (0, before)
    assert "Later" in str(contents(data, "replaced-1.sqlite3").keys())


def test_a_damaged_store_is_mended_before_it_is_replaced(run, data):
    whole = contents(data)
    os.truncate(data / FILE_NAME, 5000)
    run("restore", STORES / "format-1.sqlite3")
    assert contents(data, "replaced-1.sqlite3") == whole


def test_a_damaged_store_is_backed_up_as_it_will_be_mended(run, data, tmp_path, caplog):
    whole = contents(data)
    zero_page(data, 1)
    run("backup", "backup")
    assert (contents(tmp_path, "backup"), "nothing is lost" in caplog.text) == (whole, True)


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda path: path.unlink(), "No such file"),
        (lambda path: path.write_bytes(b""), "is not a backup"),
        (lambda path: path.write_text("Dear diary"), "is not a backup"),
        (lambda path: path.unlink() or path.mkdir(), "Is a directory"),
        (
            lambda path: path.unlink() or sql(path.parent, "CREATE TABLE t (a)", name="b"),
            "is not a",
        ),
        (lambda path: os.truncate(path, 9000), "is damaged"),
        (
            lambda path: path.write_bytes(path.read_bytes().replace(b"black", b"block")),
            "is damaged",
        ),
        (lambda path: sql(path.parent, "PRAGMA user_version = 4", name="b"), "format 4"),
    ],
)
def test_a_file_that_is_no_sound_backup_changes_nothing(run, data, tmp_path, spoil, complaint):
    run("backup", "b")
    spoil(tmp_path / "b")
    before = sorted(data.iterdir()), (data / FILE_NAME).read_bytes()
    said = run("restore", "b", status=2)
    assert (complaint in said, said.count("\n")) == (True, 1)
    assert (sorted(data.iterdir()), (data / FILE_NAME).read_bytes()) == before


def test_a_backup_replaces_no_file_and_needs_a_store(run, data, tmp_path):
    (tmp_path / "letter").write_text("Dear diary")
    assert "File exists" in run("backup", "letter", status=2)
    assert "cannot write" in run("backup", "nowhere/b", status=2)
    assert "nothing is saved" in run("backup", "b", data="none", status=2)
    assert ((tmp_path / "letter").read_text(), (tmp_path / "b").exists()) == ("Dear diary", False)
