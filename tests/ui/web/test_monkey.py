"""Seeded phones send wrong, repeated and late messages, while the box is tapped too."""

import itertools
import os
from random import Random

import pytest

from device.games.registry import GAMES
from device.phones.live_ink import LiveInk
from tests.device.games.screenless import stroke
from tests.ui.web.scripted import Scripted
from ui.web import messages

TEXTS = ["", "cat", "Zoé", "<script>", "x" * 100, "\0\n", "🙂", "l’île"]
NONSENSE = [
    b"{",
    b"[]",
    b'{"type":"said","visitor":1}',
    b"\xff",
    b'{"type":"closed","visitor":999}',
]


def say_something(table, phone, chance, said):
    drawing = chance.choice([phone.pad] * 5 + [*phone.watches, "", "../x"])
    name = chance.choice([*phone.buttons, *["go", "go", "pass", "blank"] * 5, "typing", "nothing"])
    moment = phone.page.moment - (chance.random() < 0.1)
    ink = stroke(chance.random())
    said.append(
        chance.choice(
            [
                *[messages.Press(name, moment, chance.choice(TEXTS))] * 8,
                messages.Drawn(1, drawing, ink, chance.choice([0, 0, 10**9])),
                LiveInk(drawing, 1, ink.brush, chance.randint(0, 5), list(ink.points)),
                *said[-20::7],
            ]
        )
    )
    phone.say(said[-1])


def tap_something(rig, chance):
    names = [each.name for each in rig.app.view.targets if each.name not in ("home", "menu")]
    onward = [name for name in names if name in ("go", "pass", "blank")]
    if names := (chance.random() < 0.7 and onward) or [n for n in names if n != "phones"]:
        rig.tap(chance.choice(names))


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEYS", 1))))
@pytest.mark.parametrize("kind", GAMES)
def test_nothing_breaks_and_the_game_goes_on(rig, kind, seed):
    chance, said, lobby = Random(seed), [], rig.core.table.lobbies[kind]
    rig.tap(kind)
    table = Scripted(rig)
    for seat in list(lobby.players)[:: 1 + (kind == "imago" and seed % 2)]:
        table.join(seat, seat, language=chance.choice(["en", "fr"]))
    table.open(is_screen=True)
    for number in itertools.count():
        if number >= 2500 and rig.core.table.past_games():
            break
        assert number < 20_000, "no word was ever revealed"
        phone, luck = chance.choice(list(table.visitors.values())), chance.random()
        rig.wait(chance.choice([0, 900, 900]))
        if luck < 0.01:
            phone.close()
            rig.wait(chance.choice([0, 30_000]))
            table.open(token=phone.token, is_screen=not phone.token)
        elif luck < 0.02:
            rig.phone_server.say(chance.choice(NONSENSE))
        elif luck < 0.1:
            tap_something(rig, chance)
        else:
            say_something(table, phone, chance, said)
        assert not lobby.key or lobby._host.game.is_consistent
    assert rig.core.faults == {}
