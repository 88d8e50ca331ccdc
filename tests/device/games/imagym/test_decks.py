from collections import Counter
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from device.games.imagym import dealer
from device.games.imagym.rules import moves
from device.games.imagym.rules.decks import take_levels
from device.games.imagym.rules.game import Game, Step
from device.games.imagym.rules.judging import Verdict
from device.games.imagym.rules.round import Round
from device.games.imagym.rules.setup import Entrant, Setup
from device.pieces.board import SQUARES, Board, Side, Token
from device.words.builtin import imagym_board
from device.words.lexicon import Lexicon
from device.words.packs import Age

LEXICON = Lexicon(imagym_board())
AGES = dict(zip(Side, [Age.YOUNGER, Age.OLDER] * 2, strict=True))
ENTRANTS = tuple(Entrant(side, age) for side, age in AGES.items())


def after(game, *made):
    for move in made:
        game = moves.play(game, move, 0)
        assert isinstance(game, Game), move
    return game


def played_out(game, chance, skill):
    for hand in game.round.hands:
        game = after(game, moves.Peek(hand.side), moves.Ready(hand.side))
    game = after(game, moves.AllDrawn(), moves.Lock())
    for hand in game.round.hands:
        right = [s for s in game.setup.sides if s is not hand.side and chance.random() < skill]
        game = after(game, moves.Reveal(dict.fromkeys(right, Verdict.RIGHT)))
    game = after(game, moves.Place())
    while (choice := game.open_choice)[0]:
        game = after(game, moves.Choose(choice[0], chance.choice(sorted(choice[1]))))
    return game


@settings(max_examples=60)
@given(st.integers(0, 2**32), st.sampled_from([3, 4]), st.sampled_from([0.05, 0.3, 0.6]))
def test_no_occupied_square_is_dealt_and_no_card_returns_early(seed, sides, skill):
    chance, game = Random(seed), Game(Setup(ENTRANTS, sides, on_paper=True))
    out = set()  # the cards dealt since the last shuffle
    blocked = set()  # those that may have been passed over since then
    while game.step is not Step.WON and len(game.rounds) < 50:
        occupied = set(game.board.owners())
        game = after(game, dealer.deal(game, LEXICON, chance))
        dealt = [game.round.hand(side).word.square for side in game.setup.sides]
        if chance.random() < 0.3 and len(SQUARES) - len(occupied) > sides:
            side = chance.choice(game.setup.sides)
            level = game.round.hand(side).word.level
            game = after(game, dealer.redeal(game, side, LEXICON, chance))
            dealt.append(game.round.hand(side).word.square)
            assert game.round.hand(side).word.level == level
        assert len(set(dealt) - occupied) == len(dealt)
        blocked |= occupied
        for number, square in enumerate(dealt):
            if square in out:
                assert out | blocked == set(SQUARES)
                out, blocked = set(), occupied | set(dealt[:number])
            out.add(square)
        assert all(hand.word.age is AGES[hand.side] for hand in game.round.hands)
        game = played_out(game, chance, skill)
        assert all(game.board.tokens_left(side) >= 0 for side in Side)


def test_with_no_tokens_all_64_cards_come_before_any_returns():
    chance, game = Random(5), Game(Setup(on_paper=True))
    for _ in range(32):
        game = played_out(after(game, dealer.deal(game, LEXICON, chance)), chance, 0)
    squares = [hand.word.square for past in game.rounds for hand in past.hands]
    assert (set(squares[:64]), set(squares[64:])) == (set(SQUARES), set(SQUARES))
    assert [past.hands[0].side for past in game.rounds[:5]] == [*Side, Side.RED]


@given(st.integers(0, 2**32))
def test_there_are_four_cards_of_each_level(seed):
    assert Counter(take_levels(99, Random(seed).shuffle)) == {1: 4, 2: 4, 3: 4, 4: 4}


def test_levels_are_taken_without_putting_back_and_return_after_each_round():
    chance, game = Random(1), Game(Setup())
    deals = [dealer.deal(game, LEXICON, chance).words for _ in range(4000)]
    alike = sum(words[Side.RED].level == words[Side.GREEN].level for words in deals)
    assert 720 < alike < 880  # 3 in 15, where putting back would give 1 in 4


def test_a_seen_word_is_replaced_even_when_no_other_square_is_empty():
    full = Board(frozenset(Token(Side.RED, square) for square in SQUARES[3:]))
    words = {s: LEXICON.at(at, 1, AGES[s]) for s, at in zip(Side, SQUARES[:3], strict=False)}
    hands = after(Game(Setup(ENTRANTS, 3)), moves.Deal(words, ())).round.hands
    game = Game(Setup(ENTRANTS, 3), (Round(full, hands, ()),))
    word = dealer.redeal(game, Side.GREEN, LEXICON, Random(0)).word
    assert (word.square, word.level > 1) == (SQUARES[1], True)


def test_a_view_holds_only_that_sides_word_and_guesses_until_the_reveal():
    game = Game(Setup(ENTRANTS, 3))
    game, sides = after(game, dealer.deal(game, LEXICON, Random(2))), game.setup.sides
    for side in sides:
        game = after(game, moves.Peek(side), moves.Ready(side))
    for side in sides:
        guesses = (moves.Guess(side, drawer, "cat") for drawer in sides if drawer is not side)
        game = after(game, *guesses, moves.Lock(side))
    for viewer in (None, *sides):
        seen, own = game.seen_by(viewer).round, {viewer} - {None}
        assert {hand.side for hand in seen.hands if hand.word} == own
        assert {guesser for hand in seen.hands for guesser in hand.guesses} == own
        assert seen.pile == () != game.round.pile
    first, *rest = after(game, moves.Reveal({})).seen_by(None).round.hands
    assert (first.word, len(first.guesses)) == (game.round.hands[0].word, 2)
    assert not any(hand.word or hand.guesses for hand in rest)
