"""Whole games from an independent model of the rules, and guesses. RULE_CASES names other ones."""

import csv
import json
import os
from pathlib import Path

import pytest

from device.games.imago.rules import moves
from device.games.imago.rules.game import CardTerm, Game
from device.games.imago.rules.setup import Setup
from device.games.imagym.rules import game as imagym
from device.games.imagym.rules import moves as imagym_moves
from device.games.imagym.rules import setup as imagym_setup
from device.games.imagym.rules.judging import Verdict, judge
from device.games.refusal import Refusal
from device.pieces.board import SQUARES, Side
from device.words.builtin import imagym_board
from device.words.lexicon import Lexicon
from device.words.packs import Age, BoardWord
from device.words.spelling import fold

FOLDER = Path(os.environ.get("RULE_CASES") or Path(__file__).with_name("rule_cases"))
LEXICON = Lexicon(imagym_board())
SQUARE = {square.name: square for square in SQUARES}
CARD = ((CardTerm("term", "area"),) * 6,) * 4


def lines_of(name):
    path = FOLDER / name
    if "RULE_CASES" in os.environ and not path.exists() and any(FOLDER.glob("*.*")):
        return []  # that folder holds only the other kinds of case
    return path.read_text("utf-8-sig").splitlines()


def cases(name):
    lines = enumerate(lines_of(name), 1)
    return [pytest.param(json.loads(line), id=f"line {n}") for n, line in lines if line.strip()]


@pytest.mark.parametrize(
    "row", list(csv.DictReader(lines_of("guesses.csv"))), ids=lambda row: " ".join(row.values())
)
def test_guess(row):
    language, board = row["language"], LEXICON.by_spelling[row["language"]]
    word = board[fold(row["word"])]
    verdict = judge(row["guess"], word, language, board, LEXICON.names(word, language))
    assert ("wrong" if verdict is Verdict.WRONG else "not-wrong") == row["expected"]


def play_imago(game, move, at_ms=0):
    after = moves.play(game, move, at_ms)
    assert isinstance(after, Game), (move, after)
    return after


@pytest.mark.parametrize("case", cases("imago.jsonl"))
def test_imago(case):
    game = Game(Setup(limit_s=case["limit_s"], multiplier=case["multiplier"]))
    for face in (3, 3, *((2, 5) if case["first"] else (5, 2))):
        game = play_imago(game, moves.OpeningRoll(face))
    for turn in case["turns"]:
        assert (game.team, game.is_event) == (turn["team"], turn["event"])
        for move in (moves.Deal(CARD), moves.Roll(0, 1), moves.Peek(), moves.Run()):
            game = play_imago(game, move)
        if turn["guessed_after_s"] is not None:
            stopped = moves.play(game, moves.Stop(), round(1000 * turn["guessed_after_s"]))
            game = game if stopped is Refusal.NOT_NOW else stopped  # after the horn
        game = play_imago(game, moves.Reveal(), 10**9)
        winner = next(iter(game.winners), None)
        assert (list(game.positions), winner) == (turn["positions"], turn["winner"])


def play_imagym(game, *made):
    for move in made:
        game = imagym_moves.play(game, move, 0)
        assert isinstance(game, imagym.Game), (move, game)
    return game


def up_to_the_tokens(game, dealt, guessed_by):
    words = {
        Side(side): BoardWord(SQUARE[at], 1, Age.OLDER, "a", "b") for side, at in dealt.items()
    }
    game = play_imagym(game, imagym_moves.Deal(words, ()))
    for hand in game.round.hands:
        game = play_imagym(game, imagym_moves.Peek(hand.side), imagym_moves.Ready(hand.side))
    game = play_imagym(game, imagym_moves.AllDrawn(), imagym_moves.Lock())
    for hand in game.round.hands:
        right = {Side(side): Verdict.RIGHT for side in guessed_by.get(hand.side.value, ())}
        game = play_imagym(game, imagym_moves.Reveal(right))
    return play_imagym(game, imagym_moves.Place())


@pytest.mark.parametrize("case", cases("imagym.jsonl"))
def test_imagym(case):
    sides = [Side(side) for side in case["sides"]]
    entrants = tuple(map(imagym_setup.Entrant, sides))
    game = imagym.Game(imagym_setup.Setup(entrants, len(sides), on_paper=True))
    for played in case["rounds"]:
        game = up_to_the_tokens(game, played["dealt"], played["guessed_by"])
        illegal = played.get("illegal_bonus") or {}
        choices = {side: [at] for side, at in played["bonus"].items()}
        for side, squares in played["remove"].items():
            choices[side] = choices.get(side, []) + squares
        while True:
            for side, at in illegal.items():  # at every moment of step b, and so on its turn too
                refused = imagym_moves.play(game, imagym_moves.Choose(Side(side), SQUARE[at]), 0)
                assert isinstance(refused, Refusal) or game.step is imagym.Step.REMOVAL
            if not (chooser := game.open_choice[0]):
                break
            square = SQUARE[choices[chooser.value].pop(0)]
            game = play_imagym(game, imagym_moves.Choose(chooser, square))
        assert not any(choices.values())
        tokens = {s.value: sorted(at.name for at in game.board.squares_of(s)) for s in sides}
        assert tokens == {side: sorted(squares) for side, squares in played["tokens"].items()}
        assert sorted(side.value for side in game.round.winners) == sorted(played["winners"])
        assert (game.step is imagym.Step.WON) == bool(played["winners"])
