"""Imagym through its seats, with no screen."""

from random import Random

import pytest
from msgspec.structs import asdict, replace

from device import cues
from device.games.imagym import intents
from device.games.imagym.round_length import expected_minutes
from device.games.imagym.rules.game import Step
from device.games.imagym.rules.setup import Setup, Way
from device.games.intents import AddStroke, EndNow, Next, Pause, Peek, TakeBack
from device.games.lobby import Place
from device.games.refusal import Refusal
from device.pieces.board import SQUARES, Board, Side, Token
from device.words.packs import Age
from tests.device.games.screenless import stroke
from ui.text.summary import summarise

RED, GREEN, YELLOW, BLUE = Side


def own_drawing(seat):
    return seat.game.round.hand(seat.side).drawing


def draw(table, *sides):
    for seat in map(table.lobby.seat, sides):
        table.do(seat, Peek())
        if seat.clock:
            table.do(seat, intents.StartDrawing())
        if not table.game.setup.on_paper:
            table.do(seat, AddStroke(own_drawing(seat), stroke()))
        table.do(seat, intents.Done())


def wishes(table, side, knows):
    """Yield what one side wants of a round until the reveal, each until it is granted."""
    seat, setup = table.lobby.seat(side), table.game.setup
    yield Peek()
    if seat.clock:
        yield intents.StartDrawing()
    if not setup.on_paper:
        yield AddStroke(own_drawing(seat), stroke())
    yield intents.Done()
    if setup.types_guesses:
        for hand in table.game.round.hands:
            if hand.side is not side:
                yield intents.Guess(hand.drawing, hand.word.en * ((side, hand.side) in knows))
        yield intents.Lock()


def play_round(table, chance, skill=0.7):
    """Play until its tokens lie, with the seats acting in any order. Return who knew what."""
    sides = table.game.setup.sides
    knows = {(a, b) for a in sides for b in sides if a is not b and chance.random() < skill}
    waiting = {side: list(wishes(table, side, knows)) for side in sides}
    while sides_left := [side for side in sides if waiting[side]]:
        table.wait(100)
        side = chance.choice(sides_left)
        if not table.lobby.seat(side).send(waiting[side][0]):
            waiting[side].pop(0)
    while table.game.step in (Step.DRAWING, Step.GUESSING, Step.LOCKED, Step.REVEALING):
        seat, now = table.lobby.seat(chance.choice(sides)), table.game.round
        if now.shown and not table.game.setup.types_guesses:
            drawer = now.hands[now.shown - 1].side
            table.do(seat, *(intents.Overrule(a, True) for a, b in knows if b is drawer))
        table.do(seat, Next())
    while chooser := table.game.open_choice[0]:
        square = chance.choice(sorted(table.game.open_choice[1]))
        table.do(table.lobby.seat(chooser), intents.Choose(square))
    return knows


