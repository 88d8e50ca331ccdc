"""An owner with no terminal: a USB stick, and the wiring on the screen, by touch alone."""

import json
import subprocess
from contextlib import suppress

import pytest

from device.phrases import phrase
from device.upkeep.tasks import Outcome
from device.words.installed_packs import InstalledPacks
from drivers.values import Stick
from tests import imago_table
from tests.device.storage.filling import contents, filled_format_2, sql
from tests.device.words.test_reading import workbook
from tests.ui.box.screens.test_stick import TERMS
from tests.virtual_pi.box import DATA, GO, PATIENCE_S, PEEK, ROLL, SKETCHBOX
from tests.virtual_pi.players import start_imago
from tests.virtual_pi.vm import VMError

MOUNTED, PULLED = (
    "/media/sketchbox",
    "The stick cannot be used. Was it pulled out? Nothing on the box is lost.",
)
SPI = "/dev/spidev0.0"


def make_stick(path, system, megabytes=64):
    """FAT32 has a partition table, as in the shops. The others have none."""
    with path.open("wb") as file:
        file.truncate(megabytes << 20)
    if system == "vfat":
        subprocess.run(["sfdisk", "-q", path], input=b"2048,,c", check=True)
    options = ["-F32", "--offset=2048"] if system == "vfat" else []
    subprocess.run([f"mkfs.{system}", *options, path], check=True, capture_output=True)
    return path


def on_a_computer(box, command, stdin=b""):
    mount = "mount -o utf8 /dev/sketchbox-stick /mnt &>/dev/null"
    return box.vm.check(
        f"set -e; {mount}; trap 'cd /; umount /mnt' EXIT; cd /mnt; {command}", stdin=stdin
    )


def plug(box, image, options="", files=()):
    box.vm.plug_stick(image, options)
    box.twin.jobs.plug(files)
    box.await_twins_screen("stick")


def do(box, *names, ends=None):
    """Tap each, and wait until the box shows what its twin does. That takes `ends` on trust."""
    for number, name in enumerate(names, 1):
        box.tap(name)
        box.twin.jobs.answer(ends) if ends and number == len(names) else box.twin.jobs.finish()
        box.twin.wait(800)
        box.await_twins_screen(f"owning-{name}", 5 * PATIENCE_S)
        box.vm.check("sleep 0.8")


@pytest.fixture
def box(box):
    yield box
    if not box.vm.run("ls /dev/sketchbox-*stick").status:
        box.vm.pull_stick()
    assert MOUNTED not in box.vm.check("cat /proc/mounts")


@pytest.mark.parametrize("system", ["vfat", pytest.param("exfat", marks=pytest.mark.soak)])
def test_a_spreadsheet_is_dealt_from_and_all_is_saved_wiped_and_restored(box, tmp_path, system):
    image, sheet = (
        make_stick(tmp_path / "stick.img", system),
        workbook([["Mot"], *([t] for t in TERMS)]),
    )
    plug(box, image, files={"Bêtes.xlsx": sheet})
    on_a_computer(box, "cat >Bêtes.xlsx", sheet)
    do(box, "add-list", "file-0", "go", "go", "home")
    start_imago(box, "deck", "alone", "go")
    box.press(ROLL, PEEK, GO)
    box.stroke((0.3, 0.3), (0.5, 0.6))
    box.press(GO, GO)
    box.copy_to_twin()
    assert imago_table.game(box.twin).played[0].term.text in TERMS

    box.tap("home")
    box.vm.pull_stick()
    plug(box, image)
    do(box, "drawings", "go", "print", "en-a4", "go", "report", "go", "back-up")
    assert "You can take it out." in box.twin.words
    box.vm.pull_stick()
    box.vm.plug_stick(image)
    assert "Volume was not properly unmounted" not in box.vm.check("dmesg")
    saved = on_a_computer(box, "find Sketchbox -type f -size +0; cat Sketchbox/report.txt")
    for part in (
        "001a.png",
        "game.html",
        "board-en-a4.pdf",
        "board.csv",
        ".backup",
        "ok    buttons",
    ):
        assert part in saved
    box.copy_to_twin()
    before = contents(box.twin.folder)

    box.vm.pull_stick()
    box.wipe(tmp_path / "wiped")
    name = next(line for line in saved.splitlines() if line.endswith(".backup"))
    plug(box, image, files={name: ""})
    restored = phrase("Restored. Games: {games}. Word packs: {packs}.", games=1, packs=1)
    do(box, "restore", "file-0", "restore", ends=Outcome(restored, can_take_out=True))
    box.copy_to_twin()
    assert (contents(box.twin.folder), list(InstalledPacks(box.twin.folder).own())) == (
        before,
        ["Bêtes"],
    )


