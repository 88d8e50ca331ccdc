"""Faults caused on purpose, as the doctor and the screen tell them, and the service's limits."""

import json

import pytest

from drivers.values import Cause, Fault, Health, Part
from tests import devices
from tests.virtual_pi.box import BUZZER, CONFIG, GO, SKETCHBOX

LIBRARY = "/usr/lib/x86_64-linux-gnu/libgbm.so.1"
CONNECTOR = "/sys/class/drm/card*-Virtual-1/status"
BOOT = "/boot/firmware/config.txt"
LOW_VOLTAGE = (
    "mount -t tmpfs none /sys/class/hwmon; cd /sys/class/hwmon; mkdir hwmon0; "
    "echo rpi_volt >hwmon0/name; echo 1 >hwmon0/in0_lcrit_alarm"
)


def causes(box):
    status, output = box.vm.run(f"{SKETCHBOX} doctor --json")
    report = json.loads(output)
    assert status == (0 if report["ok"] else 1)
    return {problem["cause"] for problem in report["problems"]}


def test_a_sound_box_passes_and_is_confined(box):
    assert causes(box) == set()
    assert box.vm.check("cat /proc/net/{tcp,udp}{,6} | grep -vc local_address; true") == "0"
    pid = box.unit("MainPID")
    assert box.vm.check(f"grep CapEff /proc/{pid}/status").endswith("0" * 16)
    as_the_box = f"nsenter -t {pid} -m setpriv --reuid=sketchbox --regid=sketchbox --init-groups"
    prune = r"\( -path /proc -o -path /sys -o -path /dev \) -prune -o"
    writable = box.vm.check(
        f"{as_the_box} find / -maxdepth 3 {prune} -type d -writable -print 2>&-; true"
    )
    own = {"/var/lib/sketchbox", "/var/cache/sketchbox", "/run/sketchbox", "/tmp", "/var/tmp"}
    assert set(writable.split()) <= own
    assert box.vm.check(
        "systemctl show sketchbox-first-light --value -p Result -p ExecMainStatus"
    ).split() == ["success", "0"]
    print(box.vm.check("systemd-analyze security sketchbox | tail -1"))


@pytest.mark.soak
def test_at_rest_the_loop_sleeps(box):
    def switches():
        tasks = f"/proc/{box.unit('MainPID')}/task"
        lines = box.vm.check(f"cd {tasks}; grep ^voluntary_ctxt */status").splitlines()
        return {int(line.split("/")[0]): int(line.split()[-1]) for line in lines}

    box.vm.check("sleep 5")
    before, _, after = switches(), box.vm.check("sleep 20"), switches()
    loop, *others = ((after[thread] - before[thread]) / 20 for thread in sorted(before))
    print(f"Wakes a second: the loop {loop}, the other threads {sorted(others)}")
    assert loop <= 5


def test_a_broken_configuration_is_on_the_screen_and_the_pins_are_left_alone(box):
    box.vm.check(f"cp {CONFIG} /run/good.toml; echo 'chips = 1' >>{CONFIG}")
    try:
        box.restart()
        cause = f"{CONFIG}: unknown key 'gpio.chips'; known here: chip"
        box.twin.app.step([Health(Part.CONFIGURATION, Fault(Cause.FAILED, cause))], box.twin.now)
        box.await_twins_screen("broken-configuration")
        assert "consumer" not in box.vm.check(f"gpioinfo -c 0 {BUZZER} {GO}")
        assert causes(box) == {"bad-configuration"}
    finally:
        box.vm.check(f"cp /run/good.toml {CONFIG}")


@pytest.mark.soak
@pytest.mark.parametrize(
    ("cause", "harm", "cure"),
    [
        ("missing-library", f"mv {LIBRARY} /run/", f"mv /run/libgbm.so.1 {LIBRARY}"),
        ("missing-group", "gpasswd -d sketchbox input", "gpasswd -a sketchbox input"),
        ("missing-overlay", f"sed -i s/^dto/#dto/ {BOOT}", f"sed -i s/^#dto/dto/ {BOOT}"),
        ("no-panel", f"echo off | tee {CONNECTOR}", f"echo detect | tee {CONNECTOR}"),
        ("low-voltage", LOW_VOLTAGE, "umount /sys/class/hwmon"),
    ],
    ids=lambda value: value if " " not in value else "",
)
def test_the_doctor_names_a_fault_of_the_system(box, cause, harm, cure):
    box.vm.check(harm)
    try:
        assert causes(box) == {cause}
        if cause == "low-voltage":
            box.twin.app.step([Health(Part.POWER, Fault(Cause.LOW_VOLTAGE))], box.twin.now)
            box.await_twins_screen("low-voltage")
    finally:
        box.vm.check(cure)


@pytest.mark.soak
def test_the_doctor_names_a_busy_pin_and_unplugged_parts_with_the_box_running_or_not(box):
    box.vm.check(f"systemctl stop sketchbox; systemd-run -u hog2 gpiomon -c 0 {GO}; sleep 1")
    box.unplug("panel")
    box.vm.unplug_led()
    try:
        faults = {"busy-pin", "no-touchscreen", "no-matrix"}
        assert causes(box) == faults | {"not-running"}
        box.vm.check("systemctl start sketchbox")
        box.await_status(lambda status: status.count("|") == 2)
        assert causes(box) == faults
    finally:
        box.vm.check("systemctl stop hog2; systemctl start sketchbox")
        box.vm.plug_led()
        box.plug("panel", devices.evemu_description(devices.PANEL))