@pytest.mark.parametrize("way", Way)
@pytest.mark.parametrize("seed", range(4))
def test_a_whole_game_with_the_seats_in_any_order(start, way, seed):
    setup = Setup(side_count=3 + seed % 2, limit_s=60 * (seed // 2)).with_way(way)
    table, chance = start("imagym", seed=seed, **asdict(setup)), Random(seed)
    while not table.game.is_over:
        knows = play_round(table, chance)
        hands = table.public.game.round.hands
        assert {(side, hand.side) for hand in hands for side in hand.guessed_by} == knows
        drawn = list(table.public.view().drawings.values())
        assert drawn == [() if way is Way.PAPER else (stroke(),)] * setup.side_count
        table.do(table.public, Next())
    assert table.public.game.winners


def test_each_side_has_a_clock_that_the_table_keeps_and_only_the_boxs_is_heard(start):
    table = start("imagym", limit_s=60)
    table.lobby.move(GREEN, Place.PHONE)
    red, green = map(table.lobby.seat, (RED, GREEN))
    table.do(green, Peek(), intents.StartDrawing())
    table.wait(40_000)
    assert not table.buzzer.played
    table.do(red, Peek(), intents.StartDrawing())
    table.wait(20_000)
    assert list(table.buzzer.played) == [cues.START]
    assert green.send(AddStroke(own_drawing(green), stroke())) is Refusal.NO_TIME_LEFT
    assert green.send(AddStroke(own_drawing(green), stroke()), table.now - 5000) is None
    table.do(red, AddStroke(own_drawing(red), stroke()), Pause())
    assert red.send(AddStroke(own_drawing(red), stroke())) is Refusal.CLOCK_STANDS
    table.restart()
    assert [table.lobby.seat(s).clock.seconds_left(table.now) for s in Side] == [38, 0, 60, 60]


def test_a_side_whose_phone_has_gone_joins_the_queue_for_the_box(start):
    table = start("imagym", limit_s=60)
    for side in (RED, YELLOW, BLUE):
        table.lobby.move(side, Place.PHONE)
    assert table.public.next_at_box is GREEN
    draw(table, GREEN)
    table.do(table.lobby.seat(YELLOW), Peek(), intents.StartDrawing())
    assert table.public.next_at_box is None
    table.lobby.move(YELLOW, Place.BOX)
    table.wait(100_000)
    assert (table.public.next_at_box, table.public.clock.seconds_left(table.now)) == (YELLOW, 60)


def test_a_drawing_shows_to_those_who_have_drawn_and_to_the_table_once_all_have(start):
    table = start("imagym", side_count=3)
    draw(table, YELLOW, RED)
    seats = [table.public, *map(table.lobby.seat, (RED, GREEN))]
    assert [len(seat.steps("3")) for seat in seats] == [0, 1, 0]
    draw(table, GREEN)
    assert [len(seat.steps("3")) for seat in seats] == [1, 1, 1]


def test_a_guess_at_a_drawing_that_went_with_its_word_is_refused(start):
    table = start("imagym", side_count=3)
    draw(table, RED, GREEN, YELLOW)
    table.do(table.lobby.seat(GREEN), intents.NewWord())
    draw(table, GREEN)
    assert table.lobby.seat(RED).send(intents.Guess("2", "cat")) is Refusal.NO_SUCH_DRAWING
    assert table.public.steps("2") == ()


def test_a_change_waits_for_the_next_round_and_keeps_every_token(start):
    table, chance = start("imagym"), Random(1)
    table.do(table.lobby.seat(RED), Peek())
    older = replace(table.game.setup.entrant(BLUE), age=Age.OLDER)
    changed = table.game.setup.without(GREEN).with_way(Way.MIDDLE).with_entrant(older)
    table.do(table.public, intents.ChangeSetup(changed))
    play_round(table, chance, skill=1)
    board, scored = table.game.board, table.game
    table.do(table.public, Next())
    table.restart()
    assert (table.game.setup, table.game.board) == (changed, board)
    assert table.game.round.hand(BLUE).word.age is Age.OLDER
    assert table.lobby.seat(GREEN).send(Peek()) is Refusal.NOT_PLAYING
    table.do(table.public, TakeBack())
    assert replace(table.game, deals=scored.deals) == scored
    table.do(table.public, Next(), intents.ChangeSetup(changed.without(None)))
    assert (len(table.game.rounds), table.game.setup.sides) == (2, list(Side))
    assert table.game.board == board


def test_ending_now_lets_the_leader_win_hides_the_open_round_and_can_be_taken_back(start):
    table = start("imagym", limit_s=60)
    play_round(table, Random(3), skill=0.5)
    counts = {side: len(table.game.board.squares_of(side)) for side in Side}
    table.do(table.public, Next())
    table.do(table.lobby.seat(RED), Peek(), intents.StartDrawing(), EndNow(), Next())
    assert table.game.winners == [side for side in Side if counts[side] == max(counts.values())]
    assert len(table.game.winners) < 4
    assert not table.lobby.is_under_way
    with pytest.raises(KeyError):
        table.lobby.revealed().drawing(own_drawing(table.lobby.seat(RED)))
    table.wait(100_000)
    table.do(table.public, TakeBack(), TakeBack())
    assert (table.game.step, table.lobby.seat(RED).clock.seconds_left(0)) == (Step.DEALING, 59)


def test_the_estimates_match_the_lengths_of_a_round_on_the_box_and_with_cardboard():
    assert [expected_minutes(Setup().with_way(way)) for way in Way] == [14, 9, 5]


def test_new_words_end_before_they_could_tell_the_others_squares(start):
    table = start("imagym")
    red = table.lobby.seat(RED)
    table.do(red, *[intents.NewWord()] * 12)
    assert red.send(intents.NewWord()) is Refusal.TOO_MANY_NEW_WORDS
    assert not table.public.game.is_round_untouched


def test_a_join_with_no_square_left_holds_up_no_other_change(start):
    table = start("imagym", side_count=3)
    board = Board(frozenset(Token(RED, square) for square in SQUARES[3:]))
    game = replace(table.game.with_round(before=board), next_setup=Setup(limit_s=60))
    assert game.setup_of_next_round == Setup(side_count=3, limit_s=60)


def test_a_drawing_keeps_its_artist_when_the_side_changes_hands(start):
    table = start("imagym")
    play_round(table, Random(1))
    renamed = table.game.setup.with_entrant(replace(table.game.setup.entrant(RED), names=("Zoé",)))
    table.do(table.public, intents.ChangeSetup(renamed), Next())
    play_round(table, Random(1))
    words = summarise(table.lobby.revealed()).revealed
    assert [word.drawer for word in words if word.side is RED] == ["Red", "Zoé"]
