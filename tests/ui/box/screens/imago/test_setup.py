import pytest

from device.games.imago.rules.game import Step
from device.games.imago.rules.setup import Setup
from device.storage.archive import all_games
from device.words.builtin import imago_deck
from device.words.installed_packs import InstalledPacks
from device.words.packs import Deck, Term
from drivers.values import Button
from tests import imago_table as table


def card(rig):
    return {term.text: term.area for column in table.game(rig).turn.card for term in column}


def test_go_alone_starts_the_printed_game(rig):
    rig.tap("imago")
    rig.press(Button.GO)
    assert (table.step(rig), table.game(rig).setup) == (Step.OPENING, Setup(packs=("Our words",)))


def test_choices_are_kept_and_reach_the_game(rig):
    rig.tap("imago", "limit", "speed", "deck", "fr", "go", "team-0", "team-1")
    rig.type("Œufs brouillés")
    rig.tap("go", "go")
    assert "about 40 minutes" in rig.words
    rig.cut_power()
    rig.press(Button.GO)
    table.roll_for_first(rig)
    table.begin_drawing(rig)
    assert {"90", "worth +4"} < set(rig.words)
    assert table.game(rig).setup.teams[1].name == "Œufs brouillés"
    assert card(rig).keys() < {term.text for term in imago_deck("fr").terms}


def test_there_are_four_to_twelve_players(rig):
    rig.tap("imago")
    assert not rig.can_tap("fewer-0")
    rig.tap(*["more-0", "more-1"] * 4)
    assert (rig.can_tap("more-0"), rig.can_tap("more-1")) == (False, False)


def test_a_name_is_capitalised_tidied_and_kept_within_its_limit(rig):
    rig.tap("imago", "team-0", "player-0-1")
    rig.tap(
        *(f"key-{key}" for key in " é-x"),
        "rub-out",
        *(f"key-{key}" for key in "a  bcdefghijklmnop"),
    )
    assert "full" in rig.words
    rig.tap("go")
    assert "Red player 2" in rig.words
    rig.tap("go")
    assert "É-A Bcdefghijklm" in rig.words


def test_a_typed_term_is_hidden_dealt_and_seen_by_the_command_line(rig):
    rig.tap("words")
    for text in ("Mamie's 2 chats", "mamie's 2 CHATS"):
        rig.type(text)
        rig.tap("go")
        assert not any("chats" in words.lower() for words in rig.words)
    assert "You have that one already. Another?" in rig.words
    rig.tap("go")
    table.start(rig)
    rig.tap("go")
    assert card(rig)["Mamie's 2 chats"] == "Our words"
    rig.restart()
    assert InstalledPacks(rig.folder).own() == {"Our words": Deck((Term("Mamie's 2 chats"),))}


def test_a_deleted_term_can_be_put_back(rig):
    rig.tap("words")
    rig.type("owl")
    rig.tap("go", "list", "typed", "term-0")
    assert rig.core.own_words.typed == ()
    rig.tap("term-0")
    rig.restart("words")
    assert rig.core.own_words.typed == ("owl",)


def test_a_term_is_retired_after_its_reveal_and_put_back_from_the_list(rig):
    table.start(rig)
    table.play_turn(rig, 5000)
    rig.tap("menu", "retire")
    term = table.game(rig).played[-1].term.text
    rig.restart("words")
    rig.tap("list", "retired")
    assert (term in rig.words, rig.core.own_words.is_retired(term)) == (True, True)
    rig.tap("term-0")
    assert not rig.core.own_words.is_retired(term)


def test_a_pack_added_while_the_box_runs_is_offered_and_one_removed_does_no_harm(rig):
    InstalledPacks(rig.folder).add("Birds", Deck(tuple(Term(f"bird {n}") for n in range(24))))
    table.start(rig, "deck", "pack-Birds", "alone", "go")
    played = set()
    for _ in range(8):
        table.begin_drawing(rig)
        assert set(card(rig).values()) == {"Birds"}
        played.add(table.term(rig))
        table.end_turn(rig, None)
    assert len(played) == 8
    InstalledPacks(rig.folder).remove("Birds")
    rig.restart()
    table.begin_drawing(rig)
    assert "Birds" not in card(rig).values()


def test_a_pack_that_is_all_played_can_be_dealt_again(rig):
    InstalledPacks(rig.folder).add("One", Deck((Term("the only one"),)))
    table.start(rig, "deck", "pack-One", "go")
    table.host(rig).dealers.dealer(table.game(rig).setup).mark_played("the only one")
    rig.tap("menu", "new-game", "deck", "again-One", "go", "resume", "go")
    assert "the only one" in card(rig)


def test_no_order_of_taps_makes_more_than_twelve_players(rig):
    rig.tap("imago", *["more-0"] * 4, *["more-1"] * 3)
    fingers = [rig.land(*rig.target(name).center) for name in ("more-0", "more-1")]
    for finger in fingers:
        finger.lift()
    assert [len(team.players) for team in table.lobby(rig).setup.teams] == [7, 5]
    rig.tap(*["fewer-0"] * 5, "go", "menu", "new-game", *["more-0"] * 5, "resume")
    rig.tap("menu", "players", "join-1", "go")
    assert [len(team.players) for team in table.lobby(rig).setup.teams] == [2, 6]


def test_a_pack_played_alone_repeats_nothing_until_it_is_nearly_used_up(rig):
    InstalledPacks(rig.folder).add("Birds", Deck(tuple(Term(f"bird {n}") for n in range(30))))
    table.start(rig, "deck", "pack-Birds", "alone", "go")
    for turn in range(25):
        table.play_turn(rig, None)
        if turn == 10:
            rig.cut_power()
    assert len({turn.term for turn in table.game(rig).played}) == 25


def test_a_pack_from_the_command_line_shows_after_a_term_was_typed(rig):
    rig.tap("words")
    rig.type("owl")
    rig.tap("go", "back")
    InstalledPacks(rig.folder).add("Birds", Deck((Term("heron"),)))
    rig.tap("imago", "deck")
    assert rig.can_tap("pack-Birds")


def test_the_rules_can_be_read_back_and_forth_in_mid_game_and_change_nothing(rig):
    table.start(rig)
    before = table.game(rig)
    rig.tap("menu", "rules", "go", "go", "back")
    assert "How to play, 2 of 5" in rig.words
    rig.tap(*["go"] * 4)
    assert (table.game(rig), rig.can_tap("menu")) == (before, True)


def test_a_false_start_is_undone_with_back_and_leaves_nothing_behind(rig):
    rig.tap("imago", "go")
    rig.press(Button.BACK)
    rig.tap("speed", "go")
    assert (table.step(rig), table.game(rig).setup.multiplier) == (Step.OPENING, 2)
    rig.restart("gallery")
    assert (len(all_games(rig.store)), rig.can_tap("game-0")) == (1, False)


@pytest.mark.parametrize("flips", [0, 1])
def test_a_roll_on_the_open_card_gives_a_term_that_was_showing(rig, flips):
    table.start(rig)
    for _ in range(6):
        table.play_turn(rig, None)
        rig.tap("card", "secret", *["flip"] * flips, then=700)
        read = rig.words
        rig.press(Button.ROLL)
        assert table.term(rig) in read


def test_the_typed_pack_has_a_french_name(rig):
    rig.core.own_words.add("hibou")
    rig.core.prefer(language="fr")
    rig.tap("imago", "deck")
    assert ("Nos mots" in rig.words, "Our words" in rig.words) == (True, False)
