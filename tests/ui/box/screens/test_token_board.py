import pytest

from device import cues
from device.lights.board import BEAT_MS
from device.lights.scene import BLUE, GREEN, RED, WHITE, YELLOW, dim
from drivers.values import Button


@pytest.fixture
def rig(make_rig):
    return make_rig(screen="board")


def colours_over_time(rig, square):
    seen = set()
    for _ in range(8):
        seen.add(rig.lit.get(square))
        rig.wait(BEAT_MS)
    return seen


def test_a_tap_adds_a_token_and_another_takes_it(rig):
    rig.tap("A1", "B7", "blue", "H8", "red", "A1")
    assert rig.lit == {"B7": RED, "H8": BLUE}
    assert [tune for _, tune in rig.sounds] == [cues.TOKEN_ADDED] * 3 + [cues.TOKEN_TAKEN]


def test_a_shared_square_shows_each_owner_in_turn(rig):
    rig.tap("D4", "green", "D4", "yellow", "D4", "blue", "D4")
    assert colours_over_time(rig, "D4") == {RED, GREEN, YELLOW, BLUE}


def test_a_player_can_light_only_their_own(rig):
    rig.tap("A1", "B1", "green", "B1", "lamp")
    assert rig.lit == {"B1": GREEN}
    rig.tap("lamp", "red")
    rig.push(Button.PEEK, True)
    assert colours_over_time(rig, "B1") == {RED}
    rig.push(Button.PEEK, False)
    assert colours_over_time(rig, "B1") == {RED, GREEN}


def test_a_line_of_four_is_sounded_named_and_lit(rig):
    rig.tap("H1", "blue", "A4", "B3", "C2", "D1")
    assert rig.sounds[-1][1] == cues.LINE_OF_FOUR
    assert "Blue has four in a line!" in rig.words
    assert colours_over_time(rig, "B3") == {BLUE, WHITE}
    assert colours_over_time(rig, "H1") == {dim(RED)}
    rig.tap("undo")
    assert colours_over_time(rig, "B3") == {BLUE}


def test_of_two_lines_the_side_with_most_tokens_wins_and_equals_share(rig):
    rig.tap("A1", "B1", "C1", "D1", "blue", "A1", "A2", "A3", "A4")
    assert "A shared win: Red, Blue!" in rig.words
    rig.tap("H8")
    assert "Blue wins, with most tokens!" in rig.words


def test_a_stray_roll_or_go_leaves_the_board_up(rig):
    rig.press(Button.ROLL)
    rig.press(Button.GO)
    assert (rig.app.navigation.name, rig.sounds) == ("board", [])


def test_a_surplus_is_pointed_out(rig):
    rig.tap(*(f"{letter}{row}" for letter in "ACEG" for row in (1, 2, 4, 5, 7)))
    assert "0 left" in rig.words
    rig.tap("A8")
    assert "1 too many" in rig.words


def test_the_board_and_its_undo_outlast_a_restart(rig):
    rig.tap("A1", "yellow", "C5", "clear")
    assert rig.lit == {}
    rig.restart("board")
    rig.tap("undo")
    assert rig.lit == {"A1": RED, "C5": YELLOW}
    rig.press(Button.BACK)
    rig.restart("board")
    assert rig.lit == {"A1": RED}
    rig.tap("redo")
    assert rig.lit == {"A1": RED, "C5": YELLOW}


def test_back_goes_home_when_there_is_nothing_to_undo(rig):
    rig.press(Button.BACK)
    assert rig.app.navigation.name == "home"


def test_sliding_off_a_square_places_nothing(rig):
    rig.land(*rig.target("A1").center).move(*rig.target("C1").center).lift()
    assert rig.lit == {}


def test_a_double_tap_on_the_tile_places_no_token(make_rig):
    rig = make_rig()
    spot = rig.target("board").center
    rig.land(*spot).lift()
    rig.wait(120)
    rig.land(*spot).lift()
    assert (rig.app.navigation.name, rig.lit) == ("board", {})


def test_an_undo_says_which_token_it_was(rig):
    rig.tap("green", "F3")
    rig.press(Button.BACK)
    assert "Undone: Green on F3." in rig.words
