import pytest

from drivers.matrix.wiring import Wiring

NUMBERED = tuple((cell, 0, 0) for cell in range(64))


@pytest.mark.parametrize(
    ("options", "first", "second", "ninth"),
    [
        ({}, 0, 1, 8),
        ({"serpentine": True}, 0, 1, 15),
        ({"mirror": True}, 7, 6, 15),
        ({"rotation": 90}, 56, 48, 57),
        ({"rotation": 180}, 63, 62, 55),
        ({"rotation": 270}, 7, 15, 6),
        ({"rotation": 90, "serpentine": True, "mirror": True}, 0, 8, 57),
    ],
)
def test_which_cell_each_led_in_the_chain_shows(options, first, second, ninth):
    cells = Wiring(**options).channels(NUMBERED)[::3]
    assert (cells[0], cells[1], cells[8]) == (first, second, ninth)
    assert sorted(cells) == list(range(64))


def test_full_white_is_held_to_the_current_budget():
    milliamps = sum(Wiring(max_current_ma=400).channels(((255, 255, 255),) * 64)) / 255 * 20
    assert 380 < milliamps <= 400


def test_a_frame_within_the_budget_gets_the_brightness_asked_for():
    frame = ((255, 100, 0),) + ((0, 0, 0),) * 63
    assert Wiring(brightness=0.2).channels(frame)[:3] == bytes((51, 20, 0))
