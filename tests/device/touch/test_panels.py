"""What is cleaned, what is left alone, and what sizes tell."""

from random import Random

import pytest

from drivers.values import Phase, Tool, Touch
from tests.device.touch.panel import Track, circling, eased, jittering, touches, trembling
from tests.device.touch.scoring import faults
from ui.box.playback import play_into_sketch_pad
from ui.box.toolkit.theme import INK

LINE = eased(200 + 200j, 400 + 260j, 40)


def played(*tracks):
    return play_into_sketch_pad(touches(tracks))


@pytest.mark.parametrize("where", [slice(0, 1), slice(0, 6), slice(15, 16), slice(15, 19)])
def test_the_official_panels_false_corner_neither_draws_nor_presses(where):
    sent = touches([Track(0, LINE[:1] * 6 + LINE)], frame_ms=17)
    sent[where] = [touch._replace(x=1, y=1) for touch in sent[where]]
    assert faults(play_into_sketch_pad(sent), [LINE[3:]], worst_px=14) == []


def test_a_clean_pens_samples_and_pressures_are_stored_as_they_came(make_rig):
    rig, path = make_rig(screen="sketch"), circling(300 + 200j, 80, 90)
    pressures = [round(0.2 + n / 200, 3) for n in range(len(path))]
    pen = rig.land(path[0].real, path[0].imag, Tool.PEN, pressures[0])
    for at, pressure in zip(path[1:], pressures[1:], strict=True):
        pen.move(at.real, at.imag, pressure=pressure)
    pen.lift()
    (stroke,) = rig.core.sketch.done
    assert [point.pressure for point in stroke.points] == pressures
    stored = [complex(*rig.on_page(point.x, point.y)) for point in stroke.points]
    assert stored == pytest.approx(path, abs=0.05)


def test_on_a_noisy_panel_ink_still_reaches_each_sample_in_its_own_frame(make_rig):
    rig = make_rig(screen="sketch")
    first, *rest = jittering(Random(1), circling(350 + 230j, 120, 150), 5)
    finger = rig.land(first.real, first.imag)
    for at in rest:
        finger.move(at.real, at.imag)
        assert rig.panel.get_at((at.real, at.imag))[:3] == tuple(bytes.fromhex(INK[1:]))


def test_size_overrules_place():
    """The broad one lies where a right hand's tip would be, and slides further."""
    hand = Track(0, eased(150 + 100j, 260 + 120j, 40), size=140)
    line = eased(350 + 300j, 420 + 320j, 30)
    assert faults(played(hand, Track(5, line, size=30)), [line]) == []


def test_a_broad_contact_alone_neither_dots_nor_presses():
    tips = Track(0, LINE[:20], size=30), Track(20, LINE[20:], size=32)
    hands = Track(60, [300 + 400j] * 12, size=150), Track(120, [724 + 104j] * 12, size=150)
    assert faults(played(*tips, *hands), [LINE]) == []


def test_a_hand_that_lands_as_a_flick_ends_is_not_joined_to_it():
    flick = [complex(200 + 25 * n, 200 - 20 * n) for n in range(8)]
    hand = Track(10, trembling(Random(1), [flick[-1] + 30 + 150j] * 20))
    assert faults(played(Track(0, flick), hand), [flick]) == []


@pytest.mark.parametrize(("radius", "turns"), [(5, 12), (5, 16), (3.5, 12)])
def test_a_pupil_that_is_scrubbed_in_quickly_stays(radius, turns):
    path = circling(300 + 200j, radius, 120, turns)
    assert faults(played(Track(0, trembling(Random(1), path))), [path]) == []


def test_a_hand_that_creeps_leaves_nothing_but_the_slowest_line_stays():
    creep, line = eased(300 + 300j, 304 + 303j, 300), eased(300 + 200j, 316 + 200j, 600)
    tracks = Track(0, trembling(Random(1), creep, 1)), Track(400, trembling(Random(1), line))
    assert faults(played(*tracks), [line]) == []


def test_two_people_may_draw_at_once():
    lines = eased(150 + 100j, 350 + 100j, 40), eased(400 + 200j, 400 + 420j, 50)
    assert faults(played(*(Track(0, line) for line in lines)), lines) == []


def test_a_dot_outlasts_a_hand_on_the_wrong_side():
    dot, hand = Track(0, [400 + 300j] * 8), Track(4, [280 + 220j] * 30)
    assert played(dot, hand).strokes[0][0] == pytest.approx((400, 300), abs=1)


def test_a_wild_second_sample_of_a_quick_stroke_leaves_no_spike():
    path = [complex(200 + 12 * n, 200) for n in range(20)]
    assert faults(played(Track(0, [path[0], 400 + 420j, *path[2:]])), [path]) == []


def test_a_recording_that_stops_in_mid_stroke_keeps_the_stroke():
    sent = [touch for touch in touches([Track(0, LINE)]) if touch.phase is not Phase.UP]
    assert faults(play_into_sketch_pad(sent), [LINE]) == []


def test_a_clock_that_jumps_in_a_recording_costs_nothing():
    sent = [
        Touch(n, phase, Tool.FINGER, 0.5, 0.2 + n / 2, None, start_ms + ms)
        for n, start_ms in enumerate((10**12, 10**12 + 10**9))
        for phase, ms in ((Phase.DOWN, 0), (Phase.UP, 80))
    ]
    assert len(play_into_sketch_pad(sent).strokes) == 2
