"""What the stage promises its caller, whatever touches it."""

from hypothesis import given, settings
from hypothesis import strategies as st

from device.touch.stage import Stage
from device.touch.values import Began, Gesture, Grew, Layout, Pressed, Released, Zone
from drivers.values import Phase, Tool, Touch

PAPER = Zone("paper", Gesture.DRAW, 0, 400 + 480j)
TARGETS = [
    Zone(gesture.name, gesture, complex(400, 120 * row), 400 + 120j)
    for row, gesture in enumerate((Gesture.TAP, Gesture.SHARED_TAP, Gesture.KEY, Gesture.HOLD))
]
STEPS = st.tuples(
    st.integers(0, 3),
    st.sampled_from([0, 0, 1, 3 + 2j, -9, 25j, 150 - 90j, -300, Phase.UP, Phase.UP, Phase.LOST]),
    st.sampled_from([0, 8, 17, 17, 60, 300, 2000]),
    st.sampled_from([Tool.FINGER] * 5 + [Tool.PEN, Tool.PALM]),
    st.builds(complex, st.integers(0, 799), st.integers(0, 479)),
)


def zone_at(place):
    return next((zone for zone in (PAPER, *TARGETS) if zone.holds(place)), None)


def outcomes_of(steps, has_paper):
    stage, down, now_ms = Stage(Layout(zone_at, has_paper, False, False)), {}, 1000
    lifts = [(key, Phase.UP, 17, Tool.FINGER, 0j) for key in range(4)]
    for key, move, after_ms, tool, start in steps + lifts:
        now_ms += after_ms
        yield from stage.advance(now_ms)
        if not isinstance(move, Phase):
            phase = Phase.MOVE if key in down else Phase.DOWN
            place, tool = down.get(key, (start, tool))
            down[key] = (place + move, tool)
            yield from stage.feed(Touch(key, phase, tool, 0, 0, 0.5, now_ms), place + move)
        elif key in down:
            place, tool = down.pop(key)
            yield from stage.feed(Touch(key, move, tool, 0, 0, 0.5, now_ms), place)
    yield from stage.advance(now_ms + 5000)
    assert (stage.due_ms, stage.pressed) == (None, set())


@settings(max_examples=300)
@given(st.lists(STEPS, max_size=60), st.booleans())
def test_every_stroke_that_begins_ends_and_every_hold_is_released(steps, has_paper):
    live, is_held = {}, False
    for outcome in outcomes_of(steps, has_paper):
        if isinstance(outcome, Pressed):
            is_held |= outcome.zone.gesture is Gesture.HOLD
        elif isinstance(outcome, Released):
            assert is_held
            is_held = False
        elif isinstance(outcome, Began):
            assert outcome.stroke not in live
            live[outcome.stroke] = 0
        elif isinstance(outcome, Grew):
            live[outcome.stroke] += len(outcome.settled)
            assert live[outcome.stroke] or outcome.tail
        else:
            del live[outcome.stroke]
    assert (live, is_held) == ({}, False)
