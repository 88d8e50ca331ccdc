import importlib
import pkgutil

import pytest
from msgspec import Struct, StructMeta

from device import cues
from device.games.registry import GAMES
from device.pieces.board import SQUARES, Board, Side, Token
from device.pieces.countdown import Countdown, Stage
from device.pieces.guess_time import spaces_for

BY_NAME = {square.name: square for square in SQUARES}


@pytest.mark.parametrize(
    ("after_ms", "limit_s", "spaces"),
    [
        *((0, 60, 2), (30_000, 60, 2), (30_001, 60, 1), (60_000, 60, 1), (60_001, 60, 0)),
        *((30_000, 30, 2), (30_001, 30, 0), (45_000, 120, 1), (120_000, 120, 1)),
    ],
)
def test_what_a_guess_scores(after_ms, limit_s, spaces):
    assert spaces_for(after_ms, limit_s * 1000) == spaces


def test_a_pause_takes_no_time():
    countdown = Countdown(60_000).run(1000).pause(11_000).run(500_000)
    assert countdown.left_ms(505_000) == 45_000
    assert [countdown.stage(at) for at in (550_000, 550_001)] == [Stage.RUNNING, Stage.EXPIRED]


def board(**squares):
    return Board(
        frozenset(Token(Side(side), BY_NAME[n]) for side in squares for n in squares[side].split())
    )


def lines(**squares):
    found = board(**squares).lines()
    return {side.value: " ".join(sorted(s.name for s in found[side])) for side in found}


@pytest.mark.parametrize(
    "line", ["E1 F1 G1 H1", "A5 A6 A7 A8", "E5 F6 G7 H8", "A8 B7 C6 D5", "A1 B1 C1 D1 E1"]
)
def test_four_adjacent_tokens_are_a_line(line):
    assert lines(red=f"{line} C3") == {"red": line}


@pytest.mark.parametrize("squares", ["A1 B1 C1", "A1 B1 C1 E1", "G1 H1 A2 B2", "A1 B2 C3 C4"])
def test_three_a_gap_a_wrap_or_a_bend_is_no_line(squares):
    assert lines(red=squares, blue="D1") == {}


def test_a_shared_square_counts_for_everyone_on_it():
    assert lines(red="A1 B1 C1 D1", blue="A1 A2 A3 A4").keys() == {"red", "blue"}


def test_every_tune_suits_the_pwm_and_has_its_own_rhythm():
    tunes = [tune for tune in vars(cues).values() if isinstance(tune, tuple)]
    assert all(note.hertz == 0 or 1000 <= note.hertz <= 4000 for tune in tunes for note in tune)
    assert len({tuple(note.length_ms for note in tune) for tune in tunes}) == len(tunes) > 5


def test_every_state_and_move_of_the_rules_is_frozen():
    names = ["device.pieces", *(f"device.games.{kind}.rules" for kind in GAMES)]
    folders = {name: importlib.import_module(name).__path__ for name in names}
    modules = [m for name, path in folders.items() for m in pkgutil.iter_modules(path, f"{name}.")]
    found = (vars(importlib.import_module(module.name)).values() for module in modules)
    kinds = {kind for each in found for kind in each if isinstance(kind, StructMeta)} - {Struct}
    assert len(kinds) > 30
    assert [kind for kind in kinds if not kind.__struct_config__.frozen] == []
