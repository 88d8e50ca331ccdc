"""The plug is pulled at every step of a round."""

import pytest

from device.games.imagym.rules.game import Step
from device.pieces.board import Side
from drivers.values import Button
from tests import imagym_table as table
from tests.gallery.doodles import HOUSE


def on_the_box(rig):
    table.start(rig, "sides-3", "limit_s")
    yield
    while table.game(rig).step is Step.DEALING:
        table.take_the_box(rig)
        rig.push(Button.PEEK, True)
        yield
        table.go(rig, 2)
        rig.draw(*HOUSE[0])
        rig.wait(5000)
        yield
        table.go(rig, 2)
        rig.draw(*HOUSE[1])
        table.go(rig)
        yield
    while guesser := table.at_box(rig):
        for drawer in table.game(rig).setup.sides:
            if drawer is not guesser:
                table.go(rig)
                if drawer is not Side.YELLOW:
                    table.answer(rig, drawer)
                    yield
                    table.go(rig)
                table.go(rig)
                yield
        table.go(rig)
        table.lock(rig)
        yield
    yield from from_the_reveal(rig)
    assert len(table.game(rig).board.tokens) == 5


def on_paper(rig):
    table.start(rig, "on_paper", "limit_s")
    while table.game(rig).step is Step.DEALING:
        table.take_the_box(rig)
        rig.push(Button.PEEK, True)
        yield
        table.go(rig, 2)
        yield
    table.go(rig)
    rig.wait(20_000)
    yield
    table.go(rig, 2)
    rig.tap("search")
    yield
    table.go(rig)
    yield
    table.go(rig)
    rig.tap("right-green", "right-yellow", "right-blue")
    yield
    yield from from_the_reveal(rig)


def from_the_reveal(rig):
    met = set()
    while (step := table.game(rig).step) is not Step.SCORED:
        met.add(step)
        if step in (Step.BONUS, Step.REMOVAL):
            rig.tap(min(t.name for t in rig.app.view.targets if t.name[0].isupper()))
        table.go(rig)
        yield
    assert met >= {Step.REVEALING, Step.BONUS, Step.REMOVAL}


def drawings(rig):
    return [table.drawing(rig, hand).done for hand in table.game(rig).round.hands]


@pytest.mark.parametrize("steps", [on_the_box, on_paper])
def test_a_power_cut_resumes_each_step_covered_with_drawings_and_guesses(rig, steps):
    for _ in steps(rig):
        before, drawn = table.game(rig).at_rest(rig.now), drawings(rig)
        rig.cut_power()
        rig.wait(100_000)
        game = table.game(rig)
        assert (rig.app.navigation.name, rig.sounds, drawings(rig)) == ("imagym", [], drawn)
        side = table.at_box(rig)
        if clock := before.clock_of(side):
            assert 0 <= clock.elapsed_ms(0) - game.clock_of(side).elapsed_ms(rig.now) < 1000
        assert (game.with_clock(side, clock) if clock else game) == before
        assert not rig.app.page.is_private
        hidden = game.round.hands[game.round.shown :]
        secrets = {text for hand in hidden for text in (hand.word.en, *hand.guesses.values())}
        assert not secrets & set(rig.words)
