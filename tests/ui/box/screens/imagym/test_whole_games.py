"""From Home to "Same again", with nothing but touches and button edges."""

import itertools
from collections import Counter
from random import Random

import pytest

from device import cues
from device.lights.board import SIDE_COLOURS
from device.lights.scene import RESTING, WHITE, dim
from device.pieces.board import SQUARES, Board, Side, Token
from tests import imagym_table as table
from ui.text.imagym.wording import cheer

LINES = [
    {f"{'ABCDEFGH'[x + n * across]}{y + n * down + 1}" for n in range(4)}
    for x, y in itertools.product(range(8), repeat=2)
    for across, down in ((1, 0), (0, 1), (1, 1), (1, -1))
    if x + 3 * across < 8 and 0 <= y + 3 * down < 8
]


def watch_leds(rig):
    """Every colour that each LED takes, over as many beats as it takes to show them all."""
    rig.wait(6000)
    seen = set()
    for _ in range(8):
        seen |= set(rig.lit.items())
        rig.wait(800)
    return seen


def set_up(rig, players, on_paper, languages):
    rig.tap("imagym", "age-green", *["on_paper"] * on_paper)
    rig.tap(
        *(
            f"{kind}_language"
            for kind, code in zip(("board", "answer"), languages, strict=True)
            if code == "fr"
        )
    )
    if players == 3:
        rig.tap("sides-3")
    else:
        for side in Side:
            rig.tap(side.value, "pair", "go")
    table.go(rig)
    setup = table.game(rig).setup
    assert sum(len(setup.entrant(side).names) for side in setup.sides) == players
    return setup.sides


def make_choices(rig, tokens, before, right):
    """Steps b and c, on the screen and in the test's own count of the tokens."""
    order = [hand.side for hand in table.game(rig).round.hands]
    for side in order:
        if len(right[side]) == len(order) - 1:
            legal = {square.name for square in SQUARES} - before - tokens[side]
            assert {s.name for s in SQUARES if rig.can_tap(s.name)} == legal
            best = max(LINES, key=lambda line: len(line & tokens[side]) * bool(line & legal))
            tokens[side].add(square := min(best & legal or legal))
            rig.tap(square)
            table.go(rig)
    for side in order:
        for _ in range((not right[side] and bool(tokens[side])) + max(len(tokens[side]) - 20, 0)):
            assert {s.name for s in SQUARES if rig.can_tap(s.name)} == tokens[side]
            tokens[side].remove(square := max(tokens[side]))
            rig.tap(square)
            table.go(rig)


@pytest.mark.parametrize("languages", list(itertools.product(["en", "fr"], repeat=2)), ids="-".join)
@pytest.mark.parametrize("on_paper", [False, True], ids=["box", "paper"])
@pytest.mark.parametrize("players", [3, 8])
def test_a_whole_game(make_rig, players, on_paper, languages):
    luck = Random(f"{players}{on_paper}{languages}")
    rig = make_rig(seed=luck.random())
    sides = set_up(rig, players, on_paper, languages)
    tokens = {side: set() for side in sides}
    while True:
        right = {d: {g for g in sides if g is not d and luck.random() < 0.65} for d in sides}
        before = set().union(*tokens.values())
        for drawer in sides:
            for guesser in right[drawer]:
                tokens[guesser].add(table.word(rig, drawer).square.name)
        table.play_to_the_tokens(rig, lambda guesser, drawer, right=right: guesser in right[drawer])
        make_choices(rig, tokens, before, right)
        lines = {s: set().union(*(line for line in LINES if line <= tokens[s])) for s in sides}
        if any(lines.values()):
            break
        assert watch_leds(rig) == {(at, SIDE_COLOURS[s]) for s in sides for at in tokens[s]}
        table.go(rig)

    most = max(len(tokens[side]) for side in sides if lines[side])
    winners = [side for side in sides if lines[side] and len(tokens[side]) == most]
    assert table.game(rig).round.winners == winners
    assert cheer(table.game(rig)) in rig.words
    assert rig.sounds[-1][1][-len(cues.FANFARE) :] == cues.FANFARE
    line = set().union(*(lines[side] for side in winners))
    assert watch_leds(rig) == {
        *((at, WHITE) for at in line),
        *((at, SIDE_COLOURS[s]) for s in winners for at in lines[s]),
        *((at, dim(SIDE_COLOURS[s])) for s in sides for at in tokens[s] - line),
    }
    setup = table.game(rig).setup
    table.go(rig)
    assert len(rig.app.view.inkings) == (0 if on_paper else min(8, table.game(rig).deals))
    table.go(rig)
    assert (table.game(rig).setup, len(table.game(rig).rounds)) == (setup, 1)
    assert rig.matrix.frame == RESTING.frame


def test_tokens_drop_down_their_columns_one_by_one(rig):
    table.start(rig, "on_paper")
    table.deal(rig)
    table.go(rig, 3)
    rig.tap("right-green", "right-blue")
    table.go(rig, 3)
    rig.wait(table.SETTLED_MS)
    rig.tap("go", then=0)
    square, path = table.word(rig, Side.RED).square, []
    for _ in range(18):
        path += [name for name, led in rig.lit.items() if led == SIDE_COLOURS[Side.GREEN]]
        rig.wait(20)
    assert list(dict.fromkeys(path))[-1] == square.name
    assert {name[0] for name in path} == {square.name[0]}
    assert path == sorted(path)
    assert Counter(note.hertz > 0 for note in rig.sounds[-1][1])[True] == 2


def with_tokens(rig, tokens):
    """Skip to a late round, which play alone would take hundreds to reach."""
    board = Board(frozenset(Token(side, at) for side, squares in tokens.items() for at in squares))
    table.host(rig)._current = table.game(rig).with_round(before=board)


def in_a_ring(guesser, drawer):
    """Each guesses one word, so that there is no bonus and no fine."""
    return (list(Side).index(guesser) + 1) % 4 == list(Side).index(drawer)


def lineless_shares(rig, sizes):
    """Share out the 60 squares that were not dealt, so that no guess can make a line."""
    dealt = {side: table.word(rig, side).square for side in Side}
    free, chance = [at for at in SQUARES if at not in dealt.values()], Random(0)
    while True:
        chance.shuffle(free)
        ends = list(itertools.accumulate(sizes))
        shares = {s: free[end - size : end] for s, size, end in zip(Side, sizes, ends, strict=True)}
        held = ({at.name for at in (*shares[side], *dealt.values())} for side in Side)
        if not any(line <= names for names in held for line in LINES):
            return shares


@pytest.mark.parametrize(
    ("sizes", "headline"),
    [((20, 14, 13, 13), "The winner: Red!"), ((14, 16, 14, 16), "A shared win: Green, Blue!")],
)
def test_on_a_full_board_the_most_tokens_win(rig, sizes, headline):
    table.start(rig, "on_paper")
    shares = lineless_shares(rig, sizes)
    with_tokens(rig, shares)
    table.play_to_the_tokens(rig, in_a_ring)
    if 20 in sizes:
        assert "You have only 20 tokens to play with. Tap one." in rig.words
        table.choose(rig)
    assert {headline, "The board is full, so the most tokens win."} < set(rig.words)
    pulsing = {at for at, led in watch_leds(rig) if led == WHITE}
    assert len(pulsing) == (20 if 20 in sizes else 34)
