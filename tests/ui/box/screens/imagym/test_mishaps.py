"""What goes wrong at a family's table."""

import pytest

from device import cues
from device.games.imagym.rules.game import Step
from device.lights.board import SIDE_COLOURS
from device.pieces.board import Side
from device.words.builtin import imagym_board
from device.words.installed_packs import InstalledPacks
from device.words.packs import BoardWord, WordBoard
from drivers.values import Button
from tests import imagym_table as table
from tests.gallery.doodles import HOUSE
from ui.box.toolkit.theme import INK, PAPER


@pytest.fixture
def dealt(rig):
    table.start(rig, "sides-3")
    return rig


def step(rig):
    return table.game(rig).step


def test_go_alone_gets_nowhere_without_a_peek_and_a_blank_page_asks_first(dealt):
    rig = dealt
    table.go(rig, 3)
    assert rig.app.page.pad is None
    table.peek(rig)
    table.go(rig, 2)
    assert "Your page is still empty" in rig.words
    rig.press(Button.PEEK)
    table.go(rig, 2)
    assert table.at_box(rig) is Side.RED
    rig.tap("blank")
    assert table.at_box(rig) is Side.GREEN


def test_a_slow_double_press_skips_no_drawing_and_locks_nothing(dealt):
    rig = dealt
    table.deal(rig)
    table.go(rig)
    rig.press(Button.GO)
    assert table.game(rig).round.hand(Side.GREEN).guesses == {}
    table.go(rig, 2)
    rig.press(Button.GO)
    assert "Lock in my guesses" in rig.words


def test_a_slow_double_press_on_a_close_up_reveals_nothing(dealt):
    rig = dealt
    table.deal(rig)
    table.guess(rig, table.nobody)
    rig.tap("drawing-red", then=2000)
    rig.press(Button.GO)
    rig.press(Button.GO)
    assert step(rig) is Step.LOCKED


def test_back_undoes_a_stroke_and_then_covers_the_page(dealt):
    rig = dealt
    table.peek(rig)
    table.go(rig)
    rig.draw(*HOUSE[0])
    rig.press(Button.BACK)
    assert rig.app.page.pad.is_blank
    rig.press(Button.BACK)
    assert (rig.app.page.pad, rig.can_tap("secret")) == (None, True)


def test_a_page_with_only_the_erasers_marks_is_blank(dealt):
    table.peek(dealt)
    table.go(dealt)
    dealt.tap("eraser")
    dealt.draw(*HOUSE[0])
    table.go(dealt)
    assert "Your page is still empty" in dealt.words


def test_a_seen_word_is_drawn_again_and_guessed_again(dealt):
    rig, old = dealt, table.word(dealt, Side.GREEN)
    table.deal(rig)
    table.go(rig)
    for drawer in (Side.GREEN, Side.YELLOW):
        table.answer(rig, drawer)
        table.go(rig)
    table.go(rig)
    rig.tap("menu", "redeal", "green", "new-word")
    assert table.word(rig, Side.GREEN).square != old.square
    assert (table.at_box(rig), "Pass the box to Green" in rig.words) == (Side.GREEN, True)
    table.deal(rig)
    table.go(rig, 2)
    assert {"no guess", table.word(rig, Side.YELLOW).en} < set(rig.words)
    assert old.en not in rig.words


def test_a_side_can_look_again_and_go_back_to_its_drawing_or_its_guesses(dealt):
    rig = dealt
    table.deal(rig)
    rig.tap("menu", "peek", "yellow", then=800)
    with rig.hold(Button.PEEK):
        assert table.word(rig, Side.YELLOW).en in rig.words
    rig.tap("go", "menu", "reopen", "green")
    table.take_the_box(rig)
    assert "Draw some more" in rig.words
    table.deal(rig)
    table.guess(rig, table.nobody)
    rig.tap("menu", "reopen", "red")
    table.go(rig)
    rig.tap("guess-green")
    table.answer(rig, Side.GREEN)
    table.go(rig, 2)
    table.reveal(rig, None)
    assert [token.side for token in table.game(rig).board.tokens] == [Side.RED]


def test_a_word_found_on_the_board_but_not_translated_is_put_to_the_table(rig):
    table.start(rig, "sides-3", "answer_language")
    table.deal(rig)
    table.go(rig)
    wanted = table.word(rig, Side.GREEN)
    rig.tap("search", "mode", wanted.square.name, f"word-{wanted.level - 1}")
    assert "Now write it in French" in rig.words
    table.go(rig, 3)
    table.guess(rig, table.nobody)
    table.go(rig, 2)
    assert "Wrong language! Does it count?" in rig.words


def test_a_near_miss_waits_for_the_table(dealt):
    rig = dealt
    table.deal(rig)
    table.go(rig, 4)
    assert "You have not guessed anything" in rig.words
    rig.tap("pass")
    table.go(rig)
    rig.type(table.word(rig, Side.RED).en + "s")
    table.go(rig, 3)
    table.guess(rig, table.nobody)
    table.go(rig, 3)
    assert ("So close! Does it count?" in rig.words, table.game(rig).round.shown) == (True, 1)
    rig.tap("right-green")
    table.go(rig, 3)
    assert [token.side for token in table.game(rig).board.tokens] == [Side.GREEN]


