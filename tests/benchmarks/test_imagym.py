"""What the costliest taps of an Imagym round cost, with human sketches for drawings."""

import pytest

from device.games.imagym.rules.game import Step
from tests import imagym_table as table
from tests import samples

ROUNDS = 12


@pytest.fixture(params=[1, 40], ids=["round 1", "round 40"])
def drawn(request, panel_rig):
    rig, sketches = panel_rig, samples.sketches()
    table.start(rig)
    for _ in range(request.param - 1):
        table.play_to_the_tokens(rig, table.nobody)
        table.go(rig)
    while table.game(rig).step is Step.DEALING:
        table.peek(rig)
        table.go(rig)
        for stroke in next(sketches):
            rig.draw(*(point[:2] for point in stroke))
        table.go(rig)
    return rig


def time_tap(benchmark, rig, name, *way_back):
    benchmark.pedantic(
        rig.step,
        setup=lambda: rig.queue_tap(name),
        teardown=lambda: (rig.wait(1000), rig.tap(*way_back, then=1000)),
        rounds=ROUNDS,
    )


def test_begin_guessing(benchmark, drawn):
    drawn.wait(1000)
    time_tap(benchmark, drawn, "go", "back", "back")


def test_letter_with_suggestions(benchmark, drawn):
    table.go(drawn)
    drawn.type("elef")
    time_tap(benchmark, drawn, "key-a", "rub-out")


@pytest.mark.parametrize(("name", "way_back"), [("search", "back"), ("mode", "mode")])
def test_search(benchmark, drawn, name, way_back):
    table.go(drawn)
    drawn.tap(*["search"] * (name == "mode"))
    time_tap(benchmark, drawn, name, way_back)


@pytest.mark.parametrize("words", [1, 4], ids=["next word", "tokens"])
def test_reveal(benchmark, drawn, words):
    table.guess(drawn, table.everyone)
    table.go(drawn, words)
    drawn.wait(1000)
    time_tap(benchmark, drawn, "go", "back")
