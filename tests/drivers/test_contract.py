"""What the Protocols promise, held against the fake and the real driver alike."""

import pytest

from drivers.clock import now_ms
from drivers.values import DARK, Button, Note, Phase, Tool
from tests.watching import eventually

RAINBOW = tuple((led, 255 - led, 2 * led) for led in range(64))  # no level that Adalight avoids


@pytest.mark.parametrize("name", ["ButtonsBench", "BuzzerBench", "MatrixBench", "TouchBench"])
def test_a_missing_part_is_reported_once_and_taken_up_when_it_comes(benches, build, name):
    bench = build(getattr(benches, name))
    bench.plug(False)
    bench.start()
    eventually(lambda: bench.faults)
    bench.plug(True)
    eventually(lambda: bench.faults[-1] is None)
    assert len(bench.faults) == 2


@pytest.mark.parametrize("button", Button)
def test_a_button_gives_a_press_and_a_release_on_the_monotonic_clock(benches, build, button):
    bench = build(benches.ButtonsBench).start()
    before = now_ms()
    for pressed in (False, True, True, False):
        bench.push(button, pressed)
    assert [edge[:2] for edge in bench.edges] == [(button, True), (button, False)]
    assert before - 10 <= bench.edges[0].at_ms <= now_ms()


def test_closed_buttons_are_deaf(benches, build):
    bench = build(benches.ButtonsBench).start()
    bench.driver.close()
    bench.push(Button.GO, True)
    assert bench.edges == []


def test_a_tune_is_played_in_order(benches, build):
    bench = build(benches.BuzzerBench).start()
    bench.driver.play((Note(1000, 2), Note(0, 2), Note(3000, 2)))
    eventually(lambda: len(bench.pitches) == 2)
    assert bench.pitches == [1000, 3000]


def test_a_tune_that_could_not_be_played_is_not_played_late(benches, build):
    bench = build(benches.BuzzerBench)
    bench.plug(False)
    bench.start()
    eventually(lambda: bench.faults)
    bench.driver.play((Note(1000, 2),))
    bench.plug(True)
    eventually(lambda: bench.faults[-1] is None)
    bench.driver.play((Note(2000, 2),))
    assert eventually(lambda: bench.pitches) == [2000]


def test_the_newest_frame_is_shown_and_closing_darkens_it(benches, build):
    bench = build(benches.MatrixBench).start()
    bench.driver.show(RAINBOW[::-1])
    bench.driver.show(RAINBOW)
    eventually(lambda: bench.frame == RAINBOW)
    bench.driver.close()
    assert eventually(lambda: bench.frame == DARK)


def test_a_replugged_matrix_shows_what_it_missed(benches, build):
    bench = build(benches.MatrixBench).start()
    bench.driver.show(RAINBOW[::-1])
    eventually(lambda: bench.frame != DARK)
    bench.plug(False)
    eventually(lambda: bench.faults)
    bench.driver.show(RAINBOW)
    bench.plug(True)
    eventually(lambda: bench.frame == RAINBOW and bench.faults[-1] is None)
    assert len(bench.faults) == 2


def test_a_contact_goes_down_moves_and_lifts(benches, build):
    bench = build(benches.TouchBench).start()
    before = now_ms()
    bench.stroke((0.1, 0.2), (0.3, 0.4))
    eventually(lambda: len(bench.touches) == 3)
    assert [touch[1:6] for touch in bench.touches] == [
        (Phase.DOWN, Tool.FINGER, 0.1, 0.2, None),
        (Phase.MOVE, Tool.FINGER, 0.3, 0.4, None),
        (Phase.UP, Tool.FINGER, 0.3, 0.4, None),
    ]
    assert len({touch.contact for touch in bench.touches}) == 1
    assert before <= bench.touches[0].at_ms <= now_ms()


def test_unplugging_loses_the_contact_and_replugging_gives_a_new_one(benches, build):
    bench = build(benches.TouchBench).start()
    bench.stroke((0.5, 0.5), lift=False)
    eventually(lambda: bench.touches)
    bench.plug(False)
    eventually(lambda: bench.faults)
    bench.plug(True)
    bench.stroke((0.2, 0.2))
    eventually(lambda: len(bench.touches) == 4)
    assert [t.phase for t in bench.touches] == [Phase.DOWN, Phase.LOST, Phase.DOWN, Phase.UP]
    assert bench.touches[0].contact != bench.touches[2].contact


def test_the_service_manager_hears_ready_and_heartbeats(benches, build):
    bench = build(benches.SystemBench)
    bench.system.ready()
    bench.system.heartbeat()
    assert bench.heard == ["READY=1", "WATCHDOG=1"]
    assert bench.system.heartbeat_ms == 5000
