"""Joining, losing and moving phones."""

import pytest

from device.games.imagym.rules.game import Step
from device.games.imagym.rules.setup import Entrant
from device.phones.party import MOST_GUESTS
from device.phones.seating import AWAY_MS
from device.pieces.board import Side
from drivers.values import WifiTask
from tests import imago_table as imago
from tests import imagym_table as imagym
from tests.device.games.screenless import stroke
from tests.ui.web.scripted import Scripted
from ui.web.messages import Drawn, Press


@pytest.fixture
def table(rig):
    rig.tap("imagym", "sides-3")
    return Scripted(rig)


@pytest.fixture
def playing(table):
    phones = [table.join(side.value, side.value) for side in list(Side)[:3]]
    phones[0].press("go")
    phones[0].press("go")
    return phones


def test_the_server_runs_only_from_a_tap_to_a_tap(rig):
    rig.tap("phones")
    assert not rig.phone_server.is_on
    rig.tap("go")
    assert rig.phone_server.is_on
    secret = rig.core.phones.party.secret
    rig.tap("phones-off", "off")
    assert not rig.phone_server.is_on
    rig.tap("go")
    assert rig.core.phones.party.secret != secret


def test_a_restart_switches_phones_off_unless_their_game_is_under_way(table):
    table.join("Zoé", "red")
    table.rig.restart()
    assert (table.rig.phone_server.is_on, table.rig.core.phones.guests) == (False, [])


def test_after_a_power_cut_a_phone_has_its_seat_and_a_resent_stroke_counts_once(table, playing):
    playing[0].draw(stroke())
    table.rig.cut_power()
    table.serve()
    again = table.open(token=playing[0].token)
    again.draw(stroke())
    assert imagym.drawing(table.rig, imagym.game(table.rig).round.hands[0]).done == (stroke(),)


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [("  ", "first"), ("x" * 17, "too long"), ("李", "cannot show"), ("a\0", "cannot show")],
)
def test_a_name_that_will_not_do_is_explained(table, typed, complaint):
    assert complaint in table.join(typed).html
    assert table.rig.core.phones.guests == []


def test_names_stay_text_and_go_into_the_set_up_and_a_pair_shares_a_side(table):
    table.join(" Zoe\u0301 ", "red")
    second, third = table.join('<i a="b">', "red", language="fr-CA"), table.join("Ben")
    assert imagym.lobby(table.rig).setup.entrant(Side.RED).names == ("Zoé", '<i a="b">')
    assert ("<i a" in second.html, "Démarrer" in second.html) == (False, True)
    assert "seat-red" not in third.buttons


def test_twelve_can_sit_down_at_imago_and_no_more(rig):
    rig.tap("imago")
    table = Scripted(rig)
    for number in range(12):
        table.join(f"P{number}", f"{number % 2}-{number // 2 + 1}")
    assert [len(team.players) for team in imago.lobby(rig).setup.teams] == [6, 6]
    assert not any(name.startswith("seat") for name in table.join("Late").buttons)
    for _ in range(MOST_GUESTS):
        last = table.join("Later")
    assert "full" in last.html


def test_in_mid_game_only_the_box_gives_a_seat_and_it_can_take_one_over(table, playing):
    rig, late = table.rig, table.join("Late")
    playing[0].close()
    word = imagym.word(rig, Side.RED).en
    rig.tap("menu", "new-game")
    late.press("seat-red")
    rig.tap("resume")
    assert word not in late.html
    rig.tap("menu", "phones", "guest-3", "move", "seat-red")
    assert word in late.html
    rig.tap("guest-3", "unseat")
    assert word not in late.html
    assert "Pass the box to red" in rig.words


def test_a_seat_whose_phone_has_gone_falls_to_the_box_and_goes_back_with_it(table, playing):
    playing[1].close()
    table.rig.wait(AWAY_MS - 1000)
    assert "Waiting for red, green, yellow" in table.rig.words
    table.rig.wait(1000)
    assert "Pass the box to green" in table.rig.words
    table.open(token=playing[1].token)
    assert imagym.at_box(table.rig) is None


def test_several_hands_take_one_step_and_done_can_be_taken_back(table, playing):
    rig = table.rig
    for phone in playing:
        phone.press(*["go"] * (not phone.pad) or ["nothing"])
        phone.draw(stroke())
        phone.press("go")
    playing[0].press("back")
    playing[0].press("reopen")
    assert imagym.game(rig).awaited == [Side.RED]
    for phone, names in zip(playing, (["go"], [], []), strict=True):
        for name in (*names, "go", "go", "go", "pass"):
            phone.press(name)
    assert imagym.game(rig).step is Step.LOCKED
    moment = playing[1].page.moment
    playing[0].press("go")
    playing[2].press("go", after_ms=300)
    rig.wait(5000)
    playing[1].say(Press("go", moment))
    assert imagym.game(rig).round.shown == 1


def test_a_past_game_shows_only_once_the_gallery_has_offered_it(rig):
    imago.start(rig)
    imago.play_turn(rig, 9000, [(0.2, 0.2), (0.8, 0.8)])
    key, term = imago.lobby(rig).key, imago.game(rig).played[0].term.text
    rig.restart("gallery")
    table = Scripted(rig)
    phone = table.open(game=key)
    assert term not in phone.html
    rig.tap("game-0", "share")
    assert term in phone.html


