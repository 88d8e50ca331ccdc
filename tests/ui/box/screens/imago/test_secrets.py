"""The term is seen only in a peek, until it is revealed."""

import pytest

from device.words.areas import Area
from device.words.installed_packs import InstalledPacks
from device.words.packs import Deck, Term
from drivers.values import Button
from tests import imago_table as table
from tests.gallery.doodles import HOUSE
from tests.watching import Onlooker


def box_with(make_rig, folder, spell, area):
    """Two of these differ only in their terms. The die rolls alike, as it is public."""
    folder.mkdir()
    InstalledPacks(folder).add("Pack", Deck(tuple(Term(spell(n), area) for n in range(72))))
    rig = make_rig(folder)
    rig.tap("imago", "deck", "pack-Pack", "alone", "go", "go")
    table.roll_for_first(rig)
    return rig


def usual_turn(rig, onlooker):
    rig.press(Button.ROLL, then=1000)
    with onlooker.looking_away(), rig.hold(Button.PEEK):
        rig.wait(2000)
    rig.press(Button.GO)
    rig.draw(*HOUSE[0])
    rig.wait(61_000)


def eventful_turn(rig, onlooker):
    rig.tap("go", "card", then=700)
    with onlooker.looking_away():
        rig.tap("secret", "flip", "column-3", "back")
    rig.tap("card", then=700)
    with onlooker.looking_away():
        rig.tap("secret", "column-0")
        rig.tap("go", then=0)
    rig.wait(1000)
    rig.tap("redeal", "retire", then=1000)
    with onlooker.looking_away():
        rig.tap("secret", then=0)
    rig.tap("menu", "back", "home", "imago", "go", "part")
    rig.draw((0.2, 0.2))
    rig.press(Button.PEEK, then=1000)
    with onlooker.looking_away(), rig.hold(Button.PEEK):
        rig.wait(2000)
    rig.tap("new-picture", "half-turn", "back", "menu", "back", "foul", "back", then=1100)
    rig.cut_power()
    rig.tap("go", "go", then=1100)


@pytest.mark.parametrize("turn", [usual_turn, eventful_turn])
def test_different_terms_look_and_sound_the_same_until_the_reveal(make_rig, tmp_path, turn):
    boxes = [
        box_with(make_rig, tmp_path / "a", lambda n: f"ox {n}", None),
        box_with(make_rig, tmp_path / "b", lambda n: f"{n} {'wide words ' * 5}", Area.NATURE),
    ]
    onlookers = [Onlooker(rig) for rig in boxes]
    for rig, onlooker in zip(boxes, onlookers, strict=True):
        turn(rig, onlooker)
    assert onlookers[0].noticed == onlookers[1].noticed
    assert len(onlookers[0].noticed) > 50
    assert onlookers[0].missed != onlookers[1].missed
    for rig in boxes:
        rig.press(Button.GO)
    assert onlookers[0].noticed != onlookers[1].noticed


@pytest.fixture
def covered(rig):
    table.start(rig)
    rig.press(Button.ROLL, then=700)
    return rig


def shows_term(rig):
    return table.term(rig) in rig.words


def test_the_cover_shows_the_term_only_while_it_is_held(covered):
    rig = covered
    for let_go in (lambda finger: finger.lift(), lambda finger: finger.move(5, 5)):
        finger = rig.land(*rig.target("secret").center)
        rig.wait(3000)
        assert shows_term(rig)
        let_go(finger)
        rig.wait(50)
        assert not shows_term(rig)


def test_a_peek_that_is_still_held_shows_nothing_on_the_next_page(covered):
    rig = covered
    with rig.hold(Button.PEEK):
        rig.tap("redeal", "new-term", then=700)
        assert not shows_term(rig)
    with rig.hold(Button.PEEK):
        rig.press(Button.GO)
        assert not shows_term(rig)


def test_the_area_is_public_only_when_it_is_told(covered):
    rig, area = covered, table.game(covered).turn.term.area
    assert area not in rig.words
    rig.tap("tell", "secret", "go")
    assert area in rig.words


def test_a_peek_while_the_clock_runs_first_says_look_away(covered):
    rig = covered
    rig.tap("secret", "go")
    rig.press(Button.PEEK, then=200)
    assert any("look away" in words for words in rig.words)
    with rig.hold(Button.PEEK):  # the second half of a double press
        assert not shows_term(rig)
    with rig.hold(Button.PEEK):
        rig.wait(9000)
        assert shows_term(rig)
    assert not shows_term(rig)
    assert rig.can_tap("eraser")
    assert "50" in rig.words


def test_a_finger_alone_peeks_again_and_leaves_no_ink(covered):
    rig = covered
    rig.tap("secret", "go", "peek", "never-mind", "peek", then=700)
    finger = rig.land(*rig.target("secret").center)
    rig.wait(400)
    assert shows_term(rig)
    finger.lift()
    assert (shows_term(rig), rig.app.page.pad.is_blank) == (False, True)


def test_a_pen_that_goes_on_drawing_after_a_stray_peek_shows_nothing(covered):
    rig = covered
    rig.tap("secret", "go")
    middle = rig.page.center
    rig.press(Button.PEEK, then=700)
    rig.land(*middle)
    assert not shows_term(rig)


def test_look_away_gives_the_page_back_by_itself_and_the_horn_covers_the_term(covered):
    rig = covered
    rig.tap("secret", "go", "peek")
    rig.wait(6000)
    assert rig.can_tap("eraser")
    rig.tap("peek", then=700)
    with rig.hold(Button.PEEK):
        rig.wait(60_000)
        assert not shows_term(rig)


def test_the_card_covers_itself_when_left_alone_and_remembers_nothing(rig):
    table.start(rig)
    rig.tap("go")
    first = table.game(rig).turn.card[0][0].text
    rig.press(Button.PEEK, then=200)
    rig.press(Button.PEEK, then=600)
    rig.press(Button.GO)
    assert first not in rig.words
    rig.tap("secret")
    fresh = rig.pixels
    rig.tap("flip", "column-2", then=44_000)
    assert rig.can_tap("flip")
    rig.wait(2000)
    assert not rig.can_tap("flip")
    rig.tap("card", "secret", then=700)
    assert rig.pixels == fresh
