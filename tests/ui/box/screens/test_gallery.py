import shutil
import sqlite3
from contextlib import closing
from datetime import date
from types import SimpleNamespace

import pytest

from device.storage import store
from device.storage.archive import all_games
from device.storage.changes import Put
from device.storage.data_folder import FILE_NAME
from drivers.values import Button
from tests import imago_table, imagym_table
from tests.device.storage.filling import contents, released
from tests.gallery.doodles import FISH, HOUSE
from tests.watching import eventually


@pytest.fixture
def played(rig):
    """An Imago game given up in its third turn, and a newer one that has had one."""
    imago_table.start(rig)
    imago_table.play_turn(rig, 5000, *HOUSE)
    imago_table.play_turn(rig, None, *FISH)
    imago_table.begin_drawing(rig)
    rig.draw(*HOUSE[0])
    rig.terms = [*(turn.term.text for turn in imago_table.game(rig).played), imago_table.term(rig)]
    rig.tap("back", "menu", "new-game", "go", "anew")
    imago_table.roll_for_first(rig)
    imago_table.play_turn(rig, None)
    rig.restart("gallery")
    return rig


def rows(rig, table):
    rig.restart("gallery")
    keys = contents(rig.folder)
    return sum(parent == "games" if table == "game" else name.isdigit() for parent, name in keys)


def test_a_past_game_shows_its_result_and_only_its_revealed_drawings(played):
    rig = played
    assert sum(words.startswith("Unfinished, at") for words in rig.words) == 2
    rig.tap("game-1")
    assert ([term in rig.words for term in rig.terms], len(rig.app.view.inkings)) == (
        [True, True, False],
        2,
    )
    rig.tap("drawing-1")
    assert {rig.terms[1], "Not guessed"} < set(rig.words)
    assert any(words.endswith("player 1") for words in rig.words)


def test_of_a_round_of_imagym_only_the_words_revealed_so_far_are_there(rig):
    imagym_table.start(rig, "sides-3")
    imagym_table.deal(rig)
    imagym_table.guess(rig, imagym_table.everyone)
    for shown in (0, 1):
        rig.restart("gallery")
        assert rig.can_tap("game-0") == bool(shown)
        rig.tap(*["game-0"] * shown)
        assert len(rig.app.view.inkings) == shown
        rig.restart("imagym")
        imagym_table.go(rig)


def test_a_drawing_is_deleted_only_after_a_second_tap(played):
    rig, before = played, rows(played, "step")
    rig.tap("game-1", "drawing-0", "delete")
    for button in (Button.PEEK, Button.GO):
        rig.press(button)
    assert rows(rig, "step") == before
    rig.tap("game-1", "drawing-0", "delete", "delete", "back")
    assert (rig.terms[0] in rig.words, len(rig.app.view.inkings)) == (True, 1)
    assert rows(rig, "step") == before - len(HOUSE)


def test_a_deleted_game_takes_its_drawings_and_nothing_else(played):
    rig = played
    rig.tap("home", "sketch")
    rig.draw(*HOUSE[0])
    rig.tap("home", "gallery", "game-1", "delete", "delete")
    assert (rig.can_tap("game-0"), rig.can_tap("game-1")) == (True, False)
    assert (rows(rig, "game"), rows(rig, "step"), imago_table.lobby(rig).is_under_way) == (
        1,
        1,
        True,
    )


def test_deleting_the_game_under_way_ends_it_and_revives_no_older_one(played):
    rig = played
    rig.tap("game-0", "delete", "delete", "home")
    assert not imago_table.lobby(rig).is_under_way
    assert (rows(rig, "game"), imago_table.lobby(rig).is_under_way) == (1, False)
    rig.tap("home")
    imago_table.start(rig)
    assert (rows(rig, "game"), imago_table.lobby(rig).is_under_way) == (2, True)


def test_a_game_that_cannot_be_read_is_listed_and_can_be_deleted(played):
    played.store.write(Put(f"games/{all_games(played.store)[1].key}", "state", b"{"))
    played.restart("gallery")
    assert "This game cannot be read" in played.words
    played.tap("game-1", "delete", "delete")
    assert rows(played, "game") == 1


def test_a_nearly_full_card_is_announced_and_nothing_is_deleted(played, monkeypatch):
    rig, before = played, rows(played, "step")
    monkeypatch.setattr(
        shutil, "disk_usage", lambda _: SimpleNamespace(free=store.NEARLY_FULL_BYTES // 2)
    )
    rig.tap("home", "board", "A1")
    notice = "The SD card is nearly full. Save old games to a stick, and delete them."
    assert eventually(lambda: rig.wait(0) or notice in rig.words)
    assert rows(rig, "step") == before + 1


def test_a_deleted_drawing_stays_deleted_while_the_card_is_behind(played):
    rig = played
    with closing(sqlite3.connect(rig.folder / FILE_NAME)) as slow:
        slow.execute("BEGIN IMMEDIATE")
        rig.tap("game-1", "drawing-0", "delete", "delete", "home", "gallery", "game-1")
        assert len(rig.app.view.inkings) == 1


def test_a_date_is_shown_only_as_surely_as_the_box_knew_it(make_rig, tmp_path):
    rig = make_rig(released(tmp_path, 2), screen="home")
    for is_clock_set in (True, False):
        rig.system.is_clock_set = is_clock_set
        host = imago_table.host(rig)
        host.begin(imago_table.game(rig))
    rig.tap("gallery")
    undated, dated, *old = (words for words in rig.words if words.startswith("Imag"))
    assert undated == "Imago, 2 words"
    assert (str(date.today().year) in dated, "perhaps" in dated) == (True, False)
    assert [", perhaps " in words for words in old] == [True, True]
