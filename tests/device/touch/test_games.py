"""Hands and cheap panels on the pages of the games."""

from random import Random

import pytest

from device.games.imago.rules.game import Step
from drivers.values import Button, Tool
from tests import imago_table, imagym_table
from tests.device.touch.panel import Track, eased, frames_in, play, trembling, wild


@pytest.fixture
def chance():
    return Random(7)


@pytest.fixture
def presses(rig):
    names = []
    rig.app.touching.on_press = names.append
    return names


def middle(rig, name):
    return complex(*rig.target(name).center)


def still(chance, place, start_ms, length_ms, deviation=0.6):
    places = trembling(chance, [place] * frames_in(length_ms), deviation)
    return Track(frames_in(start_ms), places)


def stroke_with_heel_on(rig, chance, name, late_ms, length_ms=600):
    """The heel lands that long after the tip, and leaves just after it."""
    heel, side = middle(rig, name), -1 if rig.core.preferences.is_left_handed else 1
    start = complex(heel.real - 190 * side, max(heel.imag - 90, 30))
    tip = Track(frames_in(300), trembling(chance, eased(start, start - 60 * side, 36)))
    tip = tip._replace(places=tip.places[: frames_in(length_ms)])
    play(rig, tip, still(chance, heel, 300 + late_ms, length_ms - late_ms + 35, 1.5))


def watch_for(rig, secret):
    def check():
        assert not any(secret in words for words in rig.words)

    rig.after_step = check


def begin_imago(rig):
    imago_table.start(rig)
    imago_table.begin_drawing(rig)
    rig.wait(1000)


def begin_imagym(rig):
    imagym_table.start(rig)
    imagym_table.peek(rig)
    imagym_table.go(rig)
    rig.wait(1000)
    return imagym_table.word(rig, imagym_table.at_box(rig)).spelt("en")


def begin_guessing(rig):
    imagym_table.start(rig)
    imagym_table.deal(rig, [[(0.2, 0.2), (0.3, 0.3)]])
    imagym_table.go(rig)
    rig.wait(1000)
    return rig.app.page.keyboard


@pytest.mark.parametrize("is_left_handed", [False, True])
def test_the_drawing_hand_presses_nothing_in_imago(rig, chance, presses, is_left_handed):
    rig.core.prefer(is_left_handed=is_left_handed)
    begin_imago(rig)
    watch_for(rig, imago_table.term(rig))
    presses.clear()
    for name in ("go", "foul", "peek", "back"):
        for late_ms, length_ms in ((-255, 600), (0, 600), (120, 200), (255, 600), (255, 400)):
            stroke_with_heel_on(rig, chance, name, late_ms, length_ms)
    assert (presses, imago_table.step(rig)) == ([], Step.DRAWING)
    assert len(rig.app.page.pad.history.done) == 20


def test_the_drawing_hand_presses_nothing_in_imagym(rig, chance, presses):
    watch_for(rig, begin_imagym(rig))
    presses.clear()
    for name in ("go", "secret", "clear", "undo", "back"):
        for late_ms in (-255, 0, 120, 255):
            stroke_with_heel_on(rig, chance, name, late_ms)
    assert (presses, len(rig.app.page.pad.history.done)) == ([], 20)


def test_a_heel_that_settles_twice_on_the_eye_shows_nothing(rig, chance):
    begin_imago(rig)
    watch_for(rig, imago_table.term(rig))
    eye = middle(rig, "peek")
    play(rig, still(chance, eye, 0, 200), still(chance, eye, 900, 2000))
    assert any("look away" in words for words in rig.words)


@pytest.mark.parametrize("start", [150 + 100j, 500 + 330j])
def test_someone_elses_tap_stops_the_clock_in_mid_stroke(rig, chance, start):
    begin_imago(rig)
    tip = Track(0, trembling(chance, eased(start, start + 90 + 40j, 90)))
    play(rig, tip, still(chance, middle(rig, "go"), 700, 120))
    assert (imago_table.step(rig), len(rig.app.page.pad.history.done)) == (Step.ENDED, 1)


