"""What goes wrong at real tables."""

import pytest

from device import cues
from device.games.imago.rules.game import Step
from device.pieces.guess_time import Outcome
from drivers.values import Button
from tests import imago_table as table
from tests.gallery.doodles import HOUSE


@pytest.fixture
def drawing(rig):
    table.start(rig)
    table.begin_drawing(rig)
    return rig


def elapsed_ms(rig):
    return table.game(rig).turn.countdown.elapsed_ms(rig.now)


def test_go_does_not_start_the_clock_on_a_term_that_nobody_has_seen(rig):
    table.start(rig)
    rig.press(Button.ROLL, then=700)
    rig.press(Button.GO, then=100_000)
    assert (table.step(rig), elapsed_ms(rig)) == (Step.COVERED, 0)


def test_a_pause_holds_the_clock_and_the_bonus(drawing):
    drawing.wait(29_000)
    drawing.press(Button.BACK, then=300_000)
    drawing.press(Button.GO, then=1000)
    drawing.press(Button.GO, then=table.SETTLED_MS)
    drawing.press(Button.GO)
    assert "fast, within 30 s = 2" in drawing.words


def test_go_by_mistake_is_taken_back_with_the_term_still_hidden(drawing):
    rig = drawing
    rig.wait(10_000)
    rig.press(Button.GO, then=20_000)
    assert table.term(rig) not in rig.words
    rig.press(Button.BACK, then=5000)
    assert (table.step(rig), elapsed_ms(rig)) == (Step.DRAWING, 15_000)


def test_many_hands_on_go_stop_the_clock_once_and_skip_nothing(drawing):
    rig = drawing
    rig.press(Button.GO, then=500)
    rig.press(Button.GO, then=9000)
    for _ in range(3):
        rig.press(Button.GO, then=400)
    assert (table.step(rig), elapsed_ms(rig)) == (Step.ENDED, 9500)
    for _ in range(3):
        rig.press(Button.GO, then=400)
    assert table.step(rig) is Step.BETWEEN_TURNS


@pytest.mark.parametrize(("pressed_ms", "outcome"), [(60_000, "in time"), (60_001, "missed")])
def test_the_moment_of_the_press_decides_even_when_the_horn_has_sounded(
    drawing, pressed_ms, outcome
):
    rig, started = drawing, drawing.now
    rig.wait(60_030)
    rig.press(Button.GO, at=started + pressed_ms, then=table.SETTLED_MS)
    assert table.step(rig) is Step.ENDED
    rig.press(Button.GO)
    assert table.game(rig).played[-1].outcome is Outcome(outcome)


def test_a_finger_that_lands_on_got_it_before_the_horn_counts(drawing):
    drawing.wait(59_950)
    drawing.land(*drawing.target("go").center).lift(after=120)
    assert table.game(drawing).turn.outcome(drawing.now) is Outcome.IN_TIME


def test_a_slow_double_press_neither_scores_on_resuming_nor_starts_the_next_clock(drawing):
    rig = drawing
    rig.wait(10_000)
    for button in (Button.BACK, Button.GO, Button.GO):
        rig.press(button)
    assert table.step(rig) is Step.DRAWING
    table.end_turn(rig, 20_000)
    rig.press(Button.GO)
    rig.press(Button.GO)
    assert table.step(rig) is Step.COVERED


@pytest.mark.parametrize(
    ("target", "button", "step"),
    [("back", Button.GO, Step.ENDED), ("go", Button.BACK, Step.PAUSED)],
)
def test_a_finger_that_a_button_has_overtaken_does_nothing(drawing, target, button, step):
    drawing.wait(10_000)
    finger = drawing.land(*drawing.target(target).center)
    drawing.wait(50)
    drawing.press(button, then=0)
    finger.lift()
    assert table.step(drawing) is step


def test_the_horn_sounds_after_a_pause_that_came_just_before_it(drawing):
    drawing.wait(59_800)
    drawing.land(*drawing.target("back").center).lift(after=300)
    drawing.wait(1000)
    drawing.press(Button.GO)
    assert [tune for _, tune in drawing.sounds[-2:]] == [cues.START, cues.HORN]


def test_a_foul_is_a_miss_and_can_be_withdrawn(drawing):
    rig = drawing
    rig.tap("back", "foul", "back", then=1100)
    assert table.step(rig) is Step.DRAWING
    rig.tap("back", "foul", "go", then=1100)
    assert cues.FOUL in [tune for _, tune in rig.sounds]
    assert ("A foul" in rig.words, table.game(rig).positions) == (True, (0, 0))


