import gc
import weakref

import pygame
import pytest

from drivers.values import Button, Tool
from tests import imago_table as table
from ui.box.toolkit.theme import INK, PAPER, RED

ACROSS = [(0.1, 0.2), (0.2, 0.2), (0.3, 0.2)]


@pytest.fixture
def drawing(rig):
    table.start(rig)
    table.begin_drawing(rig)
    return rig


def strokes(rig):
    return [list(picture.done) for picture in table.pictures(rig, table.game(rig).turn)]


def test_no_ink_lands_before_go_in_a_pause_or_after_the_horn(rig):
    table.start(rig)
    rig.press(Button.ROLL, then=700)
    rig.press(Button.PEEK)
    early = rig.land(120, 100, Tool.PEN).move(200, 100)
    rig.press(Button.GO)
    early.move(300, 100).lift()
    rig.press(Button.BACK)
    rig.draw(*ACROSS)
    assert (strokes(rig), rig.colour_at(0.2, 0.2)) == ([[]], PAPER)
    rig.press(Button.GO, then=59_000)
    pen = rig.land(*rig.on_page(0.1, 0.5), Tool.PEN).move(*rig.on_page(0.3, 0.5))
    pen.move(*rig.on_page(0.6, 0.5), after=2000).lift()
    rig.draw(*ACROSS)
    assert [rig.colour_at(*at) for at in ((0.2, 0.5), (0.5, 0.5), (0.2, 0.2))] == [
        INK,
        PAPER,
        PAPER,
    ]
    assert len(strokes(rig)[0]) == 1


def test_earlier_pictures_stay_within_reach_and_all_are_revealed(drawing):
    rig = drawing
    rig.draw(*ACROSS)
    rig.tap("new-picture", "new-picture", "red")
    assert rig.colour_at(0.2, 0.2) == PAPER
    rig.draw(*ACROSS)
    rig.tap("earlier")
    assert (rig.colour_at(0.2, 0.2), "1/2" in rig.words) == (INK, True)
    rig.draw((0.5, 0.5), (0.6, 0.6))
    rig.tap("earlier")
    assert (rig.colour_at(0.2, 0.2), list(map(len, strokes(rig)))) == (RED, [2, 1])
    table.end_turn(rig, 20_000)
    assert len(rig.app.view.inkings) == 2


def test_part_numbers_count_on_across_pictures_and_undo(drawing):
    rig = drawing
    for taps in (["part"], ["part"], ["undo", "new-picture", "part"], []):
        rig.tap(*taps)
        rig.draw((0.5, 0.5))
    assert [[stroke.part for stroke in picture] for picture in strokes(rig)] == [[1], [2, 0]]


def test_a_half_turn_turns_the_picture_and_keeps_the_ink_under_the_tip(drawing):
    rig = drawing
    rig.draw(*ACROSS)
    upright = rig.page_pixels()
    rig.tap("half-turn")
    assert (rig.colour_at(0.2, 0.2), rig.colour_at(0.8, 0.8)) == (PAPER, INK)
    rig.draw((0.1, 0.4), (0.3, 0.4))
    assert rig.colour_at(0.2, 0.4) == INK
    rig.tap("half-turn")
    assert rig.colour_at(0.8, 0.6) == INK
    rig.tap("undo")
    assert rig.page_pixels() == upright


def test_a_replayed_drawing_grows_and_ends_as_it_was_drawn(rig):
    table.start(rig, "speed", "speed")
    table.play_turn(rig, 9000, *([(x / 50, y / 10) for x in range(5, 45)] for y in range(1, 5)))
    while not table.game(rig).winners:
        table.play_turn(rig, 4000)
    rig.tap("go")
    rig.tap("drawing-0", then=0)
    page, inked = rig.app.view.inkings[0].rect, []
    for _ in range(6):
        spots = [(page.x + 0.5 * page.w, page.y + y / 10 * page.h) for y in range(1, 5)]
        inked.append(sum(rig.panel.get_at(spot) == pygame.Color(INK) for spot in spots))
        rig.wait(320)
    assert inked == [0, 1, 2, 3, 4, 4]


def test_part_numbers_end_at_six_even_under_a_resting_finger(drawing):
    rig = drawing
    for _ in range(5):
        rig.tap("part")
        rig.draw((0.5, 0.5))
    rig.tap("part")
    rig.land(*rig.on_page(0.95, 0.1))
    rig.tap("part")
    rig.draw((0.2, 0.7))
    assert [stroke.part for stroke in strokes(rig)[0]] == [1, 2, 3, 4, 5, 6, 0]


def test_the_pixels_of_past_turns_are_freed_without_the_garbage_collector(drawing):
    canvas = weakref.ref(drawing.app.page.pad.picture.canvas)
    drawing.tap("red")
    drawing.draw(*ACROSS)
    gc.disable()
    try:
        table.end_turn(drawing, 5000)
        assert canvas() is None
    finally:
        gc.enable()
