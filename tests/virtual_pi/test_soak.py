"""The long fault runs."""

import random
import shutil
import time
from contextlib import suppress

import pytest

from device.games.imago.rules.game import Step
from device.storage.archive import all_games
from device.storage.data_folder import FILE_NAME
from drivers.values import Cause, Fault, Health, Part
from tests import devices, imago_table
from tests.device.storage.filling import contents, filled_format_2, opened, sql, zero_page
from tests.virtual_pi.box import BUZZER, CONFIG, DATA, GO, PEEK, ROLL, SKETCHBOX
from tests.virtual_pi.players import start_imago
from tests.virtual_pi.vm import VMError
from ui.box.overlays import NOTICE_MS

pytestmark = pytest.mark.soak
FILL = "fallocate -l 9G /filler; head -c 9G /dev/zero >/crumbs; sync; true"


def test_a_hang_is_ended_by_the_watchdog_and_the_same_game_comes_back(box):
    start_imago(box)
    box.press(ROLL, PEEK, GO)
    box.stroke((0.3, 0.3), (0.5, 0.6))
    pid = box.unit("MainPID")
    box.vm.check("sleep 20")
    assert box.unit("MainPID") == pid, "the watchdog ended a healthy daemon"
    box.vm.check(f"kill -STOP {pid}")
    box.vm.wait_for(f"! test -d /proc/{pid}")
    box.await_ready()
    assert "Watchdog timeout" in box.vm.check("journalctl -b -u sketchbox -o cat")
    assert "in wait" in box.vm.check(f"cat {DATA}/crashes/000001.txt")
    box.copy_to_twin(crashes=1)
    assert ("Resume" in box.twin.words, box.twin.app.page.pad.has_ink) == (True, True)
    box.twin.wait(NOTICE_MS)
    box.await_twins_screen("after-hang")


def test_a_count_outlasts_unplugs_and_a_jump_of_the_wall_clock(box):
    start_imago(box)
    box.press(ROLL, PEEK)
    uptime = "cut -d' ' -f1 /proc/uptime"
    started_s = float(box.vm.check(uptime))
    box.vm.press(GO)
    box.vm.check("date -s '+1 day'")
    box.unplug("panel")
    box.vm.unplug_led()
    box.vm.check("date -s '-2 days'; sleep 2")
    box.vm.plug_led()
    box.plug("panel", devices.evemu_description(devices.PANEL))
    box.vm.check("date -s '+1 day'")
    box.await_leds(lambda leds: 20 < len(leds) < 64)
    stopped_s = float(box.vm.check(uptime))
    box.press(GO)
    box.copy_to_twin()
    counted_ms = imago_table.game(box.twin).countdown.elapsed_ms(0)
    assert counted_ms / 1000 == pytest.approx(stopped_s - started_s, abs=0.5)
    assert box.vm.level(BUZZER) == 0


def test_parts_can_be_unplugged_again_and_again_in_mid_stroke(box):
    box.tap("board", "A1", "home", "sketch")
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


TURN = (ROLL, PEEK, GO, "stroke", "stroke", "stroke", GO, GO)


def moves_made(twin):
    """How many of the actions of TURN, over and over, the stored game has had."""
    game = imago_table.game(twin)
    count, turn = len(TURN) * len(game.played), game.turn
    if not turn:
        return count
    strokes = len(imago_table.pictures(twin, turn)[0].done)
    clock = {Step.PAUSED: 1, Step.ENDED: 2}.get(game.step(twin.now), 0)
    return count + bool(turn.term) + turn.is_peeked + clock + strokes


