"""Any intent, from any seat, at any step. INTENTS sets the fewest that are sent."""

import itertools
import os
from collections import Counter
from contextlib import contextmanager
from random import Random

import pytest
from msgspec.structs import replace

from device.drawing.strokes import Brush, Ink, Point
from device.games.imago import intents as imago
from device.games.imago.rules.game import Step as ImagoStep
from device.games.imagym import intents as imagym
from device.games.imagym.rules.game import Step as ImagymStep
from device.games.imagym.rules.moves import Reveal
from device.games.imagym.seat import ImagymSeat
from device.games.intents import AddStroke, EndNow, Intent, Next, Peek, TakeBack
from device.games.refusal import Refusal
from device.pieces.board import Side
from tests.device.games.any_intent import Imago, Imagym
from tests.device.games.screenless import stroke

COUNT = int(os.environ.get("INTENTS", 5000))
GAMES = {"imago": Imago, "imagym": Imagym}
STEPS = {"imago": set(ImagoStep), "imagym": set(ImagymStep) - {ImagymStep.UNDEALT}}


def step_of(table):
    return table.game.step(table.now) if callable(table.game.step) else table.game.step


@contextmanager
def other_secrets(table, kind, seat):
    host, game = table.lobby._host, table.game
    host._current, hidden = GAMES[kind].with_other_secrets(game, seat)
    drawn = {name: host.drawing(name).done for name in hidden}
    for name in hidden:
        host.drawing(name).done = (stroke(0.123),)
    yield
    host._current = game
    for name, steps in drawn.items():
        host.drawing(name).done = steps


def check_secrecy(table, kind, seat, intents):
    def known():
        names = [getattr(intent, "drawing", "") for intent in intents]
        return seat.view(), seat.clock, [*map(seat.steps, names)], [*map(seat.allows, intents)]

    before = known()
    with other_secrets(table, kind, seat):
        assert known() == before, "a seat can tell another's secret"


@pytest.mark.parametrize("kind", GAMES)
def test_each_is_done_or_refused_and_no_seat_can_tell_a_secret(start, kind):
    table, chance = start(kind), Random(kind)
    steps, done, refusals = set(), set(), Counter()
    for number in itertools.count():
        if number >= COUNT and steps == STEPS[kind] and done >= set(table.public.INTENTS):
            break
        assert number < 10 * COUNT, "some step or intent never came up"
        table.wait(chance.choices([0, 1100, 70_000], [20, 20, 1])[0])
        who = chance.choice([None, *GAMES[kind].players])
        seat = table.lobby.seat(who) if who else table.public
        intents = GAMES[kind].intents(table.game, chance)
        if number % 5 == 0:
            check_secrecy(table, kind, seat, intents)
        intent, before, view = chance.choice(intents), table.game, seat.view()
        steps.add(step_of(table))
        is_allowed, refusal = seat.allows(intent), seat.send(intent)
        assert is_allowed == (refusal is None)
        if refusal:
            refusals[Refusal(refusal)] += 1
            assert (table.game, seat.view()) == (before, view)
        else:
            done.add(type(intent))
        assert table.game.is_consistent
        if number % 1000 == 999:
            saved = table.game.at_rest(table.now)
            table.wait(0)
            table.restart()
            assert (table.game, table.core.faults) == (saved, {})
        if table.game.is_over and chance.random() < 0.05:
            table.lobby.start_again()
    assert len(refusals) >= 8


def test_the_check_sees_a_seat_that_shows_too_much(start, monkeypatch):
    table = start("imagym")
    monkeypatch.setattr(ImagymSeat, "_without_secrets", lambda seat, game: game)
    with pytest.raises(AssertionError, match="can tell"):
        check_secrecy(table, "imagym", table.public, [])


@pytest.mark.parametrize(
    ("intent", "reason"),
    [
        (imagym.Guess("2", "x" * 1_000_000), Refusal.TOO_LONG),
        (imagym.Guess("2", "\ud800"), Refusal.MALFORMED),
        (imagym.Guess("2", "a\0"), Refusal.MALFORMED),
        (imagym.Guess(2, "cat"), Refusal.MALFORMED),
        (imagym.Guess("4", "cat"), Refusal.NO_SUCH_DRAWING),
        (imagym.Overrule("purple", True), Refusal.MALFORMED),
        (AddStroke("1", stroke(float("nan"))), Refusal.MALFORMED),
        (AddStroke("1", stroke(points=0)), Refusal.MALFORMED),
        (AddStroke("1", stroke(points=500_001)), Refusal.TOO_LONG),
        (AddStroke("1", replace(stroke(), brush=Brush(Ink.RED, 1))), Refusal.NO_SUCH_BRUSH),
        (AddStroke("1", replace(stroke(), part=1)), Refusal.NO_SUCH_BRUSH),
        (AddStroke("1", replace(stroke(), points=(Point(1e9, 0, 0),))), Refusal.MALFORMED),
        (AddStroke("2", stroke()), Refusal.NO_SUCH_DRAWING),
        (Reveal({}), Refusal.MALFORMED),
        (imago.Foul(), Refusal.MALFORMED),
        (Intent(), Refusal.MALFORMED),
        (None, Refusal.MALFORMED),
        (Next(), Refusal.NOT_NOW),
        (TakeBack(), Refusal.NOT_NOW),
        (EndNow(), Refusal.NOT_NOW),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_refusal_names_its_reason(start, intent, reason):
    table = start("imagym", side_count=3)
    table.do(table.lobby.seat(Side.RED), Peek())
    assert table.lobby.seat(Side.RED).send(intent) is reason


def test_a_seat_that_may_not_ask_is_told_why(start):
    table = start("imagym", side_count=3)
    assert table.public.send(Peek()) is Refusal.NOT_YOURS
    assert table.lobby.seat(Side.BLUE).send(Peek()) is Refusal.NOT_PLAYING
    assert table.core.table.lobbies["imago"].public.send(Next()) is Refusal.NO_GAME
