import sys
from contextlib import closing

import pytest

from drivers import power
from drivers.backlight import SysfsBacklight
from drivers.values import Cause
from tests.watching import eventually


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    monkeypatch.setattr(power, "POLL_S", 0.005)
    monkeypatch.setattr(power, "SHOWN_FOR_S", 0.1)


def sensor(root, number, name, alarm):
    folder = root / f"sys/class/hwmon/hwmon{number}"
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / "name").exists():
        (folder / "name").write_text(f"{name}\n")
    (folder / "in0_lcrit_alarm").write_text(f"{alarm}\n")


def test_low_voltage_is_reported_once_and_cleared_after_a_while(tmp_path):
    sensor(tmp_path, 0, "other", 1)
    assert not power.is_voltage_low(tmp_path)
    sensor(tmp_path, 1, "rpi_volt", 1)
    reports = []
    with closing(power.PiPower(tmp_path, command=())) as supply:
        supply.start(reports.append)
        eventually(lambda: reports)
        sensor(tmp_path, 1, "rpi_volt", 0)
        eventually(lambda: reports[-1].fault is None)
    assert [fault and fault.cause for _, fault in reports] == [Cause.LOW_VOLTAGE, None]


def test_a_refusal_to_switch_off_is_reported(tmp_path):
    reports, refusing = [], [sys.executable, "-c", "exit('Access denied')"]
    with closing(power.PiPower(tmp_path, refusing)) as supply:
        supply.start(reports.append)
        supply.switch_off()
        eventually(lambda: reports)
    assert reports[0].fault[:3] == (Cause.DENIED, "", "Access denied")


def test_the_backlight_is_set_never_to_off_and_is_left_bright(tmp_path):
    with closing(SysfsBacklight(tmp_path)) as backlight:
        backlight.start(print)
        assert not backlight.set_level(0.5)
        folder = tmp_path / "sys/class/backlight/10-0045"
        folder.mkdir(parents=True)
        for name in ("max_brightness", "brightness"):
            (folder / name).write_text("31\n")
        for level, written in ((0.4, "12"), (0.001, "1")):
            assert backlight.set_level(level)
            eventually(lambda written=written: (folder / "brightness").read_text() == written)
    assert (folder / "brightness").read_text() == "31"


def test_a_backlight_level_that_could_not_be_written_is_tried_again(tmp_path):
    folder, reports = tmp_path / "sys/class/backlight/10-0045", []
    folder.mkdir(parents=True)
    (folder / "brightness").write_text("9")
    with closing(SysfsBacklight(tmp_path)) as backlight:
        backlight.start(reports.append)
        backlight.set_level(1)
        assert eventually(lambda: reports)[0].fault
        (folder / "max_brightness").write_text("31")
        eventually(lambda: reports[-1].fault is None)
        assert (folder / "brightness").read_text() == "31"