def test_someone_elses_tap_stops_the_clock_during_hatching(rig, chance):
    begin_imago(rig)
    lines = [eased(450 + 250j + 12 * n, 480 + 320j + 12 * n, 18) for n in range(4)]
    tips = [Track(24 * n, line) for n, line in enumerate(lines)]
    play(rig, *tips, still(chance, middle(rig, "go"), 850, 100))
    assert imago_table.step(rig) is Step.ENDED


def test_another_part_of_a_resting_hand_presses_nothing(rig, chance, presses):
    begin_imago(rig)
    presses.clear()
    go, foul = middle(rig, "go"), middle(rig, "foul")
    play(rig, still(chance, go - 110, 0, 8000), still(chance, go, 6000, 400))
    play(rig, still(chance, go - 20j, 0, 4000), still(chance, foul + 20j, 3000, 300))
    assert presses == []


def test_the_heel_of_the_typing_hand_types_nothing(rig, chance):
    keyboard = begin_guessing(rig)
    for key in "wet":
        tip = middle(rig, f"key-{key}")
        play(rig, still(chance, tip + 130 + 110j, 0, 330), still(chance, tip, 100, 100))
    assert keyboard.text == "wet"


def test_a_hand_that_rests_on_no_idea_files_no_letter_away(rig, chance):
    keyboard = begin_guessing(rig)
    keys = [still(chance, middle(rig, f"key-{k}"), 600 + 400 * n, 90) for n, k in enumerate("owl")]
    play(rig, still(chance, middle(rig, "go"), 0, 2200, 1.5), *keys)
    for key in "ing":  # and one that comes down with each key
        tap = still(chance, middle(rig, f"key-{key}"), 100, 120)
        play(rig, tap, still(chance, middle(rig, "go"), 150, 130, 1.5))
        rig.wait(300)
    assert (rig.app.page.keyboard, keyboard.text) == (keyboard, "owling")


def test_two_thumbs_lose_no_letter_and_keep_their_order(rig, chance):
    keyboard, word = begin_guessing(rig), "ambulancepillow"
    taps = [
        still(chance, middle(rig, f"key-{key}"), 130 * n, 60 if key == "l" else (200, 60)[n % 2])
        for n, key in enumerate(word)
    ]
    play(rig, *taps)
    assert keyboard.text == word


def test_dropouts_and_wild_ends_type_each_letter_once(rig, chance):
    keyboard = begin_guessing(rig)
    for key, fault in zip("catcat", (2, 1, 3, 0, -1, 2), strict=True):
        places = still(chance, middle(rig, f"key-{key}"), 0, 100).places
        places[fault] = None if fault > 0 else wild(chance, places[0])
        play(rig, Track(0, places))
    assert keyboard.text == "catcat"


def test_a_dropout_toggles_a_token_once(make_rig, chance):
    rig = make_rig(screen="board")
    place = complex(*next(t.rect.center for t in rig.app.view.targets if t.name == "D4"))
    play(rig, Track(0, [place, place, None, place, place]))
    assert len(rig.core.tokens.history.done) == 1


def test_a_long_press_counts_where_no_hand_rests(rig, chance):
    play(rig, still(chance, middle(rig, "sketch"), 0, 2500))
    assert rig.app.navigation.name == "sketch"


@pytest.mark.parametrize("how", ["button", "hand"])
def test_a_secret_that_stays_held_closes_by_itself(rig, how):
    imago_table.start(rig)
    rig.press(Button.ROLL, then=700)
    if how == "button":
        rig.push(Button.PEEK, True)
    else:
        hand = rig.land(*rig.target("secret").center)
    rig.wait(9000)
    assert imago_table.term(rig) in rig.words
    rig.wait(1200)
    if how == "hand":
        hand.move(*rig.target("secret").move(3, 0).center)
    assert imago_table.term(rig) not in rig.words


@pytest.mark.parametrize("what", ["hovering pen", "resting hand", "drawing"])
def test_only_real_use_keeps_a_private_page_open(rig, chance, what):
    begin_imagym(rig)
    page = rig.app.page
    if what == "resting hand":
        play(rig, still(chance, complex(*rig.page.center), 0, 46_000, 1.5))
    for _ in range(46 * (what != "resting hand")):
        if what == "drawing":
            rig.draw((0.5, 0.5), (0.52, 0.5), tool=Tool.PEN)
        else:
            rig.hover()
        rig.wait(1000)
    assert (rig.app.page is page) == (what == "drawing")
