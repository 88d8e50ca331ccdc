"""Taps, buttons, sticks, jobs and phones' lists in any order."""

import os
from random import Random

import pytest

from device.upkeep.tasks import ReadSentList
from drivers.values import Button, FromJob, Stick
from tests.rig import Rig

LISTS = {
    "a.txt": "owl\nfox",
    "e\u0301te\u0301 \U0001f600.csv": "Art;Begriff\nTier;Igel\nDing;piÃ±ata\nDing;Zelt",
    "{0} {name} %s.txt": "cat\ndog\n" + "x" * 300,
    "new\nline.txt": "bee\nant",
    "W" * 200 + ".txt": "sun\nmoon",
    "imago-en.txt": "hat\ncap",
    "\u200b.txt": "elk\nemu",
    "d/" + "M" * 99 + "/three.csv": "chat;chien;hibou\ncarte;mot;pomme\nlune;soleil;pluie",
    "empty.txt": "",
    "odd.csv": "\U0001f600;\x07a\n\u200b;b\n\u0301;c",
    "bad.backup": "SQLite format 3\0" + "x" * 5000,
}
SHORTCUTS = (
    "stick",
    "settings",
    "words",
    "first-steps",
    "add-list",
    "parts",
    "packs",
    "list",
    "go",
)
FIRST = int(os.environ.get("FIRST_MONKEY", "0"))


@pytest.mark.parametrize("seed", range(FIRST, FIRST + int(os.environ.get("MONKEYS", "2"))))
def test_nothing_crashes_and_the_stick_is_free_only_when_it_is(tmp_path, seed):
    chance = Random(seed)
    rig = Rig(tmp_path, size=chance.choice([(800, 480), (480, 800)]), seed=seed)
    rig.core.prefer(language=chance.choice(["en", "fr"]))
    try:
        for _ in range(400):
            act(rig, chance)
            assert not (rig.core.upkeep.is_stick_busy and "You can take it out." in rig.words)
    finally:
        rig.close()


def act(rig, chance):
    jobs, upkeep, roll = rig.jobs, rig.core.upkeep, chance.random()
    if roll < 0.03:
        jobs.pull() if jobs.stick.exists() and roll < 0.015 else jobs.plug(
            LISTS, Stick.READY if roll < 0.028 else Stick.UNREADABLE
        )
    elif roll < 0.05:
        name = chance.choice(list(LISTS))
        upkeep.take_list("t", "Zoé", ReadSentList(name, LISTS[name].encode()))
    elif roll < 0.1 and (sent := upkeep.sent) and sent.listing and sent.listing.can_be_added:
        upkeep.offer(sent)
        rig.redraw()
    elif jobs.waiting and roll < 0.14:
        jobs.waiting.pop(number := chance.choice(list(jobs.waiting)))
        jobs._emit(FromJob(number, b""))
        rig.step()
    elif jobs.waiting and roll < 0.6:
        jobs.finish()
    elif roll > 0.98:
        rig.wait(chance.choice([3000, 50_000]))
    elif roll > 0.96:
        with rig.hold(Button.BACK):
            rig.wait(2000)
    elif roll > 0.82:
        rig.press(chance.choice(list(Button)), then=chance.choice([10, 800]))
    elif names := [target.name for target in rig.app.view.targets]:
        near = [name for name in names if name in SHORTCUTS]
        name = chance.choice(near if near and chance.random() < 0.55 else names)
        is_restoring = name == "restore" and "keep" in names  # only the real loop can
        rig.tap("keep" if is_restoring else name, then=chance.choice([50, 800, 800]))
