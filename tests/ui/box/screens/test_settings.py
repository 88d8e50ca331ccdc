import pygame
import pytest

from device import cues
from device.lights.pattern import TEST_PATTERN
from drivers.values import Button, Phase, Tool, Touch
from tests import imago_table
from tests.gallery.settings import touch_targets
from ui.box.toolkit.theme import INK, PAPER

MINUTE_MS = 60_000
CORNERS = [(0.04, 0.05), (0.96, 0.05), (0.96, 0.95), (0.04, 0.95)]


def with_settings(rig, *taps):
    rig.tap("settings", *taps, "home")
    rig.restart()


def brightest(rig):
    return max(rig.pixels)


def test_the_language_changes_at_once_and_is_kept(rig):
    rig.tap("settings", "language")
    assert "Settings" not in rig.words
    rig.restart()
    assert "Gallery" not in rig.words
    assert imago_table.lobby(rig).setup.language == "fr"
    with_settings(rig, "language")
    assert "Gallery" in rig.words


def test_with_the_sound_off_only_the_test_sounds(rig):
    with_settings(rig, "has_sound")
    rig.press(Button.ROLL)
    rig.press(Button.GO, then=70_000)
    rig.tap("home", "settings", "test", "tone")
    assert [tune for _, tune in rig.sounds] == [cues.START]


@pytest.mark.parametrize("has_backlight", [True, False])
def test_brightness_is_the_backlights_or_else_the_pictures(make_rig, has_backlight):
    rig = make_rig(has_backlight=has_backlight)
    with_settings(rig, "led_gain", "screen_level", "screen_level")
    wanted = (0.6, 255) if has_backlight else (1, 198)
    assert (rig.matrix.gain, rig.backlight.level, brightest(rig)) == (2, *wanted)


def test_the_screen_turns_with_its_touch_on_top_of_the_mounting(make_rig):
    rig = make_rig(size=(720, 1280), degrees=90)
    with_settings(rig, "degrees", "turn-180")
    rig.tap("sketch")
    rig.draw(CORNERS[0])
    assert rig.colour_at(*CORNERS[0]) == INK
    upright = pygame.transform.rotate(rig.panel, 270)
    assert upright.get_buffer().raw == rig.app.viewport.picture.get_buffer().raw


def test_the_left_handed_layout_has_the_inks_on_the_right(rig):
    with_settings(rig, "is_left_handed")
    rig.tap("sketch")
    assert rig.target("go").right < rig.page.left < rig.page.right < rig.target("red").left


def test_an_idle_box_dims_and_the_waking_hand_does_nothing_else(rig):
    rig.tap("sketch")
    rig.wait(5 * MINUTE_MS - 1000)
    assert (brightest(rig), rig.matrix.gain) == (255, 1)
    rig.wait(1000)
    assert (brightest(rig), rig.matrix.gain) == (140, 0.3)
    pen, other = rig.land(*rig.on_page(0.2, 0.5)), rig.land(*rig.target("go").center)
    pen.move(*rig.on_page(0.8, 0.5)).lift()
    other.lift()
    assert (brightest(rig), rig.colour_at(0.5, 0.5), rig.sounds) == (255, PAPER, [])


@pytest.mark.parametrize("in_a_game", [False, True])
def test_it_never_dims_during_a_count(rig, in_a_game):
    with_settings(rig, *["dim_after_minutes"] * 3)
    if in_a_game:
        imago_table.start(rig, "limit", "limit")
        imago_table.begin_drawing(rig)
    else:
        rig.tap("timer", "limit-120", "go")
    rig.wait(3 * MINUTE_MS)
    assert not rig.core.is_dimmed
    rig.wait(MINUTE_MS + 1000)
    assert rig.core.is_dimmed


def test_it_can_be_told_never_to_dim(rig):
    with_settings(rig, *["dim_after_minutes"] * 2)
    rig.wait(600 * MINUTE_MS)
    assert brightest(rig) == 255


def miswire(rig, distort, tool=Tool.FINGER):
    send = rig.touchscreen.send

    def wrongly(touch):
        x, y = distort(touch.x, touch.y) if touch.tool is tool else (touch.x, touch.y)
        send(touch._replace(x=x, y=y))

    rig.touchscreen.send = wrongly


@pytest.mark.parametrize("degrees", [0, 90])
@pytest.mark.parametrize(
    "distort",
    [lambda x, y: (y, x), lambda x, y: (1 - x, y), lambda x, y: (0.9 - 0.8 * y, 0.12 + 0.75 * x)],
    ids=["swapped", "mirrored", "offset"],
)
def test_the_buttons_alone_reach_a_calibration_that_puts_ink_under_the_tip(
    make_rig, distort, degrees
):
    rig = make_rig(degrees=degrees)
    miswire(rig, distort)
    for button in (*[Button.PEEK] * 3, Button.GO, Button.PEEK, Button.GO):
        rig.press(button)
    touch_targets(rig)
    rig.cut_power()
    miswire(rig, distort)
    rig.tap("sketch")
    for corner in CORNERS:
        rig.draw(corner)
    rig.draw((0.3, 0.7), tool=Tool.PEN)  # another device, which was right all along
    assert [rig.colour_at(*spot) for spot in [*CORNERS, (0.3, 0.7)]] == [INK] * 5


@pytest.mark.parametrize(
    "touched", [[(0.5, 0.5)] * 4, [(0.1, 0.1), (0.9, 0.1), (0.1, 0.9), (0.9, 0.9)]]
)
def test_a_calibration_that_makes_no_sense_is_not_kept(rig, touched):
    rig.tap("settings", "calibrate")
    touch_targets(rig, touched)
    assert "One was missed. Once more, please." in rig.words
    rig.wait(45_000)
    assert (rig.can_tap("home"), rig.core.preferences.finger_calibration) == (True, None)


def test_a_tablet_points_and_draws_upright_beside_a_turned_panel(make_rig):
    rig = make_rig(size=(720, 1280), degrees=90, screen="sketch")
    width, height = rig.app.viewport.picture.size

    def pen(phase, x, y):
        across, down = rig.on_page(x, y)
        rig.touchscreen.send(
            Touch(99, phase, Tool.PEN, across / width, down / height, 0.5, rig.now, True)
        )
        rig.step()

    for x in (0.2, 0.3):
        pen(Phase.HOVER, x, 0.2)
    assert (rig.colour_at(0.2, 0.2), rig.colour_at(0.3, 0.2)) == (PAPER, INK)
    rig.wait(2000)
    assert rig.colour_at(0.3, 0.2) == PAPER
    for phase in (Phase.DOWN, Phase.UP):
        pen(phase, 0.1, 0.8)
    rig.wait(1000)
    rig.draw((0.9, 0.8))
    assert (rig.colour_at(0.1, 0.8), rig.colour_at(0.9, 0.8)) == (INK, INK)


def test_the_hardware_test_shows_each_button_the_leds_and_the_touches(rig):
    rig.tap("settings", "test")
    assert rig.matrix.frame == TEST_PATTERN.frame
    for button in Button:
        rig.press(button)
    assert ({f"{button.name} × 1" for button in Button} < set(rig.words), len(rig.sounds)) == (
        True,
        4,
    )
    before = rig.pixels
    finger = rig.land(400, 100)
    assert rig.pixels != before
    finger.lift()
    assert rig.pixels == before
    rig.press(Button.BACK)
    assert rig.can_tap("test")


def test_switching_off_asks_first(rig):
    rig.tap("settings", "power", "stay", "power")
    assert rig.switch_offs == 0
    rig.tap("off")
    assert (rig.switch_offs, "Goodbye!" in rig.words) == (1, True)
