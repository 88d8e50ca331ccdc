"""Whole games from an independent model of the rules. RULE_CASES names another folder of them."""

import json
import os
from pathlib import Path

import pytest

from device.rules.imago import moves
from device.rules.imago.game import CardTerm, Game
from device.rules.imago.setup import Setup

FOLDER = Path(os.environ.get("RULE_CASES") or Path(__file__).with_name("rule_cases"))
CARD = ((CardTerm("term", "area"),) * 6,) * 4


def cases(name):
    path = FOLDER / name
    if "RULE_CASES" in os.environ and not path.exists() and any(FOLDER.glob("*.jsonl")):
        return []  # that folder holds only the other game
    lines = enumerate(path.read_text("utf-8-sig").splitlines(), 1)
    return [pytest.param(json.loads(line), id=f"line {n}") for n, line in lines if line.strip()]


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
            game = game if stopped is moves.Refusal.NOT_NOW else stopped  # after the horn
        game = play_imago(game, moves.Reveal(), 10**9)
        assert (list(game.positions), game.winner) == (turn["positions"], turn["winner"])
