import logging

from drivers.values import Button, Cause, Fault, Health, Part
from ui.box.overlays import NOTICE_MS

NO_MATRIX = "No LED matrix found. Check how it is connected."


def test_a_missing_part_is_logged_once_and_shown_while_the_rest_plays_on(rig, caplog):
    caplog.set_level(logging.INFO)
    rig.matrix.plug(False)
    rig.wait(60_000)
    rig.app.step([Health(Part.MATRIX, Fault(Cause.MISSING))], rig.now)
    assert NO_MATRIX in rig.words
    rig.press(Button.GO)
    assert rig.sounds
    rig.matrix.plug(True)
    rig.tap("home")
    assert (NO_MATRIX in rig.words, len(rig.lit)) == (False, 64)
    assert caplog.messages == ["LED matrix: not found", "LED matrix: working"]


def test_away_from_home_a_new_fault_shows_for_a_moment(rig):
    rig.tap("board")
    rig.matrix.plug(False)
    rig.wait(NOTICE_MS - 1)
    assert NO_MATRIX in rig.words
    rig.wait(1)
    assert NO_MATRIX not in rig.words


def test_at_rest_only_the_watchdog_wakes_the_box_and_nothing_is_presented(make_rig):
    rig = make_rig(heartbeat=7500)
    for screen in ("timer", "board", "sketch"):
        rig.tap(screen)
        wakes, presents, heartbeats = rig.wakes, rig.presents, rig.system.heartbeats
        rig.wait(75_000)
        assert (rig.wakes - wakes, rig.system.heartbeats - heartbeats) == (10, 10)
        assert rig.presents == presents
        rig.tap("home")
