import math

import pygame
import pytest

from device.drawing.strokes import Brush, Ink, Point, Stroke
from tests.gallery.doodles import arc
from tests.samples import sketches
from ui.box.ink.canvas import Canvas
from ui.box.toolkit.theme import INK, PAPER

SIZE = (500, 400)


def render(*strokes, width=0.012):
    canvas, brush = Canvas(SIZE), Brush(Ink.BLACK, width)
    canvas.show([Stroke(brush, tuple(Point(x, y, 0) for x, y, *_ in s)) for s in strokes])
    canvas.catch_up()
    canvas.refresh()
    return canvas.surface


def is_ink(surface, x, y):
    return surface.get_at((int(x * SIZE[0]), int(y * SIZE[1]))).r < 140


def test_a_quick_circle_is_round_between_its_samples():
    surface = render(arc(0.5, 0.5, 0.3, samples=10))  # straight lines would miss by 7 pixels
    assert all(is_ink(surface, *point) for point in arc(0.5, 0.5, 0.3, 0.1, 0.9, samples=200))


def test_a_corner_stays_sharp():
    surface = render([(0.2, 0.2), (0.8, 0.2), (0.8, 0.8)])
    assert all(is_ink(surface, x / 100, 0.2) for x in range(20, 81))
    assert all(is_ink(surface, 0.8, y / 100) for y in range(20, 81))


def test_the_point_of_a_slow_corner_is_not_skipped():
    surface = render([(0.2, 0.5), (0.5, 0.5), (0.5065, 0.5), (0.49, 0.5)], width=0.005)
    assert is_ink(surface, 0.506, 0.5)


def test_a_line_has_soft_edges_and_no_seams_or_beads():
    surface = render([(0.1 + n * 0.0137, 0.5013) for n in range(50)])
    columns = {tuple(surface.get_at((x, y))[0] for y in range(190, 211)) for x in range(55, 380)}
    for levels in zip(*columns, strict=True):
        assert max(levels) - min(levels) <= 32  # a seventh of a pixel
    assert set(columns.pop()) - {pygame.Color(INK).r, pygame.Color(PAPER).r}


@pytest.mark.parametrize("points", [[(0.5, 0.5)], [(0.5, 0.5), (0.5001, 0.5)], [(0.5, 0.5)] * 3])
def test_a_dot_is_round(points):
    ink = pygame.mask.from_threshold(render(points, width=0.08), INK, (110, 110, 110, 255))
    assert ink.count() == pytest.approx(math.pi * 20**2, rel=0.03)


def test_a_stroke_may_leave_the_page_and_come_back():
    surface = render([(0.5, 0.5), (1.3, 0.5), (1.3, -0.2), (0.9, -0.2), (0.9, 0.2)])
    assert is_ink(surface, 0.99, 0.5)
    assert is_ink(surface, 0.9, 0.1)


def test_human_sketches_pass_under_every_sample():
    for strokes in sketches():
        surface = render(*strokes)
        assert all(is_ink(surface, x, y) for stroke in strokes for x, y, _ in stroke)
