"""How the box is wired: one TOML file in which every key is optional."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Meta, Struct

from device.errors import InputError
from device.phrases import Phrase, phrase
from device.textfile import read_text
from drivers.values import Button

Pin = Annotated[int, Meta(ge=2, le=27)]  # BCM numbers; 0 and 1 belong to a HAT's EEPROM
Rotation = Literal[0, 90, 180, 270]

_STRAIGHT_QUOTES = str.maketrans("“”«»\u2018\u2019", '""""' + "''")  # a word processor curls them
SPI_KINDS = ("ws2812", "max7219")
_MATRIX_PINS = {"sense-hat": (2, 3, 8, 23, 24, 25)} | dict.fromkeys(SPI_KINDS, (7, 8, 9, 10, 11))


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

    @property
    def is_one_colour(self) -> bool:
        return self.kind == "max7219"

    def __post_init__(self) -> None:
        if self.port and not self.port.startswith("/"):
            raise InputError(
                phrase(
                    "matrix.port must be a full path such as /dev/ttyUSB0, not {text}",
                    text=repr(self.port),
                )
            )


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
        users: dict[int, Phrase | str] = dict.fromkeys(
            _MATRIX_PINS.get(self.matrix.kind, ()), phrase("the matrix")
        )
        for key, pin in pins.items():
            if users.setdefault(pin, key) != key:
                raise InputError(
                    phrase(
                        "pin {pin} is used twice: by {one} and by {other}",
                        pin=pin,
                        one=users[pin],
                        other=key,
                    )
                )


Keys = dict[str, Any]
"""Values by section and key."""


def load_config(*paths: Path) -> Config:
    """Return what the files say together, key by key. A later one wins. Raises InputError."""
    keys, errors = Keys(), list[InputError]()
    for path in paths:
        text = read_text(path, limit_mb=1).translate(_STRAIGHT_QUOTES)
        parsed = None
        try:
            as_config(keys := merged(keys, parsed := _parse(text)))
            errors.clear()  # it has overridden what was wrong
        except InputError as error:
            errors.append(
                InputError(phrase("{file}: {problem}", file=str(path), problem=error.phrase))
            )
            if parsed is None:
                raise errors[-1] from error
    if errors:
        raise errors[0]
    return as_config(keys)


def merged(earlier: Keys, later: Keys) -> Keys:
    return earlier | {
        name: earlier[name] | keys
        if isinstance(keys, dict) and isinstance(earlier.get(name), dict)
        else keys
        for name, keys in later.items()
    }


def as_config(keys: Keys) -> Config:
    """Raises InputError, which has the file's own key names and what would have been accepted."""
    try:
        return msgspec.convert(keys, Config)
    except msgspec.ValidationError as error:
        problem, _, place = str(error).partition(" - at `$.")
        names, expected = place.rstrip("`").split(".") if place else [], Config
        for name in names:
            expected = get_type_hints(expected, include_extras=True)[name]
        if unknown := re.fullmatch("Object contains unknown field `(.*)`", problem, re.DOTALL):
            key, known = repr(".".join([*names, unknown[1]])), ", ".join(expected.__struct_fields__)
            raise InputError(
                phrase("unknown key {key}; known here: {known}", key=key, known=known)
            ) from error
        raise InputError(
            phrase("{key}: must be {accepted}", key=".".join(names), accepted=_accepted(expected))
        ) from error


def _parse(text: str) -> Keys:
    import tomllib  # late, since the simulator reads no file

    try:
        return tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        found, lines = re.search(r"at line (\d+)", str(error)), text.rstrip().split("\n")
        number = min(int(found[1]), len(lines)) if found else len(lines)
        line = repr(lines[number - 1].strip()[:60])
        if re.search("twice|overwrite", str(error)):
            raise InputError(
                phrase("line {number}, {line}, is there twice", number=number, line=line)
            ) from error
        raise InputError(
            phrase("line {number}, {line}, is not valid TOML", number=number, line=line)
        ) from error
    except ValueError as error:  # tomllib lets Python's own limit on digits through
        raise InputError(phrase("a number in it has thousands of digits")) from error


def _accepted(expected: Any) -> Phrase:
    arguments = get_args(expected)
    if get_origin(expected) is Literal:
        return phrase(
            "one of {values}",
            values=", ".join(msgspec.json.encode(each).decode() for each in arguments),
        )
    if get_origin(expected) is Annotated:
        return phrase(
            "a whole number from {least} to {most}", least=arguments[1].ge, most=arguments[1].le
        )
    if arguments:
        return phrase('"auto" or a whole number')
    plain = {bool: phrase("true or false"), str: phrase("text in quotes")}
    return plain.get(expected, phrase("a [section]"))
