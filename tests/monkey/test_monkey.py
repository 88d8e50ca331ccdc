"""Seeded random play through the real screens, until both games have been won."""

import logging
import os

import pytest

from drivers.values import Button
from tests import imago_table, imagym_table
from tests.monkey import promises
from tests.monkey.monkey import Monkey
from tests.monkey.onlooker import Onlooker
from ui.box.screens.gallery import Gallery
from ui.box.screens.imago.cover import Cover

INPUTS_PER_SEED = 10_000
MOST_INPUTS = 60_000
FIRST_SEED = int(os.environ.get("FIRST_MONKEY", 0))
SEEDS = range(FIRST_SEED, FIRST_SEED + int(os.environ.get("MONKEYS", 1)))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_monkey_finishes_both_games_and_breaks_no_promise(make_rig, caplog, monkeypatch, seed):
    def delete(gallery, entry, plainly=Gallery._delete):
        promises.DELETED.add(entry.key)
        plainly(gallery, entry)

    monkeypatch.setattr(Gallery, "_delete", delete)
    rig = make_rig(degrees=90 * (seed % 4), seed=seed, is_one_colour=seed % 5 == 4)
    rig.core.prefer(language="fr" if seed % 3 == 1 else "en")
    monkey, onlooker = Monkey(rig, seed), Onlooker(rig)
    while monkey.inputs < INPUTS_PER_SEED or len(onlooker.endings) < len(promises.GAMES):
        assert monkey.inputs < MOST_INPUTS, f"it has finished only {onlooker.endings}"
        monkey.spell()
    logged = [record.message for record in caplog.records if record.levelno >= logging.WARNING]
    assert [message for message in logged if not message.endswith("not found")] == []
    print(f"inputs: {monkey.inputs}, pages: {len(onlooker.pages)}, won: {dict(onlooker.endings)}")


def test_the_onlooker_sees_a_term_that_stays_uncovered(rig, monkeypatch):
    imago_table.start(rig)
    rig.press(Button.ROLL, then=700)
    Onlooker(rig)
    monkeypatch.setattr(Cover, "end_peek", lambda page: None)
    with pytest.raises(AssertionError, match="Cover shows"):
        rig.press(Button.PEEK)
    rig.after_step = lambda: None


def test_a_restart_finds_a_move_that_was_not_saved(rig, monkeypatch):
    imagym_table.start(rig)
    monkeypatch.setattr(rig.store, "write", lambda *changes: None)
    imagym_table.peek(rig)
    with pytest.raises(AssertionError, match="a lost move"):
        promises.restart_and_compare(rig, is_power_cut=True)
