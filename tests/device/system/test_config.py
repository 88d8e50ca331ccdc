import re
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from device.errors import InputError
from device.system.config import Config, load_config

EXAMPLE = Path(__file__).parents[3] / "systemd" / "config.toml"


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "box.toml").write_bytes(text.encode(encoding))
        return load_config(tmp_path / "box.toml")

    return load


def test_an_empty_file_and_the_example_are_the_defaults(load):
    assert load("") == load_config(EXAMPLE) == Config()


def test_the_example_shows_every_key_with_its_true_default(load):
    text, shown = re.subn(r"(?m)^# (?=\w+ = )", "", EXAMPLE.read_text())
    sections = [getattr(Config(), name) for name in Config.__struct_fields__]
    assert load(text) == Config()
    assert shown == sum(len(section.__struct_fields__) for section in sections)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_notepad_saves_it(load, encoding):
    config = load("# câblage de la boîte\r\n[buttons]\r\ngo = 13\r\n", encoding)
    assert (config.buttons.go, config.buttons.roll) == (13, 5)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("[buttons]\nrol = 4", "unknown key 'buttons.rol'; known here: roll, go, peek, back"),
        ("[leds]", "unknown key 'leds'"),
        ("roll = 4", "unknown key 'roll'"),
        ("buzzer = 4", "buzzer: "),
        ('[buttons]\ngo = "six"', "buttons.go: must be a whole number from 2 to 27"),
        ("[buttons]\ngo = true", "buttons.go: "),
        ("[buttons]\ngo = 40", "buttons.go: .*27"),
        ('[buzzer]\nkind = "loud"', 'buzzer.kind: must be one of "passive", "active", "none"'),
        ("[screen]\nrotation = 45", 'screen.rotation: must be one of "auto", 0, 90, 180, 270'),
        ('[matrix]\nport = "COM3"', "matrix.port must be a full path"),
        ("buttons.go = 10\nmatrix.kind = 'ws2812'", "pin 10 is used twice: by the matrix and by"),
        ("[gpio]\nchip = -1", "gpio.chip: "),
        ("[buttons]\ngo = 5", "pin 5 is used twice: by buttons.roll and by buttons.go"),
        ("[buzzer]\npin = 26", "pin 26 is used twice: by buttons.back and by buzzer.pin"),
        ("[buzzer]\nkind = active", "line 2, 'kind = active', is not valid TOML"),
    ],
)
def test_a_mistake_is_refused_by_name(load, text, complaint):
    with pytest.raises(InputError, match=complaint):
        load(text)


def test_the_pin_of_an_absent_buzzer_is_free(load):
    assert load('[buttons]\ngo = 12\n[buzzer]\nkind = "none"').buttons.go == 12


def test_a_huge_file_is_refused(load):
    with pytest.raises(InputError, match="limit of 1 MB"):
        load("#" * 1_000_001)


KEYS = [
    f"{name}.{key}"
    for name in Config.__struct_fields__
    for key in getattr(Config(), name).__struct_fields__
]
VALUES = st.one_of(
    st.integers().map(str),
    st.text(max_size=8).map('"{}"'.format),
    st.sampled_from(["true", "1.5", "nan", "[1]", "{a=1}", "2027-01-02", "07:30:00"]),
    st.text(max_size=8),
)
SETTINGS = st.tuples(st.sampled_from([*KEYS, *Config.__struct_fields__]), VALUES).map(" = ".join)
DAMAGED = st.builds(
    lambda at, lost, junk: EXAMPLE.read_bytes()[:at] + junk + EXAMPLE.read_bytes()[at + lost :],
    st.integers(0, EXAMPLE.stat().st_size),
    st.integers(0, 400),
    st.binary(max_size=8),
)


@given(st.lists(SETTINGS, max_size=3).map("\n".join).map(str.encode) | DAMAGED | st.binary())
@example(content=b"buttons.go = " + b"9" * 5000)
def test_any_file_is_a_configuration_or_a_complaint_that_names_it(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "broken.toml"
    path.write_bytes(content)
    try:
        outcome = load_config(path)
    except InputError as complaint:
        outcome = str(complaint)
    assert isinstance(outcome, Config) or path.name in outcome
