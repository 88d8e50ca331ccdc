"""Seeded phones send wrong, repeated, late and oversized messages, while the box is tapped too."""

import itertools
import os
from random import Random

import pytest

from device.drawing.strokes import Brush, Ink, Point, Stroke
from device.games.registry import GAMES
from device.games.seat import LONGEST_NAME
from device.phones import live_ink
from device.phones.live_ink import LiveInk
from device.words.packs import LONGEST_WORD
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
MOST_POINTS = 300  # in a drawing, in place of the real limit, which is slow to reach
LONG_TEXTS = ["x" * length for length in (LONGEST_WORD + 1, 100, 101, 100_000)]


def say_too_much(table, phone, chance):
    drawing, text = (
        phone.pad or chance.choice([*phone.watches, "x" * 999]),
        chance.choice(LONG_TEXTS),
    )
    brush = chance.choice([stroke().brush, Brush(Ink.BLACK, 1)])
    far = [Point(100 * (-1) ** n, 99, 10**12) for n in range(chance.choice([2, 201, 20_000]))]
    start = chance.choice([0, live_ink.MOST_POINTS, 10**9])
    long = stroke(chance.random(), chance.choice([MOST_POINTS // 2, MOST_POINTS + 1, 20_000]))
    for message in (
        messages.Press(chance.choice(["typing", "go", text]), phone.page.moment, text),
        messages.Drawn(1, drawing, chance.choice([long, long, Stroke(brush, tuple(far))]), 0),
        LiveInk(drawing, 1, brush, start, far),
    ):
        phone.say(message)
    table.say(messages.Opened(10**6, False, messages.Hello(text, text, text)))
    table.say(messages.Closed(10**6))
    table.join(chance.choice(["x" * (LONGEST_NAME + 1), text])).close()
    live = table.rig.core.phones.live.values()
    assert all(len(each.points) <= live_ink.MOST_POINTS + 200 for each in live)


def check_what_is_stored(rig, guests):
    assert [guest.name for guest in rig.core.phones.guests] == guests
    rig.cut_power()
    for game in map(rig.core.table.revealed, rig.core.table.past_games()):
        for name in game.game.revealed_drawings:
            strokes = [step for step in game.drawing(name).done if isinstance(step, Stroke)]
            assert sum(len(each.points) for each in strokes) <= MOST_POINTS
            assert {each.brush for each in strokes} <= {stroke().brush}
            assert all(point.after_ms < 10**12 for each in strokes for point in each.points)
    stored = b"".join(path.read_bytes() for path in rig.folder.rglob("*") if path.is_file())
    assert (guests[0].encode() in stored, LONG_TEXTS[0].encode() in stored) == (True, False)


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
def test_nothing_breaks_and_the_game_goes_on(rig, kind, seed, monkeypatch):
    monkeypatch.setattr("device.games.seat.MOST_POINTS", MOST_POINTS)
    chance, said, lobby = Random(seed), [], rig.core.table.lobbies[kind]
    rig.tap(kind)
    table = Scripted(rig)
    for seat in list(lobby.players)[:: 1 + (kind == "imago" and seed % 2)]:
        table.join(seat, seat, language=chance.choice(["en", "fr"]))
    guests = [guest.name for guest in rig.core.phones.guests]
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
        elif luck < 0.16:
            say_too_much(table, phone, chance)
        else:
            say_something(table, phone, chance, said)
        assert not lobby.key or lobby._host.game.is_consistent
    assert rig.core.faults == {}
    check_what_is_stored(rig, guests)
