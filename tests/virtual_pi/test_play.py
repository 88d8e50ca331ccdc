"""The default installation, played through real pins, a real serial port and real evdev devices."""

import re

from drivers.touch import codes
from drivers.values import Cause, Fault, Health, Part
from tests import devices, samples
from tests.rig import Rig
from tests.virtual_pi.box import BACK, BUZZER, GO, ROLL, pixels
from tests.watching import eventually

DIE_FACES = ["D4", "G1 A7", "G1 D4 A7", "A1 G1 A7 G7", "A1 G1 D4 A7 G7", "A1 G1 A4 G4 A7 G7"]
PIP_CORNERS = {f"{letter}{row}" for letter in "ADG" for row in (1, 4, 7)}


def shows_a_die(leds):
    corners = PIP_CORNERS & leds.keys()
    is_white = all(red == green == blue for red, green, blue in leds.values())
    is_face = any(corners == set(face.split()) for face in DIE_FACES)
    return is_white and is_face and len(leds) == 4 * len(corners)


def test_it_boots_to_home_with_nobody_logged_in(booted, tmp_path):
    expected = Rig(tmp_path)
    expected.app.step([Health(Part.TOUCH, Fault(Cause.MISSING))], expected.now)
    assert pixels(booted.first_screen) == pixels(expected.panel)
    assert booted.first_log.count("touchscreen: not found") == 1
    assert booted.first_restarts == "0"
    assert booted.vm.check("loginctl list-sessions --no-legend") == ""
    assert booted.vm.check(f"ps -o user:20= {booted.unit('MainPID')}") == "sketchbox"


def test_the_buttons_work_the_die_and_the_timer(box):
    box.vm.press(ROLL, bounces=3)
    box.await_leds(shows_a_die)
    box.screen("die")

    box.vm.check("echo >/sys/kernel/tracing/trace")
    box.vm.press(GO)
    full = len(box.await_leds(lambda leds: len(leds) > 50))
    box.await_leds(lambda leds: 40 < len(leds) < full)
    trace = box.vm.check("cat /sys/kernel/tracing/trace")
    base = int(box.vm.check("mount -t debugfs none /sys/kernel/debug 2>/dev/null; "
                            "grep -oP 'GPIOs \\K\\d+' /sys/kernel/debug/gpio"))  # fmt: skip
    assert len(re.findall(rf"gpio_value: {base + BUZZER} set 1", trace)) > 20
    assert box.vm.level(BUZZER) == 0
    box.screen("timer")

    box.vm.press(BACK)
    box.await_leds(lambda leds: len(set(leds.get("B2", ()))) == 1)  # a white pause bar


def test_a_tapped_token_lights_its_led_and_the_matrix_can_be_replugged(box):
    box.tap("board", "C3", "blue", "H8")
    leds = box.await_leds(lambda leds: leds.keys() == {"C3", "H8"})
    assert leds == {"C3": (51, 0, 0), "H8": (0, 0, 51)}
    box.await_twins_screen("board")

    box.vm.unplug_led()
    box.tap("A1")
    eventually(lambda: "LED matrix: not found" in box.log(), 30)
    box.vm.plug_led()
    box.await_leds(lambda leds: leds.keys() == {"A1", "C3", "H8"})
    assert box.log().count("LED matrix: not") == 1


def test_touch_recovers_from_dropped_events(box):
    box.tap("sketch")
    pid = box.unit("MainPID")
    flood = [(0.3 + n % 50 / 500, 0.3) for n in range(600)] + [(0.6, 0.6)]
    box.vm.check(f"kill -STOP {pid}")
    try:
        box.play("panel", devices.evemu_events(devices.finger(flood)[:-1], step_s=0))
    finally:
        box.vm.check(f"kill -CONT {pid}; sleep 2")
    # Only y is sent now, so x must have come from asking the kernel.
    moves = [devices.frame({devices.MY: y}) for y in range(620, 820, 20)]
    box.play("panel", devices.evemu_events([*moves, devices.frame({devices.ID: -1})]))
    box.await_screen("dropped", lambda screen: screen.get_at((480, 360))[0] < 60)
    assert box.screen().get_at((280, 144))[0] > 200


def test_a_busy_pin_is_shown_and_claimed_once_it_is_free(box):
    box.vm.check("systemctl stop sketchbox")
    box.vm.check(f"systemd-run -u hog gpiomon -c 0 {GO}; sleep 1")
    try:
        box.restart()
        box.twin.app.step([Health(Part.BUTTONS, Fault(Cause.BUSY, "GPIO 6"))], box.twin.now)
        box.await_twins_screen("busy-pin")
        box.vm.press(ROLL)
        box.await_leds(shows_a_die)
    finally:
        box.vm.check("systemctl stop hog")
    eventually(lambda: "buttons: working" in box.log(), 30)
    assert box.log().count("in use by another program: GPIO 6") == 1
    box.vm.press(GO)
    box.await_leds(lambda leds: len(leds) > 50)


def test_sigterm_leaves_the_box_dark_and_silent(box):
    box.await_leds(bool)
    box.vm.press(GO, 0.05)
    box.vm.check("systemctl stop sketchbox")
    assert (box.unit("Result"), box.unit("ExecMainStatus")) == ("success", "0")
    assert box.await_leds(lambda leds: not leds) == {}
    assert box.vm.level(BUZZER) == 0


def pen_recording():
    """A real pen's, where the samples are at hand, and else a made-up one."""
    path = samples.FOLDER / "input" / "cintiq-13hd-pen.evemu"
    if path.exists():
        lines = path.read_text().splitlines(keepends=True)
        is_event = [line.startswith("E:") for line in lines]
        start = is_event.index(True)
        return "".join(lines[:start]), "".join(lines[start:])
    down = {codes.BTN_TOOL_PEN: 1, codes.BTN_TOUCH: 1, devices.PRESSURE: 500, devices.Y: 400}
    moves = [devices.frame(down | {devices.X: x}) for x in range(300, 600, 10)]
    lift = devices.frame({codes.BTN_TOOL_PEN: 0, codes.BTN_TOUCH: 0})
    return devices.evemu_description(devices.PEN), devices.evemu_events([*moves, lift])


def test_a_pens_ink_and_the_board_outlast_a_power_cut(box):
    box.tap("board", "green", "E5", "home", "sketch")
    box.await_twins_screen("blank")
    description, events = pen_recording()
    box.plug("pen", description)
    box.play("pen", events)
    box.await_screen("ink", lambda screen: box.inked(screen) > 100)
    box.vm.check("sleep 2.5")  # until the pen's pointer has gone
    before = pixels(box.screen("ink"), box.twin.page)

    box.vm.cut_power()
    box.power_on()
    box.tap("sketch")
    box.await_screen("ink-after-cut", lambda screen: pixels(screen, box.twin.page) == before)
    box.tap("home", "board")
    assert box.await_leds(lambda leds: len(leds) == 1).keys() == {"E5"}
