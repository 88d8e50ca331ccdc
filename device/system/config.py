"""How the box is wired: one TOML file in which every key is optional."""

import re
import tomllib
from pathlib import Path
from typing import Annotated, Literal, get_args, get_type_hints

import msgspec
from msgspec import Meta, Struct

from device.errors import InputError
from device.textfile import read_text
from drivers.values import Button

Pin = Annotated[int, Meta(ge=2, le=27)]  # BCM numbers; 0 and 1 belong to a HAT's EEPROM
Rotation = Literal[0, 90, 180, 270]

SPI_KINDS = ("ws2812", "max7219")
_MATRIX_PINS = {"sense-hat": (2, 3, 8, 23, 24, 25)} | dict.fromkeys(SPI_KINDS, (7, 8, 9, 10, 11))

_PLAIN_WORDS = {
    "int": "a whole number",
    "float": "a decimal number",
    "str": "text in quotes",
    "bool": "true or false",
    "object": "a [section]",
}


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class ButtonsConfig(Section, frozen=True):
    roll: Pin = 5
    go: Pin = 6
    peek: Pin = 16
    back: Pin = 26

    @property
    def pins(self) -> dict[Button, int]:
        return {button: getattr(self, button.name.lower()) for button in Button}


class BuzzerConfig(Section, frozen=True):
    kind: Literal["passive", "active", "none"] = "passive"
    pin: Pin = 12
    active_high: bool = True


class MatrixConfig(Section, frozen=True):
    kind: Literal["auto", "adalight", "sense-hat", "ws2812", "max7219", "none"] = "auto"
    port: str = ""
    baud: Annotated[int, Meta(ge=9600, le=4_000_000)] = 115_200
    serpentine: bool = False
    rotation: Rotation = 0
    mirror: bool = False
    brightness: Annotated[int, Meta(ge=1, le=100)] = 20
    max_current_ma: Annotated[int, Meta(ge=50, le=4000)] = 400

    def __post_init__(self) -> None:
        if self.port and not self.port.startswith("/"):
            raise ValueError(f"port must be a full path such as /dev/ttyUSB0, not {self.port!r}")


class ScreenConfig(Section, frozen=True):
    rotation: Literal["auto", 0, 90, 180, 270] = "auto"


class GpioConfig(Section, frozen=True):
    chip: Literal["auto"] | Annotated[int, Meta(ge=0)] = "auto"


class Config(Section, frozen=True):
    buttons: ButtonsConfig = ButtonsConfig()
    buzzer: BuzzerConfig = BuzzerConfig()
    matrix: MatrixConfig = MatrixConfig()
    screen: ScreenConfig = ScreenConfig()
    gpio: GpioConfig = GpioConfig()

    def __post_init__(self) -> None:
        pins = {f"buttons.{button.name.lower()}": pin for button, pin in self.buttons.pins.items()}
        if self.buzzer.kind != "none":
            pins["buzzer.pin"] = self.buzzer.pin
        users = dict.fromkeys(_MATRIX_PINS.get(self.matrix.kind, ()), "the matrix")
        for key, pin in pins.items():
            if users.setdefault(pin, key) != key:
                raise ValueError(f"pin {pin} is used twice: by {users[pin]} and by {key}")


def load_config(path: Path) -> Config:
    text = read_text(path, limit_mb=1)
    try:
        return msgspec.convert(tomllib.loads(text), Config)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        number = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(number[1]) - 1] if number else text.rstrip().split("\n")[-1]
        raise InputError(f"{path}: {line.strip()[:60]!r} is not valid TOML: {error}") from error
    except msgspec.ValidationError as error:
        raise InputError(f"{path}: {_explain(error)}") from error
    except ValueError as error:  # tomllib lets Python's own limit on digits through
        raise InputError(f"{path}: a number in it has thousands of digits") from error


def _explain(error: msgspec.ValidationError) -> str:
    """Say it with the file's own key names, and with what would have been accepted."""
    problem, _, place = str(error).partition(" - at `$.")
    keys = place.rstrip("`").split(".") if place else []
    expected = Config
    for key in keys:
        expected = get_type_hints(expected)[key]
    if unknown := re.fullmatch("Object contains unknown field `(.*)`", problem, re.DOTALL):
        name = ".".join([*keys, unknown[1]])
        return f"unknown key {name!r}; known here: {', '.join(expected.__struct_fields__)}"
    problem = re.sub("`(.*?)`", lambda name: _PLAIN_WORDS.get(name[1], name[1]), problem)
    choices = get_args(expected)
    if choices and all(isinstance(choice, int | str) for choice in choices):
        problem = "must be one of " + ", ".join(msgspec.json.encode(c).decode() for c in choices)
    return f"{'.'.join(keys)}: {problem}" if keys else problem
