"""Imago through its seats, with no screen."""

from random import Random

import pytest

from device import cues
from device.games.imago import intents
from device.games.imago.rules.game import Step
from device.games.imago.seat import PlayerId
from device.games.intents import AddStroke, EndNow, Next, Peek, TakeBack
from device.games.refusal import Refusal
from device.pieces.guess_time import Outcome
from tests.device.games.screenless import stroke


def seats(table):
    return [table.lobby.seat(PlayerId(team, number)) for team in (0, 1) for number in (1, 2)]


def until(table, step, chance):
    while table.game.step(table.now) is not step:
        if table.game.step(table.now) is Step.COVERED:
            table.do(table.lobby.drawer, Peek())
        table.do(chance.choice([table.public, *seats(table)]), Next())


def play_turn(table, after_ms, chance):
    until(table, Step.DRAWING, chance)
    table.wait(after_ms - 1100)
    table.do(table.public, Next(), Next())


@pytest.mark.parametrize("seed", range(4))
def test_a_whole_game_with_any_seat_taking_each_step(start, seed):
    table, chance = start("imago", seed=seed, multiplier=3), Random(seed)
    while not table.game.winners:
        until(table, Step.DRAWING, chance)
        drawer, turn = table.lobby.drawer, table.game.turn
        ink = AddStroke(f"{turn.deal}/0", stroke())
        for seat in chance.sample(seats(table), 4):
            may_know = seat is drawer or seat.who.team != drawer.who.team
            assert seat.game.turn.term == (turn.term if may_know else None)
            assert seat.game.turn.card == (turn.card if seat is drawer else ())
            assert seat.send(ink) is (None if seat is drawer else Refusal.NO_SUCH_DRAWING)
        assert table.public.view().drawings == {ink.drawing: (stroke(),)}
        play_turn(table, chance.choice([10_000, 40_000]), chance)
    assert table.game.positions[table.game.winners[0]] == 30


def test_the_table_keeps_time_with_no_screen_and_a_late_guess_counts_once(start):
    table = start("imago")
    until(table, Step.DRAWING, Random(1))
    assert table.public.send(intents.LateGuess(), table.now + 5000) is Refusal.NOT_NOW
    for _ in range(60):
        table.wait(1000)
    assert table.buzzer.played[-1][1:] == cues.HORN
    table.do(table.public, intents.LateGuess())
    assert table.public.send(intents.LateGuess()) is Refusal.TOO_SOON
    assert [turn.outcome for turn in table.game.played] == [Outcome.IN_TIME]


def test_only_the_drawer_picks_and_only_on_a_star(start):
    table, chance = start("imago", multiplier=2), Random(1)
    for _ in range(2):
        play_turn(table, 10_000, chance)
    table.do(table.public, intents.TakeCard())
    card = table.game.turn.card
    assert table.public.send(intents.PickTerm(2, 3)) is Refusal.NOT_YOURS
    table.do(table.lobby.drawer, intents.PickTerm(2, 3))
    assert table.game.turn.term == card[2][3]


def test_a_new_pace_keeps_the_score_and_holds_for_the_clock_that_has_not_started(start):
    table, chance = start("imago"), Random(1)
    play_turn(table, 10_000, chance)
    until(table, Step.COVERED, chance)
    table.do(table.public, intents.ChangePace(120, 3))
    play_turn(table, 100_000, chance)
    assert sorted(table.game.positions) == [2, 3]
    until(table, Step.DRAWING, chance)
    assert table.public.send(intents.ChangePace(60, 1)) is Refusal.NOT_NOW


@pytest.mark.parametrize(("second_ms", "count"), [(40_000, 1), (10_000, 2)])
def test_ending_now_lets_the_leader_win_and_can_be_taken_back(start, second_ms, count):
    table, chance = start("imago"), Random(1)
    play_turn(table, 10_000, chance)
    play_turn(table, second_ms, chance)
    until(table, Step.COVERED, chance)
    before = table.game
    table.do(table.public, EndNow())
    table.restart()
    assert (len(table.game.winners), table.lobby.is_under_way) == (count, False)
    assert table.game.first_team in table.game.winners
    assert table.lobby.revealed().game.turn.term is None
    table.do(table.public, TakeBack())
    assert table.game == before


def test_a_guesser_cannot_become_the_drawer_to_read_the_card(start):
    table = start("imago")
    until(table, Step.CHOOSING, Random(1))
    index = table.game.team
    turned = intents.ChangeTeam(index, table.game.setup.teams[index].rotated())
    assert table.lobby.seat(PlayerId(index, 2)).send(turned) is Refusal.NOT_NOW
    assert table.lobby.seat(PlayerId(index, 9)).send(intents.RollDie()) is Refusal.NOT_PLAYING
