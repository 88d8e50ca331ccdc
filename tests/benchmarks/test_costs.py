"""What one input costs, from the event to painted pixels. Timings only: nothing here can fail."""

import itertools
import subprocess
import sys

import pytest

from device.drawing.strokes import Brush, Ink, Point, Stroke
from drivers.touch import evemu
from drivers.values import Button, Phase, Tool, Touch
from tests import samples
from ui.box.toolkit import fonts, marks

PAGES = {"1-sketch": 1, "10-sketches": 10, "100-sketches": 100}


@pytest.fixture
def rig(panel_rig):
    return panel_rig


@pytest.fixture(params=PAGES)
def drawn(request, rig):
    for sketch in itertools.islice(samples.sketches(), PAGES[request.param]):
        for stroke in sketch:
            rig.core.sketch.add(Stroke(Brush(Ink.BLACK, 0.01), tuple(Point(*p) for p in stroke)))
    rig.restart("sketch")
    return rig


def time_tap(benchmark, rig, name, *way_back):
    def go_back():
        rig.wait(400)
        rig.tap(*way_back)

    benchmark.pedantic(lambda: rig.tap(name, then=0), teardown=go_back, rounds=50)


def test_home_from_scratch(benchmark, rig):
    def forget():
        fonts.render.cache_clear()
        marks._still_art.cache_clear()
        rig.app.attach(rig.app.mounted)

    benchmark.pedantic(rig.step, setup=forget, rounds=50)


@pytest.mark.parametrize("screen", ["imago", "timer", "board", "sketch"])
def test_open(benchmark, rig, screen):
    time_tap(benchmark, rig, screen, "home")


def test_token(benchmark, rig):
    rig.tap("board")
    for side in ("red", "green", "yellow", "blue"):
        rig.tap(side, *(f"{letter}{row}" for letter in "ABDEG" for row in (1, 2, 4, 7)))
    time_tap(benchmark, rig, "H8")


@pytest.mark.parametrize("button", [Button.ROLL, Button.GO], ids=["roll", "go"])
def test_button(benchmark, rig, button):
    rig.tap("timer")
    benchmark.pedantic(lambda: rig.press(button, then=0), setup=lambda: rig.wait(1500), rounds=50)


def test_undo(benchmark, drawn):
    time_tap(benchmark, drawn, "undo", "redo")


def test_clear(benchmark, drawn):
    time_tap(benchmark, drawn, "clear", "undo")


def test_start_until_the_page_is_whole(benchmark, drawn):
    benchmark.pedantic(drawn.restart, ("sketch",), rounds=3)


def test_ink_sample(benchmark, drawn):
    def touches():
        strokes = (stroke for sketch in samples.sketches() for stroke in sketch)
        for contact, stroke in enumerate(strokes):
            phases = [Phase.DOWN, *[Phase.MOVE] * (len(stroke) - 1), Phase.UP]
            for phase, (x, y, _) in zip(phases, [*stroke, stroke[-1]], strict=True):
                spot = drawn.on_panel(*drawn.on_page(x, y))
                yield ([Touch(contact, phase, Tool.PEN, *spot, None, drawn.now)], drawn.now), {}

    benchmark.pedantic(drawn.app.step, setup=touches().__next__, rounds=3000)


def test_decode_446_frames_of_five_fingers(benchmark):
    text = samples.sample("input/dell-canvas-touch.evemu").read_text("utf-8")
    benchmark(evemu.replay, *evemu.parse(text))


@pytest.mark.parametrize("repeats", [1, 100])
def test_trace_command(benchmark, tmp_path, repeats):
    text = samples.sample("input/dell-canvas-touch.evemu").read_text("utf-8")
    start = text.index("\nE:")
    (tmp_path / "a.evemu").write_text(text[:start] + text[start:] * repeats, "utf-8")
    command = [sys.executable, "-m", "ui", "trace", "--json", tmp_path / "a.evemu"]
    benchmark.pedantic(subprocess.check_output, (command,), rounds=3)
