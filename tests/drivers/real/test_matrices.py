"""The matrices other than Adalight, against bytes written out from their protocols."""

import struct
from types import SimpleNamespace

import pytest

from device.system.config import Config, MatrixConfig
from drivers.matrix import spi
from drivers.values import DARK, Cause
from tests.watching import eventually
from ui.cli.assembly import build_matrix
from ui.cli.real_box import show_first_light

CORNERS = ((255, 0, 0), *DARK[1:7], (0, 255, 0), *DARK[8:63], (0, 0, 0x81))
ZERO, ONE = b"\xc0", b"\xf8"


@pytest.fixture
def bus(tmp_path, monkeypatch):
    """A file for the SPI device, with the ioctls that it was given."""
    calls, path = [], tmp_path / "spidev0.0"
    path.touch()
    monkeypatch.setattr(spi, "fcntl", SimpleNamespace(ioctl=lambda _, *call: calls.append(call)))
    return SimpleNamespace(path=path, calls=calls)


def on_bus(bus, kind, **options):
    return MatrixConfig(kind, str(bus.path), **{"brightness": 100} | options)


def test_ws2812_is_one_write_of_green_red_blue_between_two_pauses(bus):
    build_matrix(on_bus(bus, "ws2812")).show_once(CORNERS)
    leds = (
        ZERO * 8 + ONE * 8 + ZERO * 8,
        ZERO * 24 * 6,
        ONE * 8 + ZERO * 16,
        ZERO * 24 * 55,
        ZERO * 16 + ONE + ZERO * 6 + ONE,
    )
    assert bus.path.read_bytes() == bytes(250) + b"".join(leds) + bytes(250)
    assert [len(message) for message in spi.encode_ws2812(bytes(192))] == [2036]
    assert bus.calls == [(0x40016B01, b"\0"), (0x40046B04, struct.pack("I", 6_400_000))]


def test_max7219_is_one_write_for_each_register(bus):
    matrix = build_matrix(on_bus(bus, "max7219", brightness=20))
    matrix.show_once(CORNERS)
    wanted = "0B07 0900 0F00 0A03 0181 0200 0300 0400 0500 0600 0700 0801 0C01"
    assert (bus.path.read_bytes(), matrix.is_one_colour) == (bytes.fromhex(wanted), True)
    assert {len(message) for message in spi.encode_max7219(bytes(192))} == {2}


def test_the_wiring_serves_every_kind(bus):
    build_matrix(on_bus(bus, "max7219", rotation=180)).show_once(CORNERS)
    assert bus.path.read_bytes()[8:24] == bytes.fromhex("0180 0200 0300 0400 0500 0600 0700 0881")


@pytest.fixture
def sense_hat(tmp_path):
    (tmp_path / "dev").mkdir()
    for number, name in enumerate(["vc4drmfb", "RPi-Sense FB"]):
        (tmp_path / f"sys/class/graphics/fb{number}").mkdir(parents=True)
        (tmp_path / f"sys/class/graphics/fb{number}/name").write_text(f"{name}\n")
        (tmp_path / f"dev/fb{number}").touch()
    return tmp_path / "dev/fb1"


def test_a_sense_hat_is_found_by_itself_lit_and_left_dark(sense_hat, tmp_path):
    matrix = build_matrix(MatrixConfig(brightness=100), tmp_path)
    matrix.start(print)
    matrix.show((*CORNERS[:63], (0, 0, 1)))
    wanted = bytes.fromhex("00F8") + bytes(12) + bytes.fromhex("E007") + bytes(110) + b"\x06\x00"
    assert eventually(lambda: sense_hat.read_bytes() == wanted)
    matrix.close()
    assert (sense_hat.read_bytes(), (tmp_path / "dev/fb0").read_bytes()) == (bytes(128), b"")


@pytest.mark.parametrize("kind", ["sense-hat", "ws2812", "max7219"])
def test_a_missing_one_is_named(tmp_path, kind):
    matrix, reports = build_matrix(MatrixConfig(kind, str(tmp_path / "spi")), tmp_path), []
    matrix.start(reports.append)
    eventually(lambda: reports)
    matrix.close()
    subject = "Sense HAT" if kind == "sense-hat" else str(tmp_path / "spi")
    assert reports[0].fault[:2] == (Cause.MISSING, subject)


def test_the_first_light_leaves_a_picture_on(bus):
    show_first_light(Config(matrix=on_bus(bus, "max7219")))
    assert bus.path.read_bytes()[8:14] == bytes.fromhex("0100 0266 0366")
