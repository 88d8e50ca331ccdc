from collections import Counter
from random import Random

import pytest

from device import cues
from device.lights import scene
from device.tools.die import Die
from drivers.fakes import FakeBuzzer
from drivers.values import Button

ROLL, GO, PEEK, BACK = Button


def pips(rig):
    assert set(rig.lit.values()) == {scene.WHITE}
    return len(rig.lit) / 4


def heard(rig, since):
    return [(at - since, tune) for at, tune in rig.sounds if at >= since]


def test_roll_works_from_home_with_a_tumble_pips_and_a_sound(rig):
    rig.press(ROLL, then=100)
    assert rig.app.navigation.name == "timer"
    assert set(rig.lit.values()) == {scene.AMBER}
    rig.wait(600)
    assert pips(rig) == rig.core.die.last.face
    assert [tune for _, tune in rig.sounds] == [cues.ROLL]


def test_the_same_number_twice_reads_as_a_new_roll(rig):
    faces = []
    while len(faces) < 2 or faces[-1] != faces[-2]:
        assert not any("again!" in words for words in rig.words)
        rig.press(ROLL, then=100)
        assert scene.WHITE not in rig.lit.values()
        rig.wait(1000)
        faces.append(pips(rig))
    assert f"{faces[-1]:.0f} again!" in rig.words


def test_a_second_press_during_the_tumble_does_not_roll_again(rig):
    rig.press(ROLL, then=500)
    rig.press(ROLL)
    assert len(rig.sounds) == 1


def test_the_die_is_fair():
    die, counts = Die(FakeBuzzer().play, Random(5)), Counter()
    for second in range(6000):
        die.roll(second * 1000)
        counts[die.last.face] += 1
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5  # chi-squared, 0.1%


