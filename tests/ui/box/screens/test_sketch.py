import pytest

from drivers.values import Button, Phase, Tool, Touch
from tests.gallery.doodles import arc
from tests.gallery.tools import draw_lighthouse
from ui.box.toolkit.theme import INK, PAPER, RED

ACROSS = [(x / 20, 0.5) for x in range(4, 17)]


@pytest.fixture
def rig(make_rig):
    return make_rig(screen="sketch")


def thickness(rig, x):
    return sum(rig.colour_at(x, y / 456) != PAPER for y in range(20, 436))


def strokes(rig):
    return rig.core.sketch.since_clear()


def sweep(rig, contact, points):
    for point in points:
        contact.move(*rig.on_page(*point))
    return contact


def test_ink_is_under_the_tip_at_every_sample(rig):
    first, *rest = arc(0.5, 0.5, 0.3, 0, 0.9, samples=12)
    pen = rig.land(*rig.on_page(*first))
    assert rig.colour_at(*first) == INK
    for point in rest:
        pen.move(*rig.on_page(*point))
        assert rig.colour_at(*point) == INK
        assert sum(area.w * area.h for area in rig.changed) < 0.15 * 800 * 480


def test_a_tap_leaves_a_dot_and_is_stored_as_a_stroke(rig):
    rig.tap("red")
    rig.draw((0.25, 0.75))
    assert rig.colour_at(0.25, 0.75) == RED
    ((point,),) = [stroke.points for stroke in strokes(rig)]
    assert (point.x, point.y, point.after_ms, point.pressure) == (0.25, 0.75, 0, None)


def test_width_follows_pressure(rig):
    pen = rig.land(*rig.on_page(0.1, 0.5), Tool.PEN, 0.0)
    for step in range(1, 11):
        pen.move(*rig.on_page(0.1 + 0.08 * step, 0.5), pressure=step / 10)
    pen.lift()
    assert thickness(rig, 0.12) < thickness(rig, 0.5) < thickness(rig, 0.88)


def test_there_are_three_widths(rig):
    widths = set()
    for _ in range(3):
        rig.draw(*ACROSS)
        widths.add(thickness(rig, 0.5))
        rig.tap("undo", "width")
    assert len(widths) == 3


def test_both_erasers_erase_and_the_pens_own_leaves_the_ink_chosen(rig):
    rig.draw(*ACROSS)
    rig.draw((0.3, 0.3), (0.3, 0.7), tool=Tool.ERASER, pressure=0.5)
    rig.draw((0.5, 0.2), tool=Tool.PEN)
    rig.tap("eraser")
    rig.draw((0.7, 0.3), (0.7, 0.7))
    assert [rig.colour_at(x, 0.5) for x in (0.3, 0.5, 0.7)] == [PAPER, INK, PAPER]
    assert rig.colour_at(0.5, 0.2) == INK


def test_undo_and_redo_give_back_the_same_pixels_even_across_a_clear(rig):
    pages = [rig.page_pixels()]
    for number in range(30):  # more than the pixels kept for undo can cover
        if number == 12:
            rig.tap("clear")
        else:
            rig.draw((0.02, number / 31), (0.5, 0.98), (0.98, 0.02 + number / 40))
        pages.append(rig.page_pixels())
    for page in pages[-2::-1]:
        rig.tap("undo")
        assert rig.page_pixels() == page
    for page in pages[1:]:
        rig.tap("redo")
        assert rig.page_pixels() == page
    assert pages[13] == pages[0] != pages[12]


def test_the_drawing_is_the_same_after_a_restart(rig):
    draw_lighthouse(rig)
    page = rig.page_pixels()
    rig.restart("sketch")
    assert rig.page_pixels() == page


def test_lifting_the_pen_changes_no_pixel(rig):
    pen = sweep(rig, rig.land(*rig.on_page(0.8, 0.5)), arc(0.5, 0.5, 0.3, 0.05, 0.8, samples=9))
    live = rig.page_pixels()
    pen.lift()
    assert max(abs(a - b) for a, b in zip(live, rig.page_pixels(), strict=True)) <= 2


