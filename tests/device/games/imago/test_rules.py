from collections import Counter
from itertools import pairwise
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from device.games.imago.rules import moves
from device.games.imago.rules.game import CardTerm, Game, Role, Step
from device.games.imago.rules.scoring import GOAL, expected_minutes
from device.games.imago.rules.setup import Player, Setup, Team
from device.games.refusal import Refusal
from device.pieces.guess_time import Outcome
from device.tools.die import Die
from drivers.fakes import FakeBuzzer

CARD = tuple(
    tuple(CardTerm(f"secret {column} {row}", f"area {row}") for row in range(6))
    for column in range(4)
)
TO_THE_CLOCK = (moves.Deal(CARD), moves.Roll(1, 3), moves.Peek(), moves.Run())


def team(size):
    return Team(tuple(Player(number + 1) for number in range(size)))


def after(game, *made, at=0):
    for move in made:
        game = moves.play(game, move, at)
        assert isinstance(game, Game), move
    return game


def begun(**setup):
    return after(Game(Setup(**setup)), moves.OpeningRoll(6), moves.OpeningRoll(1))


def after_turns(game, *guessed_after_ms):
    for at in guessed_after_ms:
        game = after(game, *TO_THE_CLOCK)
        game = after(after(game, moves.Stop(), at=at) if at else game, moves.Reveal(), at=10**6)
    return game


@given(st.lists(st.tuples(st.integers(1, 6), st.integers(1, 6)), min_size=1, max_size=6))
def test_the_higher_opening_roll_begins_and_a_tie_rolls_again(pairs):
    game = Game(Setup())
    for red, blue in pairs:
        assert (game.step(0), game.team) == (Step.OPENING, 0)
        game = after(game, moves.OpeningRoll(red))
        assert (game.step(0), game.team) == (Step.OPENING, 1)
        game = after(game, moves.OpeningRoll(blue))
        if red != blue:
            assert (game.step(0), game.team) == (Step.BETWEEN_TURNS, int(blue > red))
            break


@given(st.integers(2, 6), st.integers(2, 6), st.lists(st.sampled_from([0, 45_000]), max_size=30))
def test_teams_alternate_and_drawers_rotate_whatever_the_result(red, blue, results):
    game = after_turns(begun(teams=(team(red), team(blue))), *results)
    expected = [(n % 2, n // 2 % (red, blue)[n % 2] + 1) for n in range(len(results))]
    assert [(turn.team, turn.drawer.number) for turn in game.played] == expected


@given(st.lists(st.one_of(st.just("turn"), st.just("join"), st.integers(0, 7)), max_size=40))
def test_whoever_has_waited_longest_draws_as_players_come_and_go(events):
    game, waiting = begun(teams=(team(3), team(4))), [1, 2, 3]
    for event in events:
        red = game.setup.teams[0]
        if event == "turn":
            game = after_turns(game, 0, 0)
            assert game.played[-2].drawer.number == waiting[0]
            waiting.append(waiting.pop(0))
            continue
        if event == "join":
            changed = red.joined()
            wanted = [*waiting, min(set(range(1, 10)) - set(waiting))]
        else:
            leaver = waiting[event % len(waiting)]
            changed, wanted = red.without(leaver), [n for n in waiting if n != leaver]
        result = moves.play(game, moves.ChangeTeam(0, changed), 0)
        assert (result is Refusal.TEAM_SIZE) == (not 2 <= len(wanted) <= 8)
        if result is not Refusal.TEAM_SIZE:
            game, waiting = result, wanted


@pytest.mark.parametrize("seed", range(3))
def test_the_die_is_fair_and_one_roll_says_nothing_of_the_next(seed):
    die = Die(FakeBuzzer().play, Random(seed))
    faces = [die.roll(1000 * n).face for n in range(7201)]
    pairs = Counter(pairwise(faces))
    assert set(pairs) == {(a, b) for a in range(1, 7) for b in range(1, 7)}
    assert sum((count - 200) ** 2 / 200 for count in pairs.values()) < 66.6  # chi-square, p=0.001


@given(st.integers(0, 3), st.integers(1, 6))
def test_the_face_picks_the_term_of_the_chosen_column(column, face):
    game = after(begun(), moves.Deal(CARD), moves.Roll(column, face))
    assert game.turn.term.text == f"secret {column} {face - 1}"
    assert moves.play(game, moves.Roll(0, 1), 0) is Refusal.NOT_NOW


def test_each_seat_sees_only_its_share():
    game = after(begun(), *TO_THE_CLOCK)
    seen = {seat: msgspec.json.encode(game.seen_by(seat)).count(b"secret") for seat in Role}
    assert seen == {Role.TABLE: 0, Role.OTHER_TEAM: 1, Role.DRAWER: 25}
    assert b"area 2" not in msgspec.json.encode(game.seen_by(Role.TABLE))


def test_a_term_can_be_picked_only_after_stopping_on_an_event_field():
    game = after_turns(begun(), 9000, 0)
    assert moves.play(after(game, moves.Deal(CARD)), moves.Pick(3, 5), 0) is Refusal.NO_EVENT
    game = after(after_turns(game, 9000, 0), moves.Deal(CARD), moves.Pick(3, 5))
    assert (game.turn.term.text, game.turn.face, game.factor) == ("secret 3 5", None, 2)


def test_the_clock_does_not_start_until_the_term_has_been_seen_nor_run_past_the_horn():
    game = after(begun(), moves.Deal(CARD), moves.Roll(0, 1))
    assert moves.play(game, moves.Run(), 0) is Refusal.NOT_PEEKED
    game = after(game, moves.Peek(), moves.Run())
    assert moves.play(game, moves.Run(), 60_001) is Refusal.NO_TIME_LEFT


def test_a_correction_can_give_and_take_an_event_and_the_win():
    game = after(after_turns(begun(), 9000, 0, 45_000), moves.Correct(Outcome.FAST))
    assert after_turns(game, 0).is_event
    assert not after_turns(after(game, moves.Correct(Outcome.FOUL)), 0).is_event

    game = after(after_turns(begun(multiplier=3), *[9000, 0] * 5, 0), moves.Deal(CARD))
    assert (game.positions[0], game.winners) == (GOAL, [])
    won = after(game, moves.Correct(Outcome.IN_TIME), moves.Finish())
    assert (won.winners, won.turn, won.step(0)) == ([0], None, Step.OVER)
    taken_back = after(won, moves.Correct(Outcome.MISSED))
    assert (taken_back.step(0), taken_back.team) == (Step.BETWEEN_TURNS, 1)


def test_the_expected_length_is_that_of_the_simulated_games():
    assert [expected_minutes(60, multiplier) for multiplier in (1, 2, 3)] == [60, 30, 20]


def test_a_turn_has_nine_pictures_and_no_tenth():
    game = after(begun(), *TO_THE_CLOCK, *[moves.NewPicture()] * 8)
    assert moves.play(game, moves.NewPicture(), 0) is Refusal.TOO_MANY_PICTURES


def test_a_team_has_at_most_eight_players():
    assert [Setup((team(size), team(2))).is_playable for size in (8, 9)] == [True, False]