def test_a_term_seen_during_the_clock_gives_the_same_drawer_a_fresh_turn(drawing):
    rig, before = drawing, table.game(drawing)
    rig.draw(*HOUSE[0])
    rig.tap("back", "menu", "redeal", "new-term")
    table.begin_drawing(rig)
    game = table.game(rig)
    assert (game.team, game.drawer, elapsed_ms(rig)) == (before.team, before.drawer, 0)
    assert game.turn.term != before.turn.term
    assert rig.app.page.pad.is_blank
    rig.wait(31_000)
    assert rig.sounds[-1][1] == cues.HALF_MINUTE


def test_a_result_can_be_corrected_at_once_or_during_the_next_turn(drawing):
    rig, team = drawing, table.game(drawing).team
    table.end_turn(rig, None)
    rig.tap("correct", "fast")
    assert table.game(rig).positions[team] == 2
    table.begin_drawing(rig)
    term = table.term(rig)
    rig.tap("back", "menu", "correct", "in_time")
    assert (table.game(rig).positions[team], table.term(rig)) == (1, term)


def test_home_pauses_the_clock_and_go_comes_back(drawing):
    rig = drawing
    rig.draw(*HOUSE[0])
    rig.tap("back", "menu", "home")
    left = elapsed_ms(rig)
    rig.wait(100_000)
    rig.press(Button.GO)
    assert (rig.app.navigation.name, table.step(rig), elapsed_ms(rig)) == (
        "imago",
        Step.PAUSED,
        left,
    )
    assert not rig.app.page.pad.is_blank


def test_the_cardboard_timer_does_not_sound_in_a_game(rig):
    rig.press(Button.GO)
    rig.tap("home", "imago")
    rig.wait(100_000)
    assert [tune for _, tune in rig.sounds] == [cues.START]


def test_looking_at_the_set_up_costs_no_game(drawing):
    rig = drawing
    table.end_turn(rig, 5000)
    before = table.game(rig)
    rig.tap("menu", "new-game", "speed", "go")
    rig.press(Button.GO)
    assert (table.game(rig), rig.can_tap("correct")) == (before, True)


def test_players_join_and_leave_between_turns(drawing):
    rig = drawing
    table.end_turn(rig, 5000)
    team = table.game(rig).team
    rig.tap("menu", "players", f"player-{team}-1")
    assert not rig.can_tap("leave")
    rig.tap("back", f"join-{team}")
    rig.type("Zoé")
    rig.tap("go", f"player-{team}-1", "leave", "remove", "go")
    table.play_turn(rig, None)
    table.play_turn(rig, None)
    assert "Next, Zoé draws" in rig.words


def test_a_latecomer_joins_in_a_pause_and_can_change_teams_once_the_term_is_out(drawing):
    rig = drawing
    rig.tap("back", "menu", "players", "join-0", "back", "join-0")
    rig.type("Zoé")
    rig.tap("go", "player-0-3", "leave")
    assert (rig.can_tap("remove"), rig.can_tap("move")) == (True, False)
    rig.tap("back", "back", "go", "go")
    table.end_turn(rig, 9000)
    rig.tap("menu", "players", "player-0-3", "leave", "move")
    names = [[player.name for player in team.players] for team in table.game(rig).setup.teams]
    assert names == [["", ""], ["", "", "Zoé"]]


def test_a_roll_from_habit_does_not_spend_the_choice_of_a_star(rig):
    table.start(rig, "speed")
    table.play_turn(rig, 9000)
    table.play_turn(rig, None)
    rig.press(Button.ROLL, then=700)
    assert "Pick a term" in rig.words


def test_a_guess_just_before_the_horn_can_be_counted_after_it(drawing):
    drawing.wait(62_000)
    drawing.tap("just")
    assert table.game(drawing).played[-1].outcome is Outcome.IN_TIME


def test_a_new_picture_is_the_right_way_up(drawing):
    drawing.draw((0.1, 0.1), (0.3, 0.3))
    drawing.tap("half-turn", "new-picture")
    drawing.draw((0.2, 0.2))
    assert drawing.app.page.pad.history.done[0].points[0].x == pytest.approx(0.2, abs=0.01)


def test_holding_back_for_home_does_not_take_back_a_guess(drawing):
    rig = drawing
    rig.wait(28_000)
    rig.press(Button.GO, then=2000)
    stopped = table.game(rig)
    with rig.hold(Button.BACK):
        rig.wait(3000)
    assert (rig.app.navigation.name, table.game(rig)) == ("home", stopped)


def test_back_pauses_before_it_is_let_go(drawing):
    with drawing.hold(Button.BACK):
        assert table.step(drawing) is Step.PAUSED
    assert drawing.can_tap("foul")


def test_the_drawer_cannot_leave_in_mid_turn(drawing):
    rig, team = drawing, table.game(drawing).team
    rig.tap("back", "menu", "players", f"join-{team}", "go", f"player-{team}-1")
    assert not rig.can_tap("leave")
