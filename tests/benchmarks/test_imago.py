"""What each press of an Imago turn costs, early in a plain game and late in a loaded one."""

import itertools
import time

import pytest

from device.drawing.strokes import Brush, Ink, Point, Stroke
from device.words.installed_packs import InstalledPacks
from device.words.packs import Deck, Term
from drivers.values import Button
from tests import imago_table as table
from tests import samples

ROUNDS = 12
TURN = {
    "roll": Button.ROLL,
    "peek": Button.PEEK,
    "start": Button.GO,
    "stop": Button.GO,
    "reveal": Button.GO,
}


def sketch_on_the_page(rig, sketches):
    for stroke in next(sketches):
        points = tuple(Point(*point) for point in stroke)
        rig.app.page.pad.history.add_stroke(Stroke(Brush(Ink.BLACK, 0.01), points), rig.now)


def add_large_pack(rig):
    InstalledPacks(rig.folder).add("Large", Deck(tuple(Term(f"term {n}") for n in range(160_000))))


@pytest.fixture(params=["new game", "200 turns in, 160,000 own terms"])
def playing(request, panel_rig):
    rig, sketches = panel_rig, itertools.cycle(samples.sketches())
    if request.param == "new game":
        table.start(rig)
    else:
        add_large_pack(rig)
        table.start(rig, "deck", "pack-Large", "go")
    for _ in range(1 if request.param == "new game" else 200):
        table.begin_drawing(rig)
        sketch_on_the_page(rig, sketches)
        rig.tap("back", "foul", "go", then=1100)
    return rig


@pytest.mark.parametrize("name", TURN)
def test_press(benchmark, playing, name):
    rig, steps = playing, itertools.cycle(TURN)

    def play_up_to_it():
        rig.push(Button.PEEK, False)
        rig.wait(31_000 if rig.can_tap("eraser") else 1100)
        while True:
            if table.game(rig).is_event and not table.game(rig).turn:
                rig.press(Button.GO, then=1100)  # to the choice that a star offers
            if (step := next(steps)) == name:
                break
            rig.press(TURN[step], then=31_000 if step == "start" else 1100)
        rig.push(TURN[name], False)

    benchmark.pedantic(rig.push, (TURN[name], True), setup=play_up_to_it, rounds=ROUNDS)


def test_open_the_card(benchmark, playing):
    def ask():
        if playing.can_tap("flip"):
            table.play_turn(playing, None)
        playing.tap("card", then=700)

    benchmark.pedantic(playing.tap, ("secret",), {"then": 0}, setup=ask, rounds=ROUNDS)


def test_start_up_in_a_game(benchmark, playing):
    benchmark.pedantic(playing.cut_power, setup=lambda: time.sleep(0.5), rounds=5)


def test_first_roll_after_start_up(benchmark, playing):
    def restart():
        if table.game(playing).turn:
            table.play_turn(playing, None)
        playing.cut_power()
        time.sleep(0.5)  # nobody is quicker than that

    benchmark.pedantic(playing.push, (Button.ROLL, True), setup=restart, rounds=5)


def test_open_after_start_up(benchmark, playing):
    def restart():
        time.sleep(0.5)
        playing.restart("home")
        playing.queue_tap("imago")

    benchmark.pedantic(playing.step, setup=restart, rounds=5)


def test_key(benchmark, panel_rig):
    panel_rig.tap("words")
    keys = itertools.cycle("thequickbrownfox")
    benchmark.pedantic(lambda: panel_rig.tap(f"key-{next(keys)}", then=0), rounds=50)
