"""Human sketches, through made-up hands and faults. SKETCHES=173 takes them all.

With PICTURES=DIR, what the pad made of each is saved there.
"""

import os
from itertools import islice
from pathlib import Path
from random import Random

import pygame
import pytest

from tests.device.touch.sketching import Table, Tally, play_sketch
from tests.samples import sketches

SKETCHES = int(os.environ.get("SKETCHES", 3))
TABLES = {
    "clean": Table(),
    "noisy": Table(is_noisy=True),
    "planted": Table("planted"),
    "lying": Table("lying"),
    "sliding": Table("sliding"),
    "left-planted-noisy": Table("planted", is_noisy=True, is_left_handed=True),
    "left-lying": Table("lying", is_left_handed=True),
    "left-sliding-sized": Table("sliding", has_sizes=True, is_left_handed=True),
}


@pytest.mark.parametrize("name", TABLES)
def test_meant_strokes_stay_and_nothing_is_pressed(name):
    total = Tally()
    for number, sketch in enumerate(islice(sketches(), SKETCHES)):
        played, tally = play_sketch(Random(f"{name} {number}"), sketch, TABLES[name])
        total += tally
        if folder := os.environ.get("PICTURES"):
            pygame.image.save(played.screen, Path(folder) / f"{number}-{name}.png")
    print(f"{name}: {total}")
    assert total.presses == 0
    assert total.kept >= 0.995 * total.meant
    assert total.stray <= 1 + (0.04 if name == "sliding" else 0.015) * total.meant
