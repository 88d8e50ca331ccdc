"""Stores written by releases. They must open whole in every later one, so never regenerate them."""

import shutil
from pathlib import Path

import pytest

from device.pieces.board import Side, Square
from device.storage.data_folder import FILE_NAME
from device.words.areas import Area
from device.words.installed_packs import InstalledPacks
from device.words.packs import Age, BoardWord, Term
from tests import imago_table, imagym_table
from ui.box.toolkit.theme import INK, PAPER, RED

STORES = Path(__file__).with_name("stores")


def test_format_1(make_rig, tmp_path):
    shutil.copy(STORES / "format-1.sqlite3", tmp_path / FILE_NAME)
    rig = make_rig(tmp_path, screen="sketch")
    assert (rig.core.faults, rig.core.timer.limit_s) == ({}, 90)
    assert [rig.colour_at(x, 0.5) for x in (0.3, 0.5)] == [RED, PAPER]
    rig.tap("undo", "undo", "undo")
    assert rig.colour_at(0.5, 0.1) == INK
    rig.tap("home", "board", "redo")
    owners = {Square(0, 0): [Side.RED, Side.BLUE], Square(2, 4): [Side.BLUE]}
    assert rig.core.tokens.board.owners() == owners
    deck, board = InstalledPacks(tmp_path).own().values()
    assert deck.terms == (
        Term("owl", Area.NATURE),
        Term("crème brûlée"),
        Term("heron", None, "Birds"),
    )
    assert board.words[511] == BoardWord(
        Square(7, 7), 4, Age.OLDER, "en H8 4 10+", "fr H8 4 10+", "le"
    )


@pytest.mark.parametrize("number", [2, 3])
def test_formats_2_and_3(make_rig, tmp_path, number):
    shutil.copy(STORES / f"format-{number}.sqlite3", tmp_path / FILE_NAME)
    rig = make_rig(tmp_path)
    assert (rig.core.faults, rig.app.navigation.name) == ({}, "imagym")
    assert {"Pass the box to Zoé & Max", "Green", "Red"} < set(rig.words)
    owners = imagym_table.game(rig).board.owners()
    assert sorted(map(len, owners.values())) == [2, 2, 2, 3]
    imagym_table.go(rig)
    assert "cha|" in rig.words
    drawn = imagym_table.drawing(rig, imagym_table.game(rig).round.hand(Side.GREEN)).done
    assert [len(stroke.points) for stroke in drawn] == [4, 3, 4]

    rig.restart("imago")
    game = imago_table.game(rig)
    assert [(turn.drawer.name, turn.outcome.value, turn.end) for turn in game.played] == [
        ("Iñigo", "fast", 4),
        ("", "missed", 0),
    ]
    assert {"Resume", "2/2", "78"} < set(rig.words)
    assert (rig.colour_at(0.5, 0.5), rig.core.own_words.typed) == (RED, ("crème brûlée",))
    assert rig.core.own_words.retired == (game.played[0].term.text,)
    assert imago_table.host(rig).dealers.dealer(game.setup).is_played(game.played[1].term.text)
