"""Pulled plugs, bad buttons, and games that crash the box."""

import pytest

from device.games.imago.rules.game import Step
from drivers.values import Button, Cause, Fault, Health, Part, Tool
from tests import imago_table, imagym_table
from ui.box.toolkit.theme import INK, PAPER


@pytest.fixture
def drawing(rig):
    imago_table.start(rig)
    imago_table.begin_drawing(rig)
    return rig


def test_a_power_cut_in_a_long_stroke_costs_only_its_end_and_only_once(drawing):
    rig = drawing
    pen = rig.land(*rig.on_page(0.1, 0.5))
    for sample in range(200):  # 3.4 s
        pen.move(*rig.on_page(0.1 + 0.004 * sample, 0.5))
    for _ in range(2):
        rig.cut_power()
        assert [rig.colour_at(x, 0.5) for x in (0.1, 0.4, 0.75)] == [INK] * 3
        assert len(rig.app.page.pad.history.done) == 1


def test_what_a_resting_hand_left_does_not_come_back_after_a_power_cut(drawing):
    rig = drawing
    hand = rig.land(*rig.on_page(0.5, 0.5))
    for sample in range(90):
        hand.move(*rig.on_page(0.5 + 0.001 * (sample % 2), 0.5))
    hand.lift()
    rig.cut_power()
    assert rig.colour_at(0.5, 0.5) == PAPER


def test_unplugs_in_mid_stroke_keep_the_ink_and_the_time(drawing):
    rig, started = drawing, drawing.now
    rig.land(*rig.on_page(0.2, 0.5), Tool.PEN).move(*rig.on_page(0.6, 0.5))
    for plugged in (False, True):
        for part in (rig.touchscreen, rig.matrix, rig.buzzer):
            part.plug(plugged)
        rig.wait(7000)
    rig.draw((0.2, 0.8), (0.6, 0.8))
    assert [rig.colour_at(0.4, y) for y in (0.5, 0.8)] == [INK, INK]
    assert imago_table.game(rig).countdown.elapsed_ms(rig.now) == rig.now - started


def test_a_button_that_chatters_for_ten_seconds_is_one_press(drawing):
    drawing.wait(5000)
    for _ in range(200):
        drawing.press(Button.GO, then=50)
    assert imago_table.step(drawing) is Step.ENDED


@pytest.mark.parametrize("stuck", list(Button))
def test_a_stuck_button_costs_no_wakes_and_leaves_its_twin_on_the_screen(rig, stuck):
    imago_table.start(rig)
    rig.tap("menu")
    rig.push(stuck, True)
    rig.wait(2000)
    rig.tap(*["home"] * (stuck is not Button.BACK), "imago", "go", "go", then=1100)
    rig.tap("secret", "go", "back", then=1100)
    wakes = rig.wakes
    rig.wait(60_000)
    assert (imago_table.step(rig), rig.wakes) == (Step.PAUSED, wakes)


def test_crashes_in_a_row_resume_then_go_home_then_set_the_game_aside(rig):
    imagym_table.start(rig)
    rig.tap("home")
    imago_table.start(rig)
    outcomes = []
    for crashes in (1, 2, 3, 0, 4):
        rig.cut_power(crashes)
        fault = rig.core.faults.get(Part.FIRMWARE)
        games = (imago_table.lobby(rig).is_under_way, imagym_table.lobby(rig).is_under_way)
        outcomes.append((rig.app.navigation.name, fault and fault.cause, *games))
    assert outcomes == [
        ("imago", Cause.CRASHED, True, True),
        ("home", Cause.CRASHED, True, True),
        ("home", Cause.GAME_SET_ASIDE, False, True),
        ("home", None, True, True),
        ("home", Cause.GAME_SET_ASIDE, False, False),
    ]


def test_each_new_fault_is_announced_in_a_game_and_the_costly_ones_stay_in_view(drawing):
    rig = drawing
    faults = [
        Health(Part.POWER, Fault(Cause.LOW_VOLTAGE)),
        Health(Part.MATRIX, Fault(Cause.MISSING)),
    ]
    rig.app.step(faults, rig.now)
    seen = []
    for _ in range(3):
        seen.append([words[:11] for words in rig.words if words.startswith(("Low v", "No LED"))])
        rig.wait(5000)
    assert seen == [["Low voltage"] * 2, ["No LED matr", "Low voltage"], ["Low voltage"]]


def test_holding_back_leads_home_from_a_game_and_a_short_press_does_not(rig):
    imagym_table.start(rig)
    for held_ms, screen in ((1400, "imagym"), (1600, "home")):
        with rig.hold(Button.BACK):
            rig.wait(held_ms)
        rig.wait(5000)
        assert rig.app.navigation.name == screen
