"""From Home to "Same again", with nothing but touches and button edges."""

from random import Random

import pytest

from device import cues
from device.games.imago.rules.game import Step
from device.lights.scene import AMBER, BLUE, GREEN, RED, WHITE
from device.lights.timer import MISS
from drivers.values import Button
from tests import imago_table as table
from tests.gallery.doodles import HOUSE
from ui.box.toolkit.theme import INK

TEAMS = (("Red", RED), ("Blue", BLUE))
# Written out apart from the product: clockwise from the top left, then inward.
TRACK = [
    "A1",
    "B1",
    "C1",
    "D1",
    "E1",
    "F1",
    "G1",
    "H1",
    "H2",
    "H3",
    "H4",
    "H5",
    "H6",
    "H7",
    "H8",
    "G8",
    "F8",
    "E8",
    "D8",
    "C8",
    "B8",
    "A8",
    "A7",
    "A6",
    "A5",
    "A4",
    "A3",
    "A2",
    "B2",
    "C3",
]
CROSS = ({"D4", "E5"}, {"E4", "D5"})


def heard(rig):
    tunes = [tune for _, tune in rig.sounds]
    rig.sounds.clear()
    return tunes


def squares_of(rig, colour):
    """Over two beats, since pieces on one space take turns."""
    found = set()
    for _ in range(2):
        found |= {name for name, led in rig.lit.items() if led == colour}
        rig.wait(800)
    return found


def five_presses(rig, after_ms, *, on_paper):
    """Return the term. On a star, one more passes over the choice."""
    table.roll(rig)
    assert list(rig.lit.values()) == [WHITE] * 4 * table.game(rig).turn.face
    with rig.hold(Button.PEEK):
        term = table.term(rig)
        assert term in rig.words
    assert term not in rig.words
    rig.press(Button.GO, then=0)
    started = rig.now
    assert (heard(rig), list(rig.lit.values())) == (
        [cues.ROLL, cues.START],
        [GREEN] * 32 + [AMBER] * 32,
    )
    assert (rig.app.page.pad is None) == on_paper
    if not on_paper:
        rig.draw(*HOUSE[1])
        assert rig.colour_at(0.5, 0.15) == INK
    rig.wait(started + (after_ms or 60_001) - rig.now)
    if after_ms:
        rig.press(Button.GO, then=0)
        assert set(rig.lit.values()) == {GREEN if after_ms <= 30_000 else AMBER}
        assert heard(rig) == [cues.HALF_MINUTE] * (after_ms >= 30_000) + [cues.GUESSED]
    else:
        assert rig.matrix.frame == MISS
        assert heard(rig) == [cues.HALF_MINUTE, *[cues.TICK] * 5, cues.HORN]
    rig.wait(table.SETTLED_MS)
    assert term not in rig.words
    rig.press(Button.GO, then=4000)
    assert term in rig.words
    assert len(rig.app.view.inkings) == (not on_paper)
    return term


@pytest.mark.parametrize("on_paper", [False, True], ids=["screen", "paper"])
@pytest.mark.parametrize("size", [2, 6], ids=["4 players", "12 players"])
def test_a_whole_game(make_rig, size, on_paper):
    rig = make_rig(size=(480, 800) if on_paper == (size == 6) else (800, 480), seed=size)
    multiplier, luck = 1 + on_paper, Random(size)
    table.start(rig, *["more-0", "more-1"] * (size - 2), *["surface", "speed"] * on_paper)
    team = int("Team Blue begins!" in rig.words)
    positions, has_event, terms, turns = [0, 0], [False, False], [], [0, 0]
    heard(rig)
    while True:
        name, colour = TEAMS[team]
        if terms:
            assert f"Next, {name} player {turns[team] % size + 1} draws" in rig.words
        after_ms = luck.choice([None, 8000, 30_000, 30_001, 50_000])
        terms.append(five_presses(rig, after_ms, on_paper=on_paper))
        if after_ms and positions[team] == 30:
            break
        spaces = (2 if after_ms <= 30_000 else 1) if after_ms else 0
        moved = min(spaces * multiplier * (1 + has_event[team]), 30 - positions[team])
        positions[team] += moved
        has_event[team] = bool(moved) and positions[team] in (4, 9, 14, 21, 26)
        blips = [
            note for tune in heard(rig) for note in tune if note.hertz and note.length_ms == 30
        ]
        assert len(blips) == moved
        place = CROSS[team] if positions[team] == 30 else {TRACK[positions[team]]}
        assert squares_of(rig, colour) == place
        turns[team] += 1
        team = 1 - team

    assert f"Team {name} wins!" in rig.words
    assert heard(rig) == [cues.FANFARE]
    assert set(rig.lit.values()) == {colour, AMBER}
    assert len(set(terms)) == len(terms)
    rig.press(Button.GO, then=table.SETTLED_MS)
    listed = set()
    for _ in terms:
        listed |= {words.rstrip("…") for words in rig.words}
        rig.press(Button.PEEK, then=150)
    assert all(term in listed or term[:32].rstrip() in listed for term in terms)

    setup = table.game(rig).setup
    rig.press(Button.GO)
    assert (table.step(rig), table.game(rig).setup) == (Step.OPENING, setup)


def test_the_buttons_alone_reach_a_game_and_play_a_turn(rig):
    for button in (Button.PEEK, Button.GO, Button.GO):
        rig.press(button)
    table.roll_for_first(rig)
    for button in (Button.GO, Button.PEEK, Button.PEEK, Button.PEEK, Button.PEEK):
        rig.press(button, then=700)
    third_column = {term.text for term in table.game(rig).turn.card[2]}
    assert third_column < set(rig.words)
    for button in (Button.GO, Button.PEEK, Button.GO):
        rig.press(button, then=700)
    table.end_turn(rig, 9000)
    assert len(third_column & set(rig.words)) == 1


def test_the_piece_walks_one_space_at_a_time_and_the_score_is_explained(rig):
    table.start(rig)
    colour = TEAMS[table.game(rig).team][1]
    for after_ms in (9000, 40_000, 9000, None):
        table.play_turn(rig, after_ms)
    assert "A star! Pick your term, and move twice as far." in rig.words
    table.begin_drawing(rig)
    assert "worth +4" in rig.words
    rig.wait(5000)
    rig.press(Button.GO, then=table.SETTLED_MS)
    rig.press(Button.GO, then=0)
    assert "fast 2 × star 2 = 4" in rig.words
    path = []
    for _ in range(6):
        path += [name for name, led in rig.lit.items() if led == colour]
        rig.wait(260)
    assert path == ["E1", "F1", "G1", "H1", "H2", "H2"]


def test_no_term_comes_again_in_later_games_and_after_power_cuts(rig):
    shown = []
    rig.tap("imago", "go")
    for _ in range(3):
        table.roll_for_first(rig)
        for _ in range(3):
            table.begin_drawing(rig)
            shown += [term.text for column in table.game(rig).turn.card for term in column]
            table.end_turn(rig, 5000)
        rig.cut_power()
        rig.tap("menu", "new-game", "go", "anew")
    assert len(set(shown)) == 9 * 24
