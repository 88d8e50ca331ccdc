"""Nobody learns a word, a square or a guess before the reveal."""

import pytest

from device.games.imagym.rules.game import Step
from device.pieces.board import Side
from drivers.values import Button
from tests import imagym_table as table
from tests.gallery.doodles import FISH, HOUSE
from tests.watching import Onlooker


def peek(rig, onlooker):
    table.take_the_box(rig)
    with onlooker.looking_away(), rig.hold(Button.PEEK):
        rig.wait(1000)


def round_on_the_box(rig, onlooker):
    """Only the peeks are looked away from: no other page depends on a word."""
    peek(rig, onlooker)
    rig.tap("redeal", "new-word")
    for _ in range(3):
        peek(rig, onlooker)
        table.go(rig)
        rig.draw(*HOUSE[0])
        peek(rig, onlooker)
        table.go(rig)
    rig.cut_power()
    for _ in range(3):
        table.go(rig)
        rig.type("ca")
        rig.tap("search", "letter-b", "mode", "C4", "word-0")
        table.go(rig, 3)


def round_on_paper(rig, onlooker):
    for _ in range(3):
        peek(rig, onlooker)
        table.go(rig)
    table.go(rig)
    rig.tap("peek-green")
    peek(rig, onlooker)
    table.go(rig)
    rig.wait(61_000)
    table.go(rig)
    rig.tap("search", "mode", "A1")
    table.go(rig, 2)


@pytest.mark.parametrize(
    ("play", "choices"),
    [
        (round_on_the_box, ["limit_s"]),
        (round_on_the_box, ["answer_language"]),
        (round_on_paper, ["limit_s", "on_paper"]),
    ],
)
def test_different_deals_look_and_sound_the_same_until_the_reveal(make_rig, play, choices):
    boxes = [make_rig(seed=seed) for seed in (1, 2)]
    onlookers = [Onlooker(rig) for rig in boxes]
    for rig, onlooker in zip(boxes, onlookers, strict=True):
        table.start(rig, "sides-3", *choices)
        play(rig, onlooker)
        assert table.game(rig).step is Step.LOCKED
    assert onlookers[0].noticed == onlookers[1].noticed
    assert onlookers[0].missed != onlookers[1].missed
    for rig in boxes:
        table.go(rig)
    assert onlookers[0].noticed != onlookers[1].noticed


def test_right_and_wrong_guesses_look_and_sound_the_same_from_outside(make_rig):
    noticed = []
    for slot in range(2):
        rig = make_rig()
        table.start(rig, "sides-3")
        table.deal(rig)
        square = table.word(rig, Side.GREEN).square
        onlooker = Onlooker(rig)
        with onlooker.looking_away():
            table.go(rig)
            rig.tap("search", "mode", square.name)
            rig.tap(f"word-{(table.word(rig, Side.GREEN).level - 1 + slot) % 4}")
            table.go(rig, 3)
        table.guess(rig, table.nobody)
        noticed.append(onlooker.noticed[:])
        table.go(rig, 2)
        assert table.game(rig).round.hand(Side.GREEN).guessed_by == [Side.RED] * (slot == 0)
    assert noticed[0] == noticed[1]


def quiet_visit(rig):
    table.go(rig, 3)
    table.lock(rig)


def busy_visit(rig):
    rig.tap("face")
    table.go(rig)
    rig.tap("more-keys", "shift")
    rig.type("12")
    rig.tap("search", "letter-s", "later", "word-3")
    table.go(rig)
    rig.tap("search", "mode", "H8", "back")
    rig.type("do")
    table.go(rig, 2)


def test_a_side_finds_nothing_of_what_the_side_before_it_typed_or_searched(make_rig):
    seen = []
    for visit in (quiet_visit, busy_visit):
        rig = make_rig()
        table.start(rig, "sides-3")
        table.deal(rig)
        visit(rig)
        assert table.at_box(rig) is Side.GREEN
        rig.wait(1000)
        pictures = [rig.pixels]
        for name in ("go", "search", "mode", "back", "go", "go"):
            rig.tap(name, then=1000)
            pictures.append(rig.pixels)
        seen.append(pictures)
    assert seen[0] == seen[1]


