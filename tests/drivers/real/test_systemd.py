import time

from drivers.systemd import Systemd
from tests.drivers.real_benches import SystemBench


def test_an_abstract_socket_is_reached(build):
    bench = build(SystemBench, abstract=True)
    bench.system.ready()
    assert bench.heard == ["READY=1"]


def test_a_manager_that_has_stopped_reading_does_not_stop_the_box(build):
    bench = build(SystemBench)
    bench.driver.close()
    bench.system.heartbeat()
    assert bench.system.heartbeat_ms == 5000


def test_outside_systemd_no_heartbeat_is_asked_for():
    system = Systemd({})
    system.ready()
    assert system.heartbeat_ms is None


def test_the_date_is_known_from_a_time_server_or_a_clock_chip_that_agrees(tmp_path):
    system, chip = Systemd({}, tmp_path), tmp_path / "sys/class/rtc/rtc0/since_epoch"
    known = [system.knows_date()]
    chip.parent.mkdir(parents=True)
    for seconds in (int(time.time()), 25):  # a Pi 5 with no battery starts in 1970
        chip.write_text(f"{seconds}\n")
        known.append(system.knows_date())
    (tmp_path / "run/systemd/timesync/synchronized").mkdir(parents=True)
    assert [*known, system.knows_date()] == [False, True, False, True]
