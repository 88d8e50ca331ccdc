"""The plug is pulled at every step of a game."""

import pytest

from device.games.imago.rules.game import Step
from drivers.values import Button
from tests import imago_table as table
from tests.gallery.doodles import HOUSE, SUN


def steps(rig):
    """Yield, at each step, the step at which a restart should resume."""
    rig.tap("imago", "speed", "speed", "go")
    yield Step.OPENING
    rig.press(Button.ROLL, then=700)
    yield Step.OPENING
    table.roll_for_first(rig)
    yield Step.BETWEEN_TURNS
    rig.tap("go")
    yield Step.CHOOSING
    rig.tap("card", "secret", then=700)
    yield Step.CHOOSING
    rig.press(Button.ROLL, then=700)
    yield Step.COVERED
    rig.tap("tell")
    rig.push(Button.PEEK, True)
    yield Step.COVERED
    rig.press(Button.GO)
    for stroke in HOUSE:
        rig.draw(*stroke)
    yield Step.PAUSED
    rig.tap("go", "new-picture")
    rig.draw(*SUN[0])
    rig.draw(*SUN[1])
    rig.tap("undo", "peek", then=700)
    rig.push(Button.PEEK, True)
    yield Step.PAUSED
    rig.tap("foul")
    yield Step.ENDED
    rig.tap("back", "go", then=2000)
    yield Step.ENDED
    rig.tap("back", then=60_000)
    yield Step.ENDED
    rig.tap("go")
    yield Step.BETWEEN_TURNS
    while not table.game(rig).winners:
        table.play_turn(rig, 4000)
    yield Step.WON
    rig.tap("go")
    yield Step.OVER


def drawings(rig):
    game = table.game(rig)
    turns = [*game.played, game.turn] if game.turn else game.played
    return [[picture.done for picture in table.pictures(rig, turn)] for turn in turns]


@pytest.mark.parametrize("how", ["cut_power", "restart"])
def test_a_restart_resumes_each_step_covered_and_paused(rig, how):
    for expected in steps(rig):
        before, drawn = table.game(rig).at_rest(rig.now), drawings(rig)
        getattr(rig, how)()
        rig.wait(100_000)
        game = table.game(rig)
        assert (rig.app.navigation.name, game.step(rig.now), rig.sounds) == ("imago", expected, [])
        assert (game.setup, game.opening, game.played) == (
            before.setup,
            before.opening,
            before.played,
        )
        assert drawings(rig) == drawn
        if game.turn:
            secrets = {term.text for column in game.turn.card for term in column}
            assert (game.turn.card, game.turn.term) == (before.turn.card, before.turn.term)
            assert not secrets & set(rig.words)
            lost_ms = before.turn.countdown.elapsed_ms(0) - game.turn.countdown.elapsed_ms(rig.now)
            assert 0 <= lost_ms < (1000 if how == "cut_power" else 1)
    assert sum(len(picture) for picture in drawings(rig)[0]) == 4


def test_the_page_comes_back_pixel_for_pixel_and_the_clock_sounds_only_what_is_left(rig):
    table.start(rig)
    table.begin_drawing(rig)
    for stroke in HOUSE:
        rig.draw(*stroke)
    page = rig.page_pixels()
    rig.wait(40_000)
    rig.cut_power()
    assert "19" in rig.words
    rig.press(Button.GO)
    assert rig.page_pixels() == page
    rig.wait(30_000)
    assert len(rig.sounds) == 1 + 5 + 1  # the start, the ticks and the horn


def test_a_game_that_was_left_for_home_waits_there(rig):
    table.start(rig)
    rig.tap("home")
    rig.cut_power()
    assert (rig.app.navigation.name, "Carry on: turn 1" in rig.words) == ("home", True)