def test_one_can_draw_while_a_full_page_is_still_being_redrawn(rig):
    for number in range(20):
        rig.draw(*arc(0.3, 0.5, 0.01 * number + 0.05, samples=40))
    rig.restart()
    rig.queue_tap("sketch")
    rig.step()
    assert rig.app.screen.pad.picture.is_behind
    for phase in (Phase.DOWN, Phase.UP):
        rig.touchscreen.send(Touch(999, phase, Tool.PEN, 0.2, 0.1, None, rig.now))
        rig.step()
    rig.wait(0)
    page = rig.page_pixels()
    rig.restart("sketch")
    assert (rig.page_pixels(), len(strokes(rig))) == (page, 21)


@pytest.mark.parametrize("how", ["unplugged", "switched off"])
def test_an_interrupted_stroke_is_kept(rig, how):
    sweep(rig, rig.land(*rig.on_page(*ACROSS[0])), ACROSS[1:])
    if how == "unplugged":
        rig.touchscreen.plug(False)
        rig.step()
    else:
        rig.restart("sketch")
    assert [len(stroke.points) for stroke in strokes(rig)] == [len(ACROSS)]


def test_back_in_mid_stroke_undoes_that_stroke_only(rig):
    rig.draw((0.5, 0.1))
    pen = sweep(rig, rig.land(*rig.on_page(*ACROSS[0])), ACROSS[1:5])
    rig.press(Button.BACK)
    sweep(rig, pen, ACROSS[5:]).lift()
    assert (rig.colour_at(0.5, 0.1), thickness(rig, 0.3), thickness(rig, 0.7)) == (INK, 0, 0)


def test_a_turn_can_be_played_on_the_pad(rig):
    rig.press(Button.ROLL, then=1000)
    rig.press(Button.GO)
    rig.draw(*ACROSS)
    rig.press(Button.BACK)
    assert ("paused" in rig.words, len(strokes(rig))) == (True, 1)
    rig.tap("go")
    pen = sweep(rig, rig.land(*rig.on_page(0.2, 0.2)), [(0.4, 0.2)])
    rig.tap("go")  # someone else's hand, while the pen is still down
    pen.lift()
    assert (rig.app.navigation.name, "+2" in rig.words, len(strokes(rig))) == ("sketch", True, 2)


def test_a_pen_may_hover_in_the_same_batch_as_its_tap_opens_the_pad(make_rig):
    rig = make_rig()
    with rig.busy():
        rig.land(*rig.target("sketch").center, Tool.PEN).lift()
        rig.hover()
    assert rig.app.navigation.name == "sketch"