def test_the_hotspot_outlasts_a_power_cut_in_a_game_and_ends_with_the_phones(table, playing):
    rig = table.rig
    assert rig.wifi.requests == []
    rig.core.phones.make_hotspot()
    asked = rig.wifi.requests
    rig.cut_power()
    assert rig.wifi.requests == asked
    rig.core.phones.switch_off()
    assert rig.wifi.requests[-1].task is WifiTask.END_HOTSPOT


def test_a_phone_follows_its_player_to_the_other_team_and_leaves_no_ghost(rig):
    rig.tap("imago")
    table, lobby, phones = Scripted(rig), imago.lobby(rig), rig.core.phones
    eve = table.join("Eve", "1-3")
    eve.press("seat-0-3")
    assert [len(team.players) for team in lobby.setup.teams] == [3, 2]
    table.join("Fay", "1-3")
    red, blue = lobby.setup.teams
    lobby.change_setup(teams=(red.without(3).joined("Fay"), blue.without(3).joined("Eve")))
    assert [phones.seating.seat_of(guest, "imago") for guest in phones.guests] == ["1-3", "0-3"]


def test_a_name_leaves_with_its_phone_and_a_typed_partner_stays(table):
    lobby = imagym.lobby(table.rig)
    lobby.change_setup(
        entrants=lobby.setup.with_entrant(Entrant(Side.RED, names=("Ann", "Tim"))).entrants
    )
    table.join("ann", "red")
    table.join("Bob", "green")
    table.join("Dan", "green").press("seat-yellow")
    table.rig.core.phones.remove(table.rig.core.phones.guests[2])
    assert [each.names for each in lobby.setup.entrants[:3]] == [("Ann", "Tim"), ("Bob",), ("",)]


def test_after_the_start_nobody_sits_down_beside_another_phone(table):
    table.join("Ann", "red").press("go")
    assert [name for name in table.join("Spy").buttons if "seat" in name] == [
        "seat-green",
        "seat-yellow",
    ]


@pytest.mark.parametrize("mishap", ["power cut", "away"])
def test_ink_from_a_phone_that_could_not_know_of_the_pause_is_kept(table, mishap):
    rig = table.rig
    rig.tap("limit_s")
    phone = table.join("Ann", "red")
    for _ in range(3):
        phone.press("go")
    pad = phone.pad
    rig.cut_power() if mishap == "power cut" else phone.close()
    rig.wait(AWAY_MS + 5000)
    table.serve()
    table.open(token=phone.token).say(Drawn(1, pad, stroke(), 1000))
    assert imagym.drawing(rig, imagym.game(rig).round.hands[0]).done == (stroke(),)


def test_a_guess_is_wiped_neither_by_a_partner_nor_by_the_box(table, playing):
    rig, partner = table.rig, table.join("Dan")
    for phone in playing:
        phone.press(*["go"] * (not phone.pad) or ["nothing"])
        phone.draw(stroke())
        phone.press("go")
    playing[0].close()
    rig.wait(AWAY_MS)
    imagym.go(rig)
    assert rig.app.page.is_private
    red = table.open(token=playing[0].token)
    assert not rig.app.page.is_private
    rig.core.phones.seating.seat(rig.core.phones.guests[-1], "imagym", "red")
    red.press("typing", "cat")
    assert 'value="cat"' in partner.html
    red.press("go", "cat")
    partner.press("go")
    assert imagym.game(rig).round.hand(Side.GREEN).guesses[Side.RED] == "cat"


def test_the_box_follows_phones_from_home_and_a_double_tap_starts_no_clock(rig):
    rig.tap("imago", "home")
    table = Scripted(rig)
    phones = [table.join(f"P{team}", f"{team}-1") for team in (0, 1)]
    phones[0].press("go")
    assert rig.app.navigation.name == "imago"
    while not imago.game(rig).has_term:
        phones[imago.game(rig).team].press("go")
    for after_ms in (1100, 150):
        phones[imago.game(rig).team].press("go", after_ms=after_ms)
    assert imago.step(rig).name == "COVERED"


def test_phone_box_and_paper_play_one_round_and_a_phone_searches_by_square(table):
    rig, phone = table.rig, table.join("Ann", "red")
    for _ in range(2):
        phone.press("go")
    phone.draw(stroke())
    phone.press("go")
    imagym.peek(rig)
    rig.tap("on-paper")
    imagym.deal(rig)
    assert ("On paper" in phone.html, rig.words.count("On paper")) == (True, 1)
    word = imagym.word(rig, Side.GREEN)
    for name in ("search", "mode", word.square.name, f"word-{word.level - 1}"):
        phone.press(name)
    assert f'value="{word.en}"' in phone.html


def test_after_a_power_cut_phones_follow_the_game_that_they_were_playing(rig):
    rig.tap("imago")
    phone = Scripted(rig).join("Zoé", "0-1")
    phone.press("go")
    rig.tap("home", "imagym")
    for name in ("seat-red", "go"):
        phone.press(name)
    rig.tap("home")
    rig.cut_power()
    assert rig.core.table.latest == "imagym"