def stock(box, folder):
    """Give the box and its twin enough games for an export by several processes."""
    folder.mkdir()
    filled_format_2(folder, 50)
    dot = {
        "type": "stroke",
        "brush": {"ink": "red", "width": 0.01},
        "points": [[0.5, 0.5, 0, None]],
    }
    sql(folder, "UPDATE step SET record = ? WHERE record LIKE '%stroke%'", json.dumps(dot))
    box.vm.check(f"systemctl stop sketchbox; rm -rf {DATA}/*")
    box.vm.copy_in(folder, DATA)
    box.vm.check(f"chown -R sketchbox: {DATA}")
    box.restart()
    box.copy_to_twin()
    box.tap(*["home"] * box.twin.can_tap("home"))


def test_a_stick_that_is_pulled_in_mid_write_costs_nothing(box, tmp_path):
    stock(box, tmp_path / "stock")
    image, pid = make_stick(tmp_path / "stick.img", "vfat"), box.unit("MainPID")
    plug(box, image, ",throttling.bps-write=30000")
    box.tap("drawings")
    box.vm.wait_for(f"ls {MOUNTED}/Sketchbox/*/*.png", timeout=300)
    assert {"noexec", "nodev", "nosuid"} <= set(
        box.vm.check(f"findmnt -no OPTIONS {MOUNTED}").split(",")
    )
    box.vm.pull_stick()
    box.twin.jobs.pull()
    box.twin.jobs.answer(Outcome(phrase(PULLED), has_failed=True))
    box.await_twins_screen("stick-pulled", 5 * PATIENCE_S)
    plug(box, make_stick(tmp_path / "another.img", "exfat"))
    do(box, "drawings")
    written = on_a_computer(box, "find . -name '*.png' | wc -l")
    assert (int(written), box.unit("MainPID")) == (
        len(list(box.twin.jobs.stick.rglob("*.png"))),
        pid,
    )


@pytest.mark.soak
def test_a_full_a_locked_and_a_foreign_stick_are_named(box, tmp_path):
    image = make_stick(tmp_path / "stick.img", "vfat")
    plug(box, image, ",readonly=on")
    locked = phrase("The stick is locked, or has errors. Unlock it, or use another.")
    do(box, "back-up", ends=Outcome(locked, can_take_out=True))
    box.vm.pull_stick()
    plug(box, image)
    on_a_computer(box, "mkdir Sketchbox; cat /dev/zero >filler || true")
    full = Outcome(phrase("The stick is full. Make room on it, or use another."), can_take_out=True)
    for taps in (["back-up"], ["print", "en-a4"]):
        do(box, *taps, ends=full)
        do(box, "go")
    assert on_a_computer(box, "ls Sketchbox") == ""
    box.vm.pull_stick()
    box.vm.plug_stick(make_stick(tmp_path / "linux.img", "ext4"))
    box.twin.jobs.plug(stick=Stick.UNREADABLE)
    box.await_twins_screen("stick-unreadable")


def test_the_box_may_work_no_other_unit(box):
    as_the_box = (
        "setpriv --reuid=sketchbox --regid=sketchbox --init-groups systemctl --no-ask-password"
    )
    for order in ("stop rig-fake-pi", "restart sketchbox-boot-settings", "daemon-reload"):
        assert box.vm.run(f"{as_the_box} {order}").status


def test_the_matrix_is_changed_on_the_screen_and_gets_its_boot_settings(box):
    box.vm.check(
        "mkdir -p /boot/firmware; cd /boot/firmware; touch cmdline.txt; "
        "grep -qs kms config.txt || echo dtoverlay=vc4-kms-v3d >config.txt"
    )
    do(box, "settings", "parts", "turn")
    box.await_leds(lambda leds: "C2" in leds and "F7" not in leds)
    do(box, "rotation", "rotation", "go")
    do(box, "parts", "matrix")
    box.await_leds(lambda leds: "F7" in leds and "C2" not in leds)
    do(box, "none")
    box.await_leds(lambda leds: not leds)
    do(box, "adalight")
    box.await_leds(lambda leds: "F7" in leds)

    do(box, "go", "check", ends=Outcome())
    do(box, "back", "parts", "matrix")
    box.tap("ws2812")
    box.vm.wait_for("grep -q dtparam=spi=on /boot/firmware/config.txt", timeout=300)
    box.vm.wait_for("! pgrep -f serve-jo[b]")
    box.twin.jobs.answer(Outcome(needs_restart=True))
    box.vm.check("sleep 8")  # the notices go
    box.screen("matrix-restart")
    with suppress(VMError):  # the machine may be gone before it has answered
        box.tap("restart")
    box.vm.await_power_off()
    box.power_on()
    box.await_status(lambda status: f"LED matrix: not found: {SPI}" in status)
    box.vm.check(f"rm {DATA}/wiring.json; {SKETCHBOX} boot-settings")
