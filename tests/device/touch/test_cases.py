"""Made-up recordings of ordinary hands and cheap panels, with what was meant by each."""

import json
from pathlib import Path

import pytest

from drivers.touch import codes, evemu
from tests.device.touch.scoring import faults
from ui.box.playback import play_into_sketch_pad

CASES = Path(__file__).parent / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text())


def touches_of(name):
    return evemu.replay(*evemu.parse((CASES / f"{name}.evemu").read_text()))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_recording_gives_what_was_meant(name):
    limits = dict(EXPECTED[name])
    meant = [[complex(*point) for point in stroke] for stroke in limits.pop("strokes")]
    assert faults(play_into_sketch_pad(touches_of(name)), meant, **limits) == []


@pytest.mark.parametrize(("name", "raw_x"), [("transposed-range", 400), ("range-too-small", 2048)])
def test_calibration_mends_a_wrong_range(rig, name, raw_x):
    description, events = evemu.parse((CASES / f"{name}-calibration.evemu").read_text())
    rig.tap("settings", "calibrate")
    start_ms = rig.now
    for touch in evemu.replay(description, events):
        rig.wait(start_ms + touch.at_ms - rig.now)
        rig.touchscreen.send(touch._replace(at_ms=rig.now))
    rig.wait(100)
    assert "Touch is calibrated" in rig.words
    reported = description.axes[codes.ABS_MT_POSITION_X].fraction(raw_x)
    x, _ = rig.core.preferences.finger_calibration.apply(reported, 0.5)
    assert x == pytest.approx(0.5, abs=0.005)


def test_a_reversed_range_is_a_touchscreen():
    first, *_, last = touches_of("reversed-x-range")
    assert first.contact == last.contact
    assert (first.x, last.x, last.y) == pytest.approx((0.347, 0.558, 0.486), abs=0.001)
