import time

import pytest

from drivers.touch import codes, evemu
from drivers.touch.description import Axis, Description
from drivers.values import Cause, Phase, Tool
from tests import devices
from tests.devices import DROPPED, ID, MX, MY, frame
from tests.drivers.real_benches import TouchBench
from tests.samples import sample
from tests.watching import eventually

NOT_FOR_DRAWING = [
    Description("receiver", frozenset({30}), {code: Axis(0, 9) for code in range(0x28, 0x40)}),
    Description("keyboard", frozenset(range(1, 100)), {}),
    Description("joystick", frozenset({0x130}), {0: Axis(-99, 99), 1: Axis(-99, 99)}),
    Description("tablet's buttons", frozenset({codes.BTN_STYLUS}), {0: Axis(0, 1), 1: Axis(0, 1)}),
    devices.PANEL._replace(
        keys=frozenset({codes.BTN_TOOL_FINGER}), properties=frozenset({codes.INPUT_PROP_POINTER})
    ),
]


def test_a_panel_is_grabbed_and_put_on_the_monotonic_clock(build):
    bench = build(TouchBench).start()
    eventually(lambda: bench.panel.state_reads)
    assert bench.panel.is_grabbed
    assert bench.panel.clock == time.CLOCK_MONOTONIC
    bench.driver.close()
    assert not bench.panel.is_grabbed


def test_other_devices_are_looked_at_once_and_left_alone(build):
    bench = build(TouchBench)
    others = [bench.add(description) for description in NOT_FOR_DRAWING]
    bench.start()
    for _ in range(2):  # each takes a further scan
        pen = bench.add(devices.PEN)
        eventually(lambda pen=pen: pen.is_grabbed)
    assert [(other.opens, other.is_grabbed) for other in others] == [(1, False)] * len(others)


def test_no_permission_is_told_from_no_panel_and_retried(build):
    bench = build(TouchBench)
    bench.panel.is_denied = True
    bench.start()
    assert eventually(lambda: Cause.DENIED in [fault.cause for fault in bench.faults])
    bench.panel.is_denied = False
    eventually(lambda: bench.faults[-1] is None)


def test_a_first_touch_that_repeats_an_axis_is_placed_from_the_kernels_state(build):
    bench = build(TouchBench)
    bench.panel.slots = {0: {MX: 700, MY: 100}}
    bench.start()
    eventually(lambda: bench.panel.state_reads)
    bench.panel.send([frame({ID: 7, MY: 300})])
    assert eventually(lambda: bench.touches)[0][3:5] == (0.7, 0.3)


def test_after_dropped_events_the_state_is_read_again(build):
    bench = build(TouchBench).start()
    bench.stroke((0.1, 0.1), lift=False)
    eventually(lambda: bench.touches)
    bench.panel.slots = {0: {ID: 9, MX: 800, MY: 800}}
    bench.panel.send([frame(DROPPED, {MX: 200}), frame({MX: 300})])
    eventually(lambda: bench.panel.state_reads == 2)
    bench.panel.send([frame({MY: 810})])
    eventually(lambda: len(bench.touches) == 3)
    assert [(t.phase, t.x, t.y) for t in bench.touches[1:]] == [
        (Phase.LOST, 0.1, 0.1),
        (Phase.DOWN, 0.8, 0.81),
    ]


def test_a_pen_works_beside_the_panel(build):
    bench = build(TouchBench)
    pen = bench.add(devices.PEN)
    bench.start().stroke((0.1, 0.1), lift=False)
    eventually(lambda: pen.state_reads)
    pen.send([frame({codes.BTN_TOOL_PEN: 1, codes.BTN_TOUCH: 1})])
    eventually(lambda: len(bench.touches) == 2)
    assert {touch.tool for touch in bench.touches} == {Tool.FINGER, Tool.PEN}
    assert bench.touches[0].contact != bench.touches[1].contact


@pytest.mark.parametrize("name", ["cintiq-12wx-pen-eraser", "ft5x06-four-fingers", "uclogic-pen"])
def test_a_recording_read_in_batches_decodes_as_it_does_whole(build, name):
    description, events = evemu.parse(sample(f"input/{name}.evemu").read_text("utf-8"))
    bench = build(TouchBench)
    kernel = bench.add(description)
    bench.start()
    eventually(lambda: kernel.state_reads)
    kernel.send([[event[:3] for event in events]])
    expected = [touch[:6] for touch in evemu.replay(description, events)]
    eventually(lambda: len(bench.touches) >= len(expected))
    assert [touch[:6] for touch in bench.touches] == expected
