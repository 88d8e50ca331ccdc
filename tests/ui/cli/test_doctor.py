"""The doctor on a stand-in for a Pi's files. tests/virtual_pi causes the faults for real."""

import importlib
import json
import sqlite3
import sys
from contextlib import closing

import pytest

pytest.importorskip("evdev", reason="needs Linux and evdev")

from device.errors import InputError
from device.storage.data_folder import FILE_NAME
from device.system.config import Config, MatrixConfig
from tests.device.storage.filling import released
from ui import cli
from ui.cli.doctor import machine, system
from ui.cli.doctor import report as doctor

SOUND_PI = {
    "proc/device-tree/model": "Raspberry Pi 4 Model B Rev 1.4\0",
    "boot/firmware/config.txt": "dtoverlay=vc4-kms-v3d\ndtparam=spi=on\n"
    "[pi4]\ncore_freq=500\ncore_freq_min=500",
    "sys/class/drm/card1-HDMI-A-1/status": "disconnected",
    "sys/class/drm/card1-DSI-1/status": "connected",
    "sys/class/hwmon/hwmon1/name": "rpi_volt",
    "sys/class/hwmon/hwmon1/in0_lcrit_alarm": "0",
    "usr/lib/aarch64-linux-gnu/dri/vc4_dri.so": "",
    system.POLKIT_RULE: "",
}


class Pi(machine.Machine):
    def __init__(self, root):
        super().__init__(root)
        self.lacks, self.status = set(), ""
        for path, text in SOUND_PI.items():
            self.write(path, text)

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text)

    def edit_boot(self, old, new):
        self.write(
            "boot/firmware/config.txt", SOUND_PI["boot/firmware/config.txt"].replace(old, new)
        )

    def hold_the_screen(self, process, name):
        self.write(f"proc/{process}/comm", name)
        (self.root / f"proc/{process}/fd").mkdir()
        (self.root / f"proc/{process}/fd/7").symlink_to("/dev/dri/card1")

    def has_module(self, name):
        return name not in self.lacks

    has_library = has_module

    def groups_lacked(self, wanted):
        return "sketchbox", [group for group in wanted if group in self.lacks]

    def unit(self):
        return {
            "LoadState": "loaded",
            "ActiveState": "active",
            "MainPID": "42",
            "StatusText": self.status,
        }

    def causes(self, load_config=lambda: Config(matrix=MatrixConfig("ws2812"))):
        return [problem.cause for problem in doctor.examine(self, load_config, self.root)]


HARMS = {
    "missing-library": lambda pi: pi.lacks.add("libgbm.so.1"),
    "missing-group": lambda pi: pi.lacks.add("spi"),
    "missing-overlay": lambda pi: pi.edit_boot("dtoverlay", "#dtoverlay"),
    "spi-off": lambda pi: pi.edit_boot("dtparam", "#dtparam"),
    "spi-taken": lambda pi: pi.edit_boot("dtparam=spi=on", "dtoverlay=ads7846,penirq=25"),
    "core-clock": lambda pi: pi.edit_boot("[pi4]", "[pi3]"),
    "no-panel": lambda pi: pi.write("sys/class/drm/card1-DSI-1/status", "disconnected"),
    "screen-taken": lambda pi: pi.hold_the_screen(900, "labwc"),
    "low-voltage": lambda pi: pi.write("sys/class/hwmon/hwmon1/in0_lcrit_alarm", "1"),
    "no-polkit-rule": lambda pi: (pi.root / system.POLKIT_RULE).unlink(),
    "store-damaged": lambda pi: pi.write(FILE_NAME, "rubbish" * 999),
    "busy-pin": lambda pi: setattr(pi, "status", "buttons: in use by another program: GPIO 6"),
    "busy-port": lambda pi: setattr(pi, "status", "touchscreen: in use by another program"),
    "no-touchscreen": lambda pi: setattr(pi, "status", "touchscreen: not found"),
    "no-permission": lambda pi: setattr(
        pi, "status", "touchscreen: no permission: /dev/input/event0"
    ),
    "crashed": lambda pi: setattr(pi, "status", "firmware: restarted after a crash"),
}


@pytest.fixture
def pi(tmp_path):
    return Pi(tmp_path)


def test_a_sound_pi_has_no_problem(pi):
    pi.hold_the_screen(42, "sketchbox")
    released(pi.root, 3)
    assert pi.causes() == []


@pytest.mark.parametrize("cause", HARMS)
def test_each_cause_is_told_apart(pi, cause):
    HARMS[cause](pi)
    assert pi.causes() == [cause]


def test_settings_count_under_the_models_own_filter_and_in_an_included_file(pi):
    pi.write("proc/device-tree/model", "Raspberry Pi 3 Model B Plus Rev 1.3")
    pi.write("boot/firmware/config.txt", "[pi3+]\ninclude more.txt\ncore_freq=250")
    pi.write("boot/firmware/more.txt", "dtoverlay=vc4-kms-v3d\ndtparam=spi=on\ndtparam=spi=off")
    assert pi.causes() == ["spi-off"]


def test_spi_is_on_among_other_parameters_and_with_no_value(pi):
    pi.edit_boot("dtparam=spi=on", "dtparam=i2c_arm=on,spi")
    assert pi.causes() == []


def test_a_polkit_folder_that_only_root_may_see_is_no_problem(pi, monkeypatch):
    def refuse(path):
        raise PermissionError

    monkeypatch.setattr(type(pi.root), "exists", refuse)
    problems = list(system.check_power(pi))
    monkeypatch.undo()
    assert problems == []


def test_a_newer_store_and_a_broken_configuration_are_named(pi):
    def broken():
        raise InputError("box.toml: unknown key")

    with closing(sqlite3.connect(pi.root / FILE_NAME)) as store:
        store.execute("PRAGMA user_version = 99")
    assert pi.causes(broken) == ["bad-configuration", "store-too-new"]


def test_the_command_says_how_to_mend_and_fails(pi, monkeypatch, capsys):
    monkeypatch.setattr(doctor, "Machine", lambda: pi)
    pi.write("box.toml", "")
    command = ["doctor", "--config", str(pi.root / "box.toml"), "--data", str(pi.root)]
    assert (cli.main(command), "FAIL" in capsys.readouterr().out) == (0, False)
    pi.lacks.add("lgpio")
    assert cli.main(command) == 1
    assert (
        "cannot find lgpio\n      To mend it: run `sudo apt-get install python3-lgpio`."
        in capsys.readouterr().out
    )
    assert cli.main([*command, "--json"]) == 1
    assert json.loads(capsys.readouterr().out)["problems"][0]["cause"] == "missing-library"


def test_the_usual_spi_panel_takes_the_bus_too(pi):
    pi.edit_boot("dtparam=spi=on", "dtparam=spi=on\ndtoverlay=piscreen,drm")
    assert pi.causes() == ["spi-taken"]


def test_a_sense_hat_that_is_not_found_may_need_its_overlay(pi):
    pi.status = "LED matrix: not found: Sense HAT"
    (problem,) = doctor.examine(pi, lambda: Config(matrix=MatrixConfig("sense-hat")), pi.root)
    assert "dtoverlay=rpi-sense" in str(problem.remedy)


def test_a_stub_of_lgpio_is_no_lgpio(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.path", [str(tmp_path)])
    for name in ("lgpio", "_lgpio"):
        monkeypatch.delitem(sys.modules, name, raising=False)
    found = []
    for name in ("lgpio.py", "_lgpio.py"):
        (tmp_path / name).touch()
        importlib.invalidate_caches()
        found.append(machine.Machine().has_module("lgpio"))
    assert found == [False, True]