def test_ten_power_cuts_in_a_game_each_cost_at_most_its_last_second(box):
    start_imago(box, "speed", "speed")  # fast guesses then pass every star, so all turns are alike
    for _ in range(10):
        begun = ended = moves_made(box.twin)
        if imago_table.step(box.twin) is Step.PAUSED:
            box.press(GO)
        delay_s = random.uniform(1, 7)
        safe_until_s = time.monotonic() + delay_s - 1
        cut = box.vm.cut_power_after(delay_s)
        with suppress(VMError):
            while True:
                action, begun = TURN[begun % len(TURN)], begun + 1
                box.stroke((0.3, 0.3), (0.5, 0.6)) if action == "stroke" else box.vm.press(action)
                ended = begun if time.monotonic() < safe_until_s else ended
                box.vm.check("sleep 1.2")
        cut.join()
        box.vm.cut_power()
        box.power_on()
        box.copy_to_twin()
        print(f"cut after {delay_s:.1f} s: {ended} <= {moves_made(box.twin)} <= {begun}")
        assert ended <= moves_made(box.twin) <= begun
        assert (box.twin.app.navigation.name, box.twin.core.faults) == ("imago", {})
        box.await_twins_screen("after-cut")


def scribble(box):
    """More than the store has room for inside its file."""
    box.tap("sketch")
    box.stroke(*((0.2 + abs(n % 200 - 100) / 200, 0.2 + n / 1000) for n in range(500)))
    box.tap("home")


def test_on_a_full_card_play_goes_on_and_saving_resumes_when_there_is_room(box):
    box.tap("board", "A1", "home")
    box.vm.check(FILL)
    try:
        box.tap("board", "B2", "C3", "home")
        box.twin.app.step([Health(Part.STORAGE, Fault(Cause.FAILED))], box.twin.now)
        scribble(box)
        box.await_status(lambda status: "storage: not working" in status)
        box.await_twins_screen("full-card")
        assert "card-full" in box.vm.run(f"{SKETCHBOX} doctor --json").output

        box.vm.check("rm /filler /crumbs")
        box.await_status(lambda status: not status)
        box.vm.check(f"systemctl stop sketchbox; {FILL}")
        box.restart()
        box.twin.app.step([Health(Part.STORAGE, Fault(Cause.NEARLY_FULL))], box.twin.now)
        box.tap("board", "D4")
        box.await_leds(lambda leds: leds.keys() == {"A1", "B2", "C3", "D4"})
    finally:
        box.vm.check("rm -f /filler /crumbs")
    box.await_status(lambda status: not status)
    box.copy_to_twin()
    assert (len(box.twin.core.tokens.board.tokens), len(box.twin.core.sketch.done)) == (4, 1)


def plant(box, folder):
    """Stop the box, and give it that folder's store and nothing else."""
    box.vm.check(f"systemctl stop sketchbox; rm -rf {DATA}/*")
    stored = (folder / FILE_NAME).read_bytes()
    box.vm.check(f"cat >{DATA}/{FILE_NAME}; chown sketchbox: {DATA}/*; sync", stdin=stored)


def test_on_a_full_card_a_game_can_be_deleted_and_saving_resumes(box, tmp_path):
    filled = filled_format_2(tmp_path / "filled", 8)
    sql(filled, "DELETE FROM setting WHERE name = 'box.game'")
    plant(box, filled)
    box.restart()
    box.vm.wait_for(f"test -s {DATA}/spare.sqlite3")
    box.copy_to_twin()
    box.vm.check(f"systemctl stop sketchbox; {FILL}")
    try:
        box.restart()
        box.twin.app.step([Health(Part.STORAGE, Fault(Cause.FAILED))], box.twin.now)
        scribble(box)
        box.await_status(lambda status: "storage: not working" in status)
        box.tap("gallery", "game-1", "delete", "delete")
        box.await_status(lambda status: "not working" not in status)
        box.vm.cut_power()
        box.power_on()
    finally:
        box.vm.check("rm -f /filler /crumbs")
    box.copy_to_twin()
    assert (len(all_games(box.twin.store)), len(box.twin.core.sketch.done)) == (9, 1)


