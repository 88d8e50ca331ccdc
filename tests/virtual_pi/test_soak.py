"""The long fault runs."""

import random

import pytest

from tests import devices

pytestmark = pytest.mark.soak


def test_a_hang_is_ended_by_the_watchdog_and_the_board_comes_back(box):
    box.tap("board", "B2")
    pid = box.unit("MainPID")
    box.vm.check("sleep 35")
    assert box.unit("MainPID") == pid, "the watchdog ended a healthy daemon"
    box.vm.check(f"kill -STOP {pid}")
    box.vm.wait_for(f"! test -d /proc/{pid}")
    box.await_ready()
    assert "Watchdog timeout" in box.vm.check("journalctl -b -u sketchbox -o cat")
    box.await_twins_screen("after-hang")
    box.tap("board")
    box.await_leds(lambda leds: leds.keys() == {"B2"})


def test_parts_can_be_unplugged_again_and_again_in_mid_stroke(box):
    box.tap("sketch")
    pid, inked = box.unit("MainPID"), 0

    def descriptors():
        return sorted(
            box.vm.check(f"readlink /proc/{pid}/fd/* | grep -v ttf$ | tr -d 0-9").splitlines()
        )

    box.await_leds(bool)
    before = descriptors()
    for row in range(8):
        unfinished = devices.finger([(x / 10, 0.2 + row / 12) for x in (2, 3, 4, 5)])[:-1]
        box.play("panel", devices.evemu_events(unfinished))
        box.unplug("panel")
        box.vm.unplug_led()
        box.vm.plug_led()
        box.plug("panel", devices.evemu_description(devices.PANEL))
        least = inked + 1000
        box.await_screen("replugged", lambda screen, least=least: box.inked(screen) > least)
        inked = least
    box.vm.check("sleep 10")
    assert descriptors() == before
    assert box.unit("MainPID") == pid


def test_power_cuts_lose_no_token_that_had_lain_for_a_second(box):
    chance = random.Random()
    squares = chance.sample([f"{letter}{row}" for letter in "ACEG" for row in (1, 3, 5, 7)], 12)
    for count in range(3, len(squares) + 1, 3):
        box.tap("board", *squares[count - 3 : count])
        box.await_leds(lambda leds, count=count: leds.keys() == set(squares[:count]))
        box.vm.check(f"sleep {1 + chance.random():.2f}")
        box.vm.cut_power()
        box.power_on()
    box.tap("board")
    box.await_leds(lambda leds: leds.keys() == set(squares))


def test_a_portrait_picture_and_its_touch_turn_together(box):
    config = "/etc/sketchbox/config.toml"
    box.vm.check(f"sed -i 's/^# rotation = \"auto\"/rotation = 270/' {config}")
    try:
        box.twin.degrees = 270
        box.restart()
        box.await_twins_screen("turned-home")
        box.tap("board", "A8", "H1")
        box.await_leds(lambda leds: leds.keys() == {"A8", "H1"})
        box.await_twins_screen("turned-board")
    finally:
        box.vm.check(f"cp /usr/src/project/systemd/config.toml {config}")