def test_tokens_and_verdicts_are_taken_back_step_by_step_even_from_the_next_round(dealt):
    rig = dealt
    table.play_to_the_tokens(rig, lambda guesser, drawer: drawer is Side.RED)
    rig.tap("A1")
    rig.press(Button.BACK)
    table.go(rig)
    assert step(rig) is Step.BONUS
    table.choose(rig)
    table.go(rig)
    rig.tap("menu", "take-back")
    for expected in (Step.REMOVAL, Step.REMOVAL, Step.BONUS, *[Step.REVEALING] * 3):
        rig.press(Button.BACK)
        assert step(rig) is expected
    rig.tap("wrong-green")
    table.go(rig, 3)
    assert step(rig) is Step.REMOVAL
    assert [token.side for token in table.game(rig).board.tokens] == [Side.YELLOW]


def test_a_side_can_light_only_its_own_tokens(dealt):
    rig = dealt
    table.play_to_the_tokens(rig, table.everyone)
    table.choose(rig)
    rig.tap("light-green")
    squares = table.game(rig).board.squares_of(Side.GREEN)
    assert rig.lit == {square.name: SIDE_COLOURS[Side.GREEN] for square in squares}


@pytest.mark.parametrize(("turns", "degrees"), [(1, 180), (2, 90), (3, 270)])
def test_the_screen_turns_to_a_side_with_the_ink_under_the_tip_and_turns_back(
    dealt, turns, degrees
):
    rig = dealt
    rig.tap(*["face"] * turns)
    table.peek(rig)
    table.go(rig)
    rig.draw((0.1, 0.1), (0.3, 0.1))
    assert (rig.app.screen.degrees, rig.colour_at(0.2, 0.1)) == (degrees, INK)
    assert table.drawing(rig, table.game(rig).round.hands[0]).done[0].points[0].x == pytest.approx(
        0.1, abs=0.01
    )
    table.go(rig)
    assert rig.app.screen.degrees == 0
    table.deal(rig)
    assert rig.app.screen.degrees == degrees


def test_each_side_has_its_own_time_which_stops_under_the_cover(rig):
    table.start(rig, "limit_s")
    table.peek(rig)
    table.go(rig)
    rig.wait(30_000)
    rig.tap("back", then=200_000)
    table.go(rig, 2)
    rig.draw(*HOUSE[0])
    rig.wait(30_000)
    rig.draw((0.1, 0.1), (0.3, 0.1))
    assert (rig.sounds[-1][1], rig.colour_at(0.2, 0.1)) == (cues.HORN, PAPER)
    table.go(rig)
    table.peek(rig)
    table.go(rig)
    assert "60" in rig.words
    rig.wait(20_000)
    rig.tap("back", "menu", "redeal", "red", "new-word")
    table.go(rig)
    assert (table.at_box(rig), "40" in rig.words) == (Side.GREEN, True)
    rig.draw(*HOUSE[0])
    table.go(rig)
    assert "Pass the box to Red" in rig.words


def test_on_paper_no_word_shows_until_pencils_are_down(rig):
    table.start(rig, "on_paper")
    table.deal(rig)
    table.go(rig, 2)
    assert rig.sounds[-1][1] == cues.PENCILS_DOWN
    assert table.word(rig, Side.RED).en not in rig.words
    rig.press(Button.BACK)
    assert step(rig) is Step.GUESSING


def test_the_players_own_board_is_dealt(rig):
    words = [
        BoardWord(w.square, w.level, w.age, f"ж{n}", f"é{n}")
        for n, w in enumerate(imagym_board().words)
    ]
    InstalledPacks(rig.folder).add("Ours", WordBoard(tuple(words)))
    table.start(rig)
    table.deal(rig)
    table.go(rig)
    wanted = table.word(rig, Side.GREEN)
    rig.tap("search", "mode", wanted.square.name)
    rig.tap(rig.target_showing(wanted.en))
    assert (wanted in words, f"{wanted.en}|" in rig.words) == (True, True)


@pytest.mark.parametrize(
    ("taps", "hint"), [(0, "In French, write: l’œuf"), (1, "Now write it in French")]
)
def test_a_guess_in_the_boards_language_is_helped_along(rig, taps, hint):
    table.start(rig, "answer_language", *["glossary"] * taps)
    table.deal(rig)
    table.go(rig)
    rig.type("egg")
    assert hint in rig.words


def test_a_new_word_names_whose_it_is_and_warns_of_the_drawing(rig):
    table.start(rig)
    table.deal(rig)
    rig.tap("menu", "redeal", "blue")
    assert {"A new word for Blue?", "The drawing goes with the old word."} < set(rig.words)


def test_the_screen_faces_a_side_again_after_a_power_cut(rig):
    table.start(rig)
    rig.tap("face", "menu", "new-game", "resume")
    rig.cut_power()
    assert rig.app.degrees == 180


@pytest.mark.parametrize("change", ["added", "removed"])
def test_a_round_keeps_its_board_across_a_restart(rig, change):
    words = (
        BoardWord(w.square, w.level, w.age, f"ж{n}", f"é{n}")
        for n, w in enumerate(imagym_board().words)
    )
    own, installed = WordBoard(tuple(words)), InstalledPacks(rig.folder)
    if change == "removed":
        installed.add("Ours", own)
    table.start(rig)
    installed.add("Ours", own) if change == "added" else installed.remove("Ours")
    rig.restart()
    assert table.host(rig).lexicon.board == (imagym_board() if change == "added" else own)
