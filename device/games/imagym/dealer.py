"""Takes Imagym's cards, and finds the words that they stand for."""

from random import Random

from device.games.imagym.rules.decks import take_levels, take_square
from device.games.imagym.rules.game import Game
from device.games.imagym.rules.moves import Deal, Redeal
from device.pieces.board import Side
from device.words.lexicon import Lexicon
from device.words.packs import LEVELS, BoardWord


def deal(game: Game, lexicon: Lexicon, chance: Random) -> Deal:
    """Return the deal of the next round."""
    setup, board = game.setup_of_next_round, game.board
    sides = setup.sides
    pile = game.round.pile if game.rounds else ()
    words: dict[Side, BoardWord] = {}
    for side, level in zip(sides, take_levels(len(sides), chance.shuffle), strict=True):
        square, pile = take_square(pile, board, [w.square for w in words.values()], chance.shuffle)
        assert square, "the game ends before there are fewer empty squares than sides"
        words[side] = lexicon.at(square, level, setup.entrant(side).age)
    return Deal(words, pile)


def redeal(game: Game, side: Side, lexicon: Lexicon, chance: Random) -> Redeal:
    """Return a word on a new square, or if no other is empty, another level of the same one."""
    now, old = game.round, game.round.hand(side).word
    assert old
    out = list(filter(None, (*now.seen, *(hand.word for hand in now.hands))))
    square, pile = take_square(now.pile, game.board, [word.square for word in out], chance.shuffle)
    if square:
        return Redeal(side, lexicon.at(square, old.level, old.age), pile)
    others = [lexicon.at(old.square, level, old.age) for level in LEVELS if level != old.level]
    return Redeal(side, chance.choice([word for word in others if word not in out] or others), pile)
