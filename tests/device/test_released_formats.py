"""Stores written by releases. They must open whole in every later one, so never regenerate them."""

import shutil
from pathlib import Path

from device.rules.board import Side, Square
from device.storage.database import FILE_NAME
from device.words.areas import Area
from device.words.library import Library
from device.words.packs import Age, BoardWord, Term
from ui.toolkit.theme import INK, PAPER, RED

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
    deck, board = Library(tmp_path).own().values()
    assert deck.terms == (
        Term("owl", Area.NATURE),
        Term("crème brûlée"),
        Term("heron", None, "Birds"),
    )
    assert board.words[511] == BoardWord(
        Square(7, 7), 4, Age.OLDER, "en H8 4 10+", "fr H8 4 10+", "le"
    )
