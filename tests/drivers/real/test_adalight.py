import termios
from types import SimpleNamespace

import pytest

from drivers.matrix import adalight
from drivers.values import DARK, Cause
from drivers.worker import PartError
from tests.drivers.real_benches import MatrixBench
from tests.watching import eventually

RED_CORNER = ((255, 0, 0), *DARK[1:])


def test_the_bytes_on_the_wire_and_their_repetition(build):
    bench = build(MatrixBench)
    bench.driver.show(RED_CORNER)
    bench.start()
    eventually(lambda: len(bench.frames) >= 2)
    frame = bytes.fromhex("41 64 61 00 3F 6A FF 00 00") + bytes(189)
    assert bench.received.startswith(bytes(192) + frame + frame)


def test_no_level_could_change_wleds_baud_rate():
    sent = adalight.encode(bytes(range(0xAE, 0xBA)))[6:]
    assert sent == bytes([0xAE, *[0xAF] * 9, 0xB8, 0xB9])


def test_a_stalled_port_is_a_fault_until_it_flows_again(build):
    bench = build(MatrixBench).start()
    eventually(lambda: bench.frames)
    termios.tcflow(bench.ends[1], termios.TCOOFF)
    eventually(lambda: bench.faults)
    bench.driver.show(RED_CORNER)
    termios.tcflow(bench.ends[1], termios.TCOON)
    eventually(lambda: bench.frame == RED_CORNER and bench.faults[-1] is None)
    assert [fault and fault.cause for fault in bench.faults] == [Cause.FAILED, None]


def ports(monkeypatch, *usb):
    listed = [SimpleNamespace(device="/dev/ttyAMA0", vid=None)]
    listed += [SimpleNamespace(device=name, vid=0x1A86) for name in usb]
    monkeypatch.setattr(adalight.list_ports, "comports", lambda: listed)


def test_the_only_usb_port_is_taken(monkeypatch):
    ports(monkeypatch, "/dev/ttyUSB1")
    assert adalight.only_usb_port() == "/dev/ttyUSB1"


@pytest.mark.parametrize(
    ("usb", "cause"), [((), Cause.MISSING), (("/dev/ttyUSB0", "/dev/ttyACM0"), Cause.AMBIGUOUS)]
)
def test_no_port_is_guessed(monkeypatch, usb, cause):
    ports(monkeypatch, *usb)
    with pytest.raises(PartError) as refusal:
        adalight.only_usb_port()
    assert refusal.value.fault.cause is cause
