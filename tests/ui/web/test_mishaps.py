"""What a real table does to its phones: double taps, namesakes, and changes of plan."""

import pytest

from device.games.imagym.rules.game import Step
from device.pieces.board import Side
from device.pieces.countdown import Stage
from tests import imago_table as imago
from tests import imagym_table as imagym
from tests.device.games.screenless import stroke
from tests.ui.web.scripted import Scripted


def press(phone, *names):
    for name in names:
        assert name in phone.buttons
        phone.press(name)


def start_imagym(rig, *choices):
    rig.tap("imagym", "sides-3", *choices)
    table = Scripted(rig)
    phones = [table.join(side.value, side.value) for side in list(Side)[:3]]
    press(phones[0], "go")
    return table, *phones


def draw_all(phones, x=0.5):
    for phone in phones:
        press(phone, "go")
        phone.draw(stroke(x))
        press(phone, "go")


def play_a_round(rig, phones):
    draw_all(phones)
    for phone in phones:
        press(phone, "go", "go", "go", "pass")
    while imagym.game(rig).step is not Step.SCORED:
        press(phones[0], "go")


def end_now(rig, phone):
    rig.tap("menu", "end-now", "end")
    press(phone, "go")
    assert imagym.game(rig).is_over


def test_an_album_left_open_shows_nothing_of_the_next_game(rig):
    table, *phones = start_imagym(rig)
    play_a_round(rig, phones)
    end_now(rig, phones[0])
    onlookers = [table.join("Gran"), table.open(game=imagym.lobby(rig).key)]
    press(onlookers[0], "drawings")
    press(onlookers[1], "drawing-0")
    press(phones[0], "go")
    for phone in phones:
        press(phone, "go")
        phone.draw(stroke(0.123))
    for each in onlookers:
        press(each, "go" if "go" in each.buttons else "drawing-1")
        assert ("0.123" in "".join(each.received), "<canvas" in each.html) == (False, True)


def test_a_past_games_drawings_are_sent_once_though_a_clock_runs(rig):
    table, *phones = start_imagym(rig)
    play_a_round(rig, phones)
    key = imagym.lobby(rig).key
    end_now(rig, phones[0])
    press(phones[0], "go")
    rig.tap("home")
    imago.start(rig)
    onlookers = [table.join("Gran"), table.open(game=key)]
    press(onlookers[0], "drawings")
    imago.begin_drawing(rig)
    rig.wait(5000)
    table.deliver()
    assert ["".join(each.received).count('"steps"') for each in onlookers] == [3, 3]


def test_the_last_page_of_a_game_leads_to_the_whole_evening(rig):
    _, *phones = start_imagym(rig)
    for is_second in (False, True):
        press(phones[0], *["go"] * is_second)
        play_a_round(rig, phones)
        end_now(rig, phones[0])
        assert (phones[1].html.count("<canvas"), "drawings" in phones[1].buttons) == (3, is_second)
    press(phones[1], "drawings")
    assert phones[1].html.count("<canvas") == 6


def test_a_double_tap_makes_one_new_picture_and_the_album_leafs_through_both(rig):
    rig.tap("imago")
    table = Scripted(rig)
    phones = [table.join(f"P{team}", f"{team}-1") for team in (0, 1)]
    press(phones[0], "go")
    while imago.step(rig).name != "DRAWING":
        press(drawer := phones[imago.game(rig).team], "go")
    drawer.draw(stroke())
    for after_ms in (1100, 150):
        drawer.press("new-picture", after_ms=after_ms)
    assert imago.game(rig).turn.pictures == 2
    drawer.draw(stroke(0.2))
    press(drawer, "go", "go", "drawings", "drawing-0")
    first = drawer.watches
    drawer.press("go", after_ms=300)
    assert [name.partition(":")[2] for name in (*first, *drawer.watches)] == ["1/0", "1/1"]


def test_a_word_found_for_one_drawing_is_not_the_guess_for_the_next(rig):
    table, *phones = start_imagym(rig, "answer_language")
    red, partner = phones[0], table.join("Dan")
    rig.core.phones.seating.seat(rig.core.phones.guests[-1], "imagym", "red")
    draw_all(phones)
    press(red, "search", "word-0")
    partner.press("go", "chat")
    press(red, "go")
    hands = imagym.game(rig).round.hands[1:]
    assert [hand.guesses[Side.RED] for hand in hands] == ["chat", ""]


def test_a_phone_does_not_slide_onto_the_seat_of_its_namesake(rig):
    rig.tap("imago")
    table, lobby, phones = Scripted(rig), imago.lobby(rig), rig.core.phones
    for seat in ("0-1", "1-1"):
        table.join("Sam", seat)
    red, blue = lobby.setup.teams
    lobby.change_setup(teams=(red.with_name(1, "Samuel"), blue))
    assert [phones.seating.seat_of(guest, "imago") for guest in phones.guests] == ["", "1-1"]


@pytest.mark.parametrize(
    ("away", "back"), [(["home", "imago"], ["home", "imagym"]), (["menu", "new-game"], ["resume"])]
)
def test_a_phones_clock_stands_while_the_box_has_taken_its_page_away(rig, away, back):
    _, red, *_ = start_imagym(rig, "limit_s")
    press(red, "go", "go")
    rig.tap(*away)
    rig.wait(200_000)
    rig.tap(*back)
    assert imagym.game(rig).clock_of(Side.RED).stage(rig.now) is Stage.PAUSED
    press(red, "go")
    assert "data-pad" in red.html