@pytest.mark.parametrize("limit", [30, 60, 90, 120])
def test_a_whole_count_from_the_buttons_alone(rig, limit):
    rig.press(ROLL)
    while rig.core.timer.limit_s != limit:
        rig.press(PEEK)
    start, counts = rig.now, []
    rig.press(GO, then=0)
    for _ in range(limit - 5):
        counts.append(len(rig.lit))
        rig.wait(1000)
    assert counts == sorted(counts, reverse=True)
    assert (counts[0], counts[limit // 2]) == (64, 32)
    rig.wait(20_000)
    assert heard(rig, start) == [
        (0, cues.START),
        *((ms, cues.HALF_MINUTE) for ms in (30_000, 60_000, 90_000) if ms < limit * 1000),
        *(((limit - left) * 1000, cues.TICK) for left in (5, 4, 3, 2, 1)),
        (limit * 1000 + 1, cues.HORN),
    ]
    assert "Time’s up!" in rig.words
    assert set(rig.lit.values()) == {scene.RED}


@pytest.mark.parametrize(
    ("after", "words"),
    [
        (30_000, {"+2", "Move 2 spaces", "Guessed in 30.0 s"}),
        (30_001, {"+1", "Move 1 space", "Guessed in 30.1 s"}),
        (60_000, {"+1", "Guessed in 60.0 s"}),
        (60_001, {"Time’s up!"}),
    ],
)
def test_the_moment_of_the_press_decides_even_when_it_is_handled_late(rig, after, words):
    start = rig.now
    rig.press(GO, then=after + 80)
    rig.press(GO, at=start + after, then=5000)
    assert words <= set(rig.words)


def test_a_tap_on_stop_counts_from_when_the_finger_landed(rig):
    rig.press(GO, then=29_950)
    rig.land(*rig.target("go").center).lift(after=3000)
    assert "+2" in rig.words


def test_back_pauses_go_resumes_and_the_cues_move_with_it(rig):
    rig.press(GO, then=10_000)
    rig.press(BACK, then=100_000)
    assert {"50", "paused"} <= set(rig.words)
    resumed = rig.now
    rig.press(GO, then=21_000)
    assert heard(rig, resumed) == [(0, cues.START), (20_000, cues.HALF_MINUTE)]


def test_back_goes_from_running_to_paused_to_ready_to_home(rig):
    rig.press(GO, then=5000)
    for words in ("paused", "seconds", "Gallery"):
        rig.press(BACK, then=100)
        rig.press(BACK)  # a double press
        assert words in rig.words


def test_more_hands_on_go_neither_stop_a_new_count_nor_wipe_a_result(rig):
    for pause in (150, 450, 9400):
        rig.press(GO, then=pause)
    for _ in range(20):
        rig.press(GO, then=200)
    assert "Guessed in 10.0 s" in rig.words
    rig.wait(1200)
    rig.press(GO)
    assert "worth +2" in rig.words


def test_the_next_roll_takes_the_last_score_away(rig):
    rig.press(GO, then=5000)
    rig.press(GO)
    rig.press(ROLL, then=1000)
    assert "+2" not in rig.words
    assert pips(rig) == rig.core.die.last.face


def test_a_double_tap_on_start_does_not_hit_the_pause_that_appears_there(rig):
    rig.tap("timer")
    x, y = rig.target("go").midleft
    rig.land(x + 20, y).lift()
    rig.wait(100)
    rig.land(x + 20, y).lift()
    assert "worth +2" in rig.words


def test_the_limit_is_locked_during_a_count_and_kept_over_a_restart(rig):
    rig.tap("timer", "limit-90", "go")
    rig.press(PEEK)
    assert not rig.can_tap("limit-30")
    rig.restart("timer")
    rig.tap("go")
    assert "90" in rig.words


def test_a_roll_interrupts_the_draining_leds_only_briefly(rig):
    rig.press(GO)
    rig.press(ROLL, then=1000)
    assert pips(rig) == rig.core.die.last.face
    rig.wait(2000)
    assert set(rig.lit.values()) == {scene.GREEN, scene.AMBER}


def test_on_other_screens_the_count_goes_on_and_each_sound_has_a_light(rig):
    start = rig.now
    rig.press(GO)
    rig.tap("home")
    assert "Stop: 60 s left" in rig.words
    rig.tap("board")
    assert "Stop: 59 s left" in rig.words
    for after, colour in ((30_100, scene.WHITE), (56_000, scene.RED), (60_100, scene.RED)):
        rig.wait(start + after - 2000 - rig.now)
        assert bool(rig.lit) == (after > 60_000)
        rig.wait(2000)
        assert colour in rig.lit.values()
    rig.wait(3000)
    assert rig.lit == {}


def test_a_roll_just_before_the_horn_does_not_cut_it_off(rig):
    rig.press(GO, then=59_980)
    rig.press(ROLL)
    assert rig.sounds[-1][1] == cues.HORN


@pytest.mark.parametrize("mistake", [[GO], [BACK, BACK]], ids=["stop", "reset"])
def test_a_stop_or_a_reset_can_be_taken_back_until_the_next_roll(rig, mistake):
    rig.press(GO, then=20_000)
    for button in mistake:
        rig.press(button, then=5000)
    rig.press(BACK) if mistake == [GO] else rig.tap("carry-on")
    assert {"40", "worth +2"} < set(rig.words)
    rig.wait(12_000)
    assert rig.sounds[-1][1] == cues.HALF_MINUTE
    rig.press(GO)
    rig.press(ROLL)
    assert not rig.can_tap("carry-on")


def test_the_settings_show_a_count_and_go_stops_it(rig):
    rig.press(GO, then=5000)
    rig.tap("home", "settings")
    assert ("Stop: 55 s left" in rig.words, scene.GREEN in rig.lit.values()) == (True, True)
    rig.press(GO)
    assert "+2" in rig.words


def test_a_count_comes_back_paused_after_a_power_cut_and_a_finished_one_does_not(rig):
    rig.press(GO, then=20_500)
    rig.cut_power()
    assert ("Resume: 40 s left" in rig.words, len(rig.lit) > 30) == (True, True)
    resumed = rig.now
    rig.press(GO, then=41_000)
    assert heard(rig, resumed)[-1][1] == cues.HORN
    rig.cut_power()
    assert not rig.core.timer.countdown.is_under_way(rig.now)