def test_power_cuts_during_a_repair_cost_nothing(box, tmp_path):
    filled = filled_format_2(tmp_path / "filled", 60)
    with opened(shutil.copytree(filled, tmp_path / "whole")):
        pass
    zero_page(filled, 1)
    for moment in ("mended.next.partial", "damaged-1.sqlite3"):
        plant(box, filled)
        box.vm.check("systemctl start --no-block sketchbox")
        box.vm.check(  # frozen there, so that the cut finds it in the act
            f"until test -e {DATA}/{moment}; do :; done; systemctl kill -s STOP sketchbox"
        )
        box.vm.cut_power()
        box.power_on()
        box.await_status(lambda status: "is mended" in status)
        box.vm.wait_for(f"test -s {DATA}/spare.sqlite3")
        box.screen("mended")
        box.copy_to_twin()
        assert contents(box.twin.folder) == contents(tmp_path / "whole")
        assert (box.twin.folder / "damaged-1.sqlite3").read_bytes() == (
            filled / FILE_NAME
        ).read_bytes()


def test_a_read_only_card_still_has_the_board(box):
    box.tap("board", "A1")
    box.vm.check(
        f"systemctl stop sketchbox; owner=$(stat -c %u:%g {DATA}); "
        f"mke2fs -q -t ext4 -d {DATA} -E root_owner=$owner /run/card 8M; "
        f"mount -o loop /run/card {DATA}; chmod 750 {DATA}; mount -o remount,ro {DATA}"
    )
    try:
        box.restart()
        box.twin.app.step([Health(Part.STORAGE, Fault(Cause.FAILED))], box.twin.now)
        box.await_twins_screen("read-only-card")
        box.tap("board", "B2")
        box.await_leds(lambda leds: leds.keys() == {"A1", "B2"})
    finally:
        box.vm.check(f"systemctl stop sketchbox; umount {DATA}; systemctl start sketchbox")


def test_the_screen_switches_the_box_off(box):
    box.tap("board", "E5", "home", "settings", "power")
    with suppress(VMError):
        box.tap("off")
    box.vm.await_power_off()
    assert "Power down" in box.vm.console()
    assert box.leds() == {}
    box.power_on()
    box.tap("board")
    box.await_leds(lambda leds: leds.keys() == {"E5"})


def test_the_installer_upgrades_a_running_box_and_takes_back_a_version_that_does_not_start(box):
    box.tap("board", "F6")
    offline = "cd /usr/src/project; PIP_NO_INDEX=1 PIP_FIND_LINKS=/var/cache/wheels"
    releases = "readlink /opt/sketchbox/current; ls -d /opt/sketchbox/release-*"
    before = box.vm.check(releases)
    box.vm.check(f"{offline} systemd/install.sh", timeout=900)
    current, *all_there_are = box.vm.check(releases).split()
    assert (current not in before, all_there_are) == (True, [current])

    unit = box.vm.check("cat /etc/systemd/system/sketchbox.service")
    spoil = '(data / "sketchbox.sqlite3").write_text("a later format"); exit(1)'
    box.vm.check(
        "cd /usr/src/project; "
        f"sed -i 's|  make_folder(data)|  {spoil}|' ui/cli/real_box.py; "
        "sed -i 's/^RestartSec=2/RestartSec=3/' systemd/sketchbox.service"
    )
    status, output = box.vm.run(f"{offline} systemd/install.sh", timeout=900)
    assert (status, "the old one is back" in output) == (2, True)
    assert box.vm.check(releases).split() == [current, current]
    assert box.vm.check("cat /etc/systemd/system/sketchbox.service") == unit
    assert "damaged" not in box.vm.check(f"ls {DATA}")
    box.restart()
    box.tap("board")
    box.await_leds(lambda leds: leds.keys() == {"F6"})


def test_a_portrait_picture_and_its_touch_turn_together(box):
    box.vm.check(f"sed -i 's/^# rotation = \"auto\"/rotation = 270/' {CONFIG}")
    try:
        box.twin.degrees = 270
        box.restart()
        box.await_twins_screen("turned-home")
        box.tap("board", "A8", "H1")
        box.await_leds(lambda leds: leds.keys() == {"A8", "H1"})
        box.await_twins_screen("turned-board")
    finally:
        box.vm.check(f"cp /usr/src/project/systemd/config.toml {CONFIG}")
