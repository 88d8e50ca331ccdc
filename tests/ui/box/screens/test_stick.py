"""An owner with no terminal, and a folder for a stick."""

import errno
import io
from pathlib import Path

import pypdf
import pytest

from device.phrases import verbatim
from device.upkeep.tasks import Outcome
from device.words.installed_packs import InstalledPacks
from drivers.values import Button, FromJob
from tests import imago_table
from tests.device.words.test_reading import workbook
from tests.gallery.doodles import HOUSE
from ui.files.export.folder import Folder

TAKE_IT_OUT = "You can take it out."
TERMS = [f"pet {letter}{other}" for letter in "abcde" for other in "abcdefgh"]


def says(rig, words):
    return any(words in each for each in rig.words)


def on_stick(rig):
    files = (path for path in rig.jobs.stick.rglob("*") if path.is_file())
    return {path.relative_to(rig.jobs.stick).as_posix(): path.read_bytes() for path in files}


@pytest.fixture
def played(rig):
    imago_table.start(rig)
    for _ in range(3):
        imago_table.play_turn(rig, 50_000, *HOUSE)
    rig.restart("home")
    rig.jobs.plug()
    return rig


def test_a_spreadsheet_is_counted_stays_hidden_and_is_dealt_from(rig):
    rig.jobs.plug(
        {"lists/Our pets.xlsx": workbook([["Word"], *([t] for t in TERMS)]), "._x.csv": "x"}
    )
    rig.do("add-list")
    assert not rig.can_tap("file-1")
    rig.do("file-0")
    assert (says(rig, "40 terms"), says(rig, "pet aa")) == (True, False)
    rig.do("look")
    assert says(rig, "pet aa")
    rig.do("back", "go", "go", "home")
    imago_table.start(rig, "deck", "alone", "go")
    imago_table.roll(rig)
    assert imago_table.term(rig) in TERMS


def test_a_column_is_tapped_and_the_good_lines_are_added(rig):
    rig.jobs.plug({"Tiere.csv": "Art;Begriff\nTier;Igel\nDing;piÃ±ata\nDing;Zelt"})
    rig.do("add-list", "file-0")
    rig.do(rig.target_showing("Igel"), "heading", "bad-lines")
    assert says(rig, "line 3: 'piÃ±ata'")
    rig.do("back", "go")
    rig.restart()
    assert [term.text for term in InstalledPacks(rig.folder).get("Tiere").terms] == ["Igel", "Zelt"]


def test_packs_are_renamed_and_deleted_and_no_name_replaces_another_unasked(rig):
    rig.jobs.plug({"a.txt": "owl\nfox"})
    rig.do("add-list", "file-0", "go", "go", "add-list", "file-0", "go", "both", "go")
    rig.do("home", "words", "list", "packs", "pack-0", "rename", "rub-out", "rub-out", "go")
    assert says(rig, "That name is taken")
    rig.do("go", "list", "packs", "pack-0", "rename")
    rig.type("b")
    rig.do("go", "pack-1", "delete", "delete")
    rig.restart()
    assert list(InstalledPacks(rig.folder).own()) == ["a 2b"]
    assert "a 2b" in imago_table.lobby(rig).setup.packs


def test_drawings_board_backup_and_report_are_saved_and_nothing_is_overwritten(played):
    theirs = {"Sketchbox/report.txt": b"mine", "Sketchbox/imagym-board.csv": b"mine too"}
    played.jobs.plug(theirs)
    for taps in (["drawings"], ["print", "fr-letter"], ["back-up"], ["back-up"], ["report"]):
        played.do(*taps)
        assert says(played, TAKE_IT_OUT)
        played.do("go")
    files = on_stick(played)
    endings = [Path(name).suffix for name in files]
    assert [endings.count(each) for each in (".png", ".svg", ".html", ".backup")] == [3, 3, 1, 2]
    assert theirs.items() <= files.items()
    assert files["Sketchbox/imagym-board (2).csv"].decode("utf-8-sig").startswith("square,level")
    assert (
        len(pypdf.PdfReader(io.BytesIO(files["Sketchbox/imagym-board-fr-letter.pdf"])).pages) == 12
    )
    assert files["Sketchbox/report (2).txt"].startswith(b"== Sketchbox")


