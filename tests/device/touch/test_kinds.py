"""Fresh recordings of each kind. RECORDINGS=100 makes that many of each."""

import os
from random import Random

import pytest

from tests.device.touch.kinds import KINDS
from tests.device.touch.panel import touches
from tests.device.touch.scoring import faults
from ui.box.playback import play_into_sketch_pad

RECORDINGS = int(os.environ.get("RECORDINGS", 4))


@pytest.mark.parametrize("kind", KINDS)
def test_at_least_98_in_100_are_right(kind):
    wrong = {}
    for seed in range(RECORDINGS):
        tracks, expected = KINDS[kind](Random(f"{kind} {seed}"))
        if found := faults(play_into_sketch_pad(touches(tracks)), **expected):
            wrong[seed] = found
    print(f"{kind}: {RECORDINGS - len(wrong)} of {RECORDINGS} right")
    assert len(wrong) <= 0.02 * RECORDINGS, wrong


def test_the_scoring_sees_a_lost_end_a_spike_and_a_press():
    tracks, _ = KINDS["hand_rests_then_line"](Random(0))
    played, path = play_into_sketch_pad(touches(tracks)), tracks[1].places
    assert faults(played, [path]) == []
    for meant in ([], [path[: len(path) // 2]], [[*path, path[-1] + 30j, path[-1] + 30]]):
        assert faults(played, meant)
    assert faults(played._replace(pressed=["go"]), [path]) == ["pressed ['go']"]
