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