class TestPalms:
    PALM = (0.85, 0.85)

    def settle(self, rig, drift=0.04):
        palm = rig.land(*rig.on_page(*self.PALM))
        return sweep(rig, palm, [(0.85 + drift / 2, 0.85), (0.85 + drift, 0.85)])

    def test_one_that_lands_first_neither_draws_nor_locks_the_stylus_out(self, rig):
        palm = self.settle(rig)
        rig.wait(300)
        rig.draw(*ACROSS)
        rig.draw((0.5, 0.2))
        sweep(rig, palm, [(0.7, 0.85), (0.6, 0.85)]).lift()  # the hand moves along
        assert [len(stroke.points) for stroke in strokes(rig)] == [len(ACROSS), 1]
        assert {rig.colour_at(x, 0.85) for x in (0.65, 0.85, 0.87)} == {PAPER}

    @pytest.mark.parametrize("later_ms", [100, 800])
    def test_one_that_slid_far_does_not_lock_the_stylus_out(self, rig, later_ms):
        self.settle(rig, drift=-0.2)
        rig.wait(later_ms)
        rig.draw(*ACROSS)
        assert rig.colour_at(0.5, 0.5) == INK

    @pytest.mark.parametrize("moves_before", [0, 2, 6])
    def test_one_that_lands_later_does_not_take_the_stroke(self, rig, moves_before):
        stylus = sweep(rig, rig.land(*rig.on_page(*ACROSS[0])), ACROSS[1 : 1 + moves_before])
        palm = self.settle(rig)
        sweep(rig, stylus, ACROSS[1 + moves_before :]).lift()
        palm.lift()
        assert [len(stroke.points) for stroke in strokes(rig)] == [len(ACROSS)]
        assert rig.colour_at(*self.PALM) == PAPER

    def test_one_that_lands_as_a_short_stroke_ends_does_not_cost_it(self, rig):
        stylus = sweep(rig, rig.land(*rig.on_page(*ACROSS[0])), ACROSS[1:3])
        palm = self.settle(rig, drift=0.005)
        stylus.lift()
        palm.lift()
        assert [len(stroke.points) for stroke in strokes(rig)] == [3]

    def test_one_that_rests_alone_leaves_no_mark(self, rig):
        self.settle(rig, drift=0.005).lift(after=3000)
        assert (strokes(rig), rig.colour_at(*self.PALM)) == ([], PAPER)

    def test_one_in_two_flickering_parts_leaves_no_dot(self, rig):
        parts = [rig.land(*rig.on_page(x, 0.8)) for x in (0.7, 0.8)]
        for part in reversed(parts):
            part.lift()
        assert strokes(rig) == []

    def test_a_stylus_that_waits_before_it_moves_is_no_palm(self, rig):
        stylus = rig.land(*rig.on_page(*ACROSS[0]))
        rig.wait(5000)
        sweep(rig, stylus, ACROSS[1:]).lift(after=5000)
        assert [len(stroke.points) for stroke in strokes(rig)] == [len(ACROSS)]

    def test_one_that_the_panel_flags_late_is_taken_back(self, rig):
        self.settle(rig, drift=-0.3).move(*rig.on_page(0.5, 0.85), tool=Tool.PALM).lift()
        assert (strokes(rig), rig.colour_at(0.7, 0.85)) == ([], PAPER)

    def test_a_pen_in_range_mutes_fingers_until_it_leaves(self, rig):
        palm = self.settle(rig)
        rig.hover()
        rig.draw(*ACROSS)
        palm.lift()
        assert strokes(rig) == []
        rig.draw(*ACROSS)
        assert len(strokes(rig)) == 1

    def test_one_on_the_buttons_beside_the_page_presses_none(self, rig):
        palm = rig.land(*rig.target("go").center)
        rig.draw((0.5, 0.5))
        palm.lift()
        rig.land(*rig.target("clear").center).lift(after=2000)
        assert (rig.sounds, len(strokes(rig))) == ([], 1)

    @pytest.mark.parametrize("tool", [Tool.PEN, Tool.FINGER])
    def test_one_that_brushes_the_buttons_during_a_stroke_presses_none(self, rig, tool):
        rig.draw((0.5, 0.1))
        pen = sweep(rig, rig.land(*rig.on_page(*ACROSS[0]), tool), ACROSS[1:])
        for name, held_ms in (("clear", 50), ("home", 50), ("go", 500)):
            rig.land(*rig.target(name).center).lift(after=held_ms)
        pen.lift()
        assert (rig.app.navigation.name, rig.sounds, len(strokes(rig))) == ("sketch", [], 2)

    def test_one_on_the_page_does_not_spoil_a_pens_tap(self, rig):
        pen = rig.land(*rig.target("red").center, Tool.PEN)
        self.settle(rig)
        pen.lift()
        rig.draw((0.5, 0.5), tool=Tool.PEN)
        assert rig.colour_at(0.5, 0.5) == RED


def test_a_cleared_page_takes_ink_although_the_eraser_was_in_hand(make_rig):
    rig = make_rig(screen="sketch")
    rig.draw((0.2, 0.2))
    rig.tap("eraser", "clear")
    rig.draw((0.5, 0.5))
    assert rig.colour_at(0.5, 0.5) == INK
