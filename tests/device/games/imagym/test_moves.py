"""What the rules refuse, which the screens never offer."""

from random import Random

from device.games.imagym import dealer
from device.games.imagym.rules import moves
from device.games.imagym.rules.game import Game, Step
from device.games.imagym.rules.setup import Setup
from device.games.refusal import Refusal
from device.pieces.board import Side
from tests.device.games.imagym.test_decks import LEXICON, after


def drawn(**setup):
    game = Game(Setup(**setup))
    game = after(game, dealer.deal(game, LEXICON, Random(1)))
    for side in Side:
        game = after(game, moves.Peek(side), moves.Ready(side))
    return game


def test_any_side_may_guess_first_but_not_at_its_own_word():
    game = after(drawn(), moves.Guess(Side.BLUE, Side.RED, "cat"), moves.Lock(Side.BLUE))
    assert game.awaited == [Side.RED, Side.GREEN, Side.YELLOW]
    assert moves.play(game, moves.Guess(Side.RED, Side.RED, "cat"), 0) is Refusal.NO_SUCH_DRAWING


def test_a_new_word_gets_a_page_that_no_other_word_has_had():
    game = drawn()
    earlier = {hand.deal for hand in game.round.hands}
    game = after(game, dealer.redeal(game, Side.RED, LEXICON, Random(1)))
    assert game.round.hand(Side.RED).deal not in earlier


def test_on_paper_the_calls_are_taken_back_one_at_a_time_as_far_as_the_drawing():
    game = after(drawn(on_paper=True), moves.AllDrawn(), moves.Lock())
    for step in (Step.GUESSING, Step.DRAWING):
        game = after(game, moves.TakeBack())
        assert game.step is step
    assert moves.play(game, moves.TakeBack(), 0) is Refusal.NOT_NOW
