"""Which wins: the configuration file, the boot partition's, or the screen."""

from argparse import Namespace

import msgspec
import pytest

from device.errors import InputError
from device.system.config import ButtonsConfig, Config, MatrixConfig
from device.system.wiring import FILE_NAME, Wiring, read_choices
from ui.cli import options
from ui.text.translation import in_language, said


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.setattr(options, "SYSTEM_CONFIG", tmp_path / "config.toml")
    monkeypatch.setattr(options, "SYSTEM_BOOT", tmp_path)
    return lambda: options.configuration(Namespace(command="daemon", config=None, data=tmp_path))


@pytest.mark.parametrize("name", ["sketchbox.toml", "sketchbox.toml.txt"])
def test_the_boot_partitions_file_wins_key_by_key(load, tmp_path, name):
    (tmp_path / "config.toml").write_text("[matrix]\nkind = 'adalight'\nrotation = 90")
    (tmp_path / name).write_bytes("[matrix]\r\nkind = “ws2812”\r\n".encode("utf-16"))
    assert load().matrix == MatrixConfig("ws2812", rotation=90)


def test_a_choice_on_the_screen_holds_until_a_file_changes_that_key(load, tmp_path):
    wiring = Wiring(load(), {})
    wiring.choose("matrix", kind="max7219", mirror=True)
    (tmp_path / FILE_NAME).write_bytes(msgspec.json.encode(wiring.choices))
    assert load().matrix == MatrixConfig("max7219", mirror=True)
    (tmp_path / "sketchbox.toml").write_text("matrix.kind = 'none'")
    assert load().matrix == MatrixConfig("none", mirror=True)


@pytest.mark.parametrize(
    "content", [b"", b"\xff", b'{"gpio": 1}', b'{"matrix": {"x": {"value": 1, "instead_of": 1}}}']
)
def test_choices_that_make_no_sense_are_left_out(tmp_path, content):
    (tmp_path / FILE_NAME).write_bytes(content)
    assert Wiring(Config(), read_choices(tmp_path)).config == Config()


def test_a_choice_that_needs_a_buttons_pin_is_refused_and_changes_nothing():
    files, rewired = Config(buttons=ButtonsConfig(go=23)), []
    wiring = Wiring(files, {}, rewired.append)
    with pytest.raises(InputError, match="pin 23 is used twice"):
        wiring.choose("matrix", kind="sense-hat")
    assert (wiring.config, wiring.choices, rewired) == (files, {}, [])


def test_a_serial_port_is_not_taken_for_an_spi_bus():
    wiring = Wiring(Config(matrix=MatrixConfig("adalight", "/dev/ttyUSB1")), {})
    wiring.choose("matrix", kind="ws2812")
    assert wiring.config.matrix.port == ""
    wiring.choose("matrix", kind="adalight")
    assert wiring.config.matrix.port == "/dev/ttyUSB1"


def test_the_cause_of_a_broken_file_can_be_told_in_french(load, tmp_path):
    (tmp_path / "sketchbox.toml").write_text("buzzer.pin = 99")
    with pytest.raises(InputError) as raised, in_language("fr"):
        load()
    with in_language("fr"):
        assert said(raised.value.phrase).endswith("buzzer.pin\xa0: il faut un entier de 2 à 27")


def test_the_boot_partition_mends_a_wrong_value_and_is_not_blamed_for_another(load, tmp_path):
    (tmp_path / "config.toml").write_text("matrix.kind = 'ws2811'")
    (tmp_path / "sketchbox.toml").write_text("buzzer.pin = 13")
    with pytest.raises(InputError, match=r"config\.toml: matrix\.kind"):
        load()
    (tmp_path / "sketchbox.toml").write_text("matrix.kind = 'ws2812'")
    assert load().matrix.kind == "ws2812"