def test_a_side_finds_a_blank_page_and_a_black_pen(rig):
    table.start(rig)
    table.peek(rig)
    table.go(rig)
    first = rig.page_pixels()
    rig.tap("red", "width")
    rig.draw(*FISH[0])
    with rig.hold(Button.PEEK):
        table.go(rig)
        assert table.word(rig, Side.GREEN).en not in rig.words
    table.peek(rig)
    table.go(rig)
    pad = rig.app.page.pad
    assert (rig.page_pixels(), pad.ink.value, pad.size, rig.can_tap("undo")) == (
        first,
        "black",
        1,
        False,
    )


def test_private_pages_cover_themselves_and_keep_what_was_done(rig):
    table.start(rig, "sides-3")
    table.peek(rig)
    table.go(rig)
    for stroke in FISH[:2]:
        rig.wait(40_000)
        rig.draw(*stroke)
    rig.wait(45_000)
    assert rig.app.view.inkings == []
    table.take_the_box(rig)
    assert "Draw some more" in rig.words
    table.deal(rig)
    table.go(rig)
    rig.type("zeb")
    rig.tap("search", then=45_000)
    assert ("Pass the box to Red" in rig.words, any("zeb" in w for w in rig.words)) == (True, False)
    table.go(rig)
    assert "zeb|" in rig.words


def test_the_search_is_narrowed_by_the_drawers_age_and_the_tokens_alone(rig):
    table.start(rig, "sides-3", "age-yellow")
    table.play_to_the_tokens(rig, table.everyone)
    table.choose(rig)
    table.go(rig)
    table.deal(rig)
    table.go(rig)  # Green guesses first, at Red's drawing and then Yellow's
    occupied, lexicon = table.game(rig).board.owners(), table.host(rig).lexicon
    for age in ("7-9", "10+"):
        rig.tap("search", then=0)
        listed = set()
        for letter in [t.name for t in rig.app.view.targets if t.name.startswith("letter-")]:
            rig.tap(letter)
            for _ in range(4):
                listed |= set(rig.words)
                rig.press(Button.PEEK, then=150)
        wanted = {
            w.en for w in lexicon.board.words if w.age.value == age and w.square not in occupied
        }
        assert listed & {word.en for word in lexicon.board.words} == wanted
        table.go(rig, 2)


@pytest.mark.parametrize(
    ("taps", "own", "board"), [(0, True, True), (1, False, False), (2, True, False)]
)
def test_across_languages_no_word_is_completed_and_the_glossary_is_an_option(rig, taps, own, board):
    table.start(rig, "answer_language", *["glossary"] * taps)
    table.take_the_box(rig)
    with rig.hold(Button.PEEK):
        assert (
            any(table.word(rig, Side.RED).fr in words for words in rig.words[1:] if "=" in words)
            == own
        )
    table.deal(rig)
    table.go(rig)
    rig.type("ele")
    assert not rig.can_tap("suggestion-0")
    rig.tap("search", "letter-e")
    assert ("l’éléphant" in rig.words) == board
    rig.tap(rig.target_showing("elephant"))
    assert "ele|" in rig.words


def test_neither_a_last_stroke_nor_a_double_peek_uncovers_the_next_sides_word(rig):
    table.start(rig)
    table.peek(rig)
    table.go(rig)
    rig.draw(*FISH[0])
    middle = rig.page.center
    table.go(rig)
    rig.wait(1000)
    rig.land(*middle).lift()
    rig.press(Button.PEEK, then=200)
    rig.press(Button.PEEK)
    assert not table.game(rig).round.hand(Side.GREEN).is_peeked


def test_a_second_look_during_anothers_visit_ends_where_it_began(rig):
    table.start(rig)
    table.peek(rig)
    table.go(rig)
    rig.draw((0.2, 0.2), (0.8, 0.7))
    table.go(rig)
    rig.tap("menu", "peek", "red")
    table.go(rig)
    assert (rig.app.page.is_private, "Pass the box to Green" in rig.words) == (False, True)