def test_it_may_be_taken_out_only_after_the_sync(played, monkeypatch):
    seen = []
    monkeypatch.setattr(Folder, "sync", lambda folder: seen.append(list(played.words)))
    played.do("drawings")
    assert ("Leave the stick in." in seen[0], TAKE_IT_OUT in seen[0]) == (True, False)
    assert TAKE_IT_OUT in played.words


def test_long_work_can_be_cancelled_and_leaves_no_half_file(played):
    played.jobs.meanwhile = lambda done, total: played.can_tap("cancel") and played.tap("cancel")
    played.do("back-up")
    assert (says(played, "Cancelled."), says(played, TAKE_IT_OUT), on_stick(played)) == (
        True,
        True,
        {},
    )


def test_play_goes_on_meanwhile_and_the_end_is_told_afterwards(played):
    played.tap("drawings", then=800)
    played.tap("go", "imago")
    imago_table.begin_drawing(played)
    played.jobs.finish()
    assert played.app.navigation.name == "imago"
    played.push(Button.BACK, True)
    played.wait(2000)
    assert says(played, "The drawings are in the folder")


def test_a_stick_never_takes_the_screen_from_a_game_or_a_tool(rig):
    rig.tap("board")
    rig.jobs.plug()
    assert rig.app.navigation.name == "board"
    rig.tap("home")
    assert rig.app.navigation.name == "stick"


@pytest.mark.parametrize(
    ("number", "words"),
    [(errno.ENOSPC, "is full"), (errno.EROFS, "is locked"), (errno.EIO, "pulled out")],
)
def test_a_bad_stick_is_named(played, monkeypatch, number, words):
    def refuse(*arguments):
        raise OSError(number, "no")

    monkeypatch.setattr(Folder, "_create", refuse)
    played.do("drawings")
    assert (says(played, words), says(played, TAKE_IT_OUT)) == (True, number != errno.EIO)


def test_a_pulled_stick_is_told_and_no_folder_takes_its_place(played):
    played.jobs.meanwhile = lambda done, total: played.jobs.stick.exists() and played.jobs.pull()
    played.do("drawings")
    assert (says(played, "pulled out"), played.jobs.stick.exists()) == (True, False)


def test_a_job_that_dies_does_not_say_that_the_stick_is_safe(played):
    played.tap("back-up")
    played.app.step([FromJob(1, b"")], played.now)
    assert (says(played, "did not work"), says(played, TAKE_IT_OUT)) == (True, False)


def test_a_file_that_is_no_backup_changes_nothing(played):
    played.jobs.plug({"old.backup": "rubbish"})
    played.do("restore", "file-0", "restore")
    assert says(played, "old.backup is not a backup")
    assert len(played.core.table.past_games()) == 1


def test_a_failure_is_still_told_after_the_stick_was_changed(played):
    played.tap("back-up", then=800)
    played.tap("go", "board")
    played.jobs.answer(Outcome(verbatim("It is full."), has_failed=True))
    played.jobs.pull()
    played.jobs.plug()
    played.tap("home")
    assert "It is full." in played.words


def test_no_game_begins_under_a_restore_and_none_loses_its_pack(rig):
    rig.jobs.plug({"Sketchbox/old/a.backup": "", "a.txt": "owl"})
    rig.do("restore", "file-0")
    rig.tap("restore", then=800)
    rig.press(Button.GO)
    assert (rig.app.navigation.name, rig.can_tap("home")) == ("stick", False)
    rig.jobs.finish()
    rig.do("go", "add-list", "file-0", "go", "go", "home")
    imago_table.start(rig)
    rig.do("home", "words", "list", "packs", "pack-0")
    assert (says(rig, "under way"), rig.can_tap("delete")) == (True, False)


def test_a_report_tells_where_a_crash_was_and_none_of_its_words(rig):
    (rig.folder / "crashes").mkdir()
    crash = 'Mon\nTraceback:\n  File "a.py", line 3, in f\n    f()\nKeyError: walrus\n  kite\nowl'
    (rig.folder / "crashes/000001.txt").write_text(crash)
    rig.jobs.plug()
    rig.do("report")
    assert on_stick(rig)["Sketchbox/report.txt"].endswith(
        b'Mon\n  File "a.py", line 3, in f\nKeyError\n'
    )
