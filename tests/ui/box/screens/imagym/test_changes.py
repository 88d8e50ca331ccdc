"""The middle way, changing a game under way, and the box beside sides that sit elsewhere."""

from device.games.imagym import intents
from device.games.imagym.rules.game import Step
from device.games.imagym.rules.setup import Way
from device.games.intents import Peek
from device.games.lobby import Place
from device.pieces.board import Side
from device.words.packs import Age
from drivers.values import Button
from tests import imagym_table as table


def only_red(guesser, drawer):
    return guesser is Side.RED


def test_the_middle_way_passes_the_box_once_and_shows_every_drawing_to_guess_at(rig):
    rig.tap("imagym")
    assert {"about 14 min a round", "about 9 min a round", "about 5 min a round"} < set(rig.words)
    rig.tap("guess_on_paper")
    table.go(rig)
    table.deal(rig)
    assert ("Everyone, guess!" in rig.words, len(rig.app.view.inkings)) == (True, 4)
    table.go(rig)
    rig.tap("back", "search", "back")
    assert table.game(rig).step is Step.GUESSING
    table.go(rig)
    table.reveal(rig, only_red)
    assert len(table.game(rig).board.squares_of(Side.RED)) == 3


def test_a_side_leaves_and_the_way_changes_with_the_score_kept(rig):
    table.start(rig)
    table.play_to_the_tokens(rig, only_red)
    table.choose(rig)
    board = table.game(rig).board
    rig.tap("menu", "change", "on_paper", "back")
    assert table.game(rig).next_setup is None
    rig.tap("menu", "change", "sides-3", "green", "guess_on_paper", "age-blue", "limit_s")
    table.go(rig, 2)
    setup = table.game(rig).setup
    assert (setup.sides, setup.way) == ([Side.RED, Side.YELLOW, Side.BLUE], Way.MIDDLE)
    assert (table.word(rig, Side.BLUE).age, setup.limit_s) == (Age.OLDER, 60)
    assert table.game(rig).board == board


def test_ending_now_takes_a_tap_and_names_the_leader(rig):
    table.start(rig, "on_paper")
    table.play_to_the_tokens(rig, only_red)
    table.choose(rig)
    rig.tap("menu", "end-now")
    assert "Red is ahead, and wins." in rig.words
    rig.press(Button.PEEK)
    table.go(rig)
    assert table.game(rig).step is Step.SCORED
    rig.tap("menu", "end-now", "end")
    assert "The winner: Red!" in rig.words


def test_one_sides_new_word_leaves_anothers_page_and_clock_alone(rig):
    table.start(rig, "limit_s")
    table.lobby(rig).move(Side.BLUE, Place.PHONE)
    table.peek(rig)
    table.go(rig)
    page, contact = rig.app.page, rig.land(*rig.on_page(0.2, 0.2))
    contact.move(*rig.on_page(0.4, 0.4))
    assert table.lobby(rig).seat(Side.BLUE).send(intents.NewWord()) is None
    rig.wait(1000)
    contact.move(*rig.on_page(0.42, 0.42)).lift()
    rig.wait(5000)
    assert (rig.app.page, len(page.pad.history.done), "54" in rig.words) == (page, 1, True)


def test_a_guess_stays_open_while_another_side_draws_again_and_the_box_then_waits(rig):
    table.start(rig)
    table.deal(rig)
    blue = table.lobby(rig).seat(Side.BLUE)
    table.lobby(rig).move(Side.BLUE, Place.PHONE)
    table.go(rig)
    rig.type("ca")
    blue.send(intents.NewWord())
    rig.type("t")
    assert "cat|" in rig.words
    table.go(rig, 2)
    assert not rig.can_tap("go")
    rig.tap("back")
    assert "Waiting for Blue" in rig.words
    assert (blue.send(Peek()), blue.send(intents.Done())) == (None, None)
    rig.redraw()
    assert "Pass the box to Red" in rig.words


def test_the_drawing_stays_in_view_in_a_search_and_its_translation_can_be_tapped(rig):
    table.start(rig, "answer_language")
    table.take_the_box(rig)
    word = table.word(rig, Side.RED)
    with rig.hold(Button.PEEK):
        assert any(word.fr in line and word.square.name in line for line in rig.words)
    table.deal(rig)
    table.go(rig)
    wanted = table.word(rig, Side.GREEN)
    for way in ("search", "mode"):
        rig.tap(way)
        assert len(rig.app.view.inkings) == 1
    rig.tap(wanted.square.name, f"word-{wanted.level - 1}", "suggestion-0")
    assert f"{wanted.fr}|" in rig.words
    rig.tap(*["rub-out"] * len(wanted.fr), then=50)
    assert ("No idea" in rig.words, rig.can_tap("suggestion-0")) == (True, False)


def test_the_clock_stands_still_behind_the_set_up(rig):
    table.start(rig, "on_paper", "limit_s")
    table.deal(rig)
    table.go(rig)
    rig.tap("menu", "new-game", then=0)
    rig.wait(100_000)
    rig.tap("resume")
    assert "Resume" in rig.words
