"""On a MAX7219 each scene must read by its shape, or by the side that the screen names."""

import pytest

from device.pieces.board import Side
from drivers.values import Button
from tests import imago_table, imagym_table


@pytest.fixture
def rig(make_rig):
    return make_rig(is_one_colour=True)


def by_named_side(rig):
    seen = {}
    for _ in range(32):
        (named,) = [words.removeprefix("LEDs: ") for words in rig.words if words.startswith("LEDs")]
        seen.setdefault(named, set()).add(frozenset(rig.lit))
        rig.wait(400)
    return seen


def test_every_stage_of_the_timer_has_a_shape_of_its_own(rig):
    shapes = [set(rig.lit)]
    rig.press(Button.GO, then=0)
    assert [sum(name[1] == row for name in rig.lit) for row in "12345678"] == [8] * 4 + [4] * 4
    for wait_ms in (10_000, 20_100, 1000, 24_000, 1000, 5000):  # the second is the half minute
        rig.wait(wait_ms)
        shapes.append(set(rig.lit))
    for after_ms, button in ((5000, Button.GO), (40_000, Button.GO), (5000, Button.BACK)):
        rig.wait(2000)
        rig.press(Button.GO, then=after_ms)
        rig.press(button)
        shapes.append(set(rig.lit))
    assert all(shapes)
    assert len(set(map(frozenset, shapes))) == len(shapes)
    assert len(set(rig.lit.values())) == 1


def test_the_boards_sides_take_turns_and_a_line_blinks(rig):
    rig.tap("board", "A1", "B1", "H8", "blue", "A1", "C3")
    assert by_named_side(rig) == {
        "Red": {frozenset({"A1", "B1", "H8"})},
        "Blue": {frozenset({"A1", "C3"})},
    }
    rig.tap("red", "C1", "D1")
    whole = frozenset({"A1", "B1", "C1", "D1", "H8"})
    assert by_named_side(rig) == {"Red": {whole, frozenset({"H8"})}}


def test_imagos_teams_take_turns_to_show_how_far_they_have_come(rig):
    imago_table.start(rig)
    first, second = ("Blue", "Red") if imago_table.game(rig).team else ("Red", "Blue")
    imago_table.play_turn(rig, 5000)
    assert by_named_side(rig) == {
        first: {frozenset({"A1", "B1", "C1"})},
        second: {frozenset({"A1"})},
    }


def test_imagym_shows_a_revealed_square_alone_and_then_each_sides_tokens(rig):
    imagym_table.start(rig, "sides-3", "on_paper")
    imagym_table.play_to_the_tokens(rig, imagym_table.everyone)
    imagym_table.choose(rig)
    board = imagym_table.game(rig).board
    assert by_named_side(rig) == {
        side.value.title(): {frozenset(square.name for square in board.squares_of(side))}
        for side in list(Side)[:3]
    }
    imagym_table.go(rig)
    imagym_table.deal(rig)
    imagym_table.go(rig, 3)
    assert set(rig.lit) == {imagym_table.word(rig, Side.GREEN).square.name}
