"""The wiring that is chosen on the screen, on top of what the configuration files say."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from device.errors import InputError
from device.system.config import SPI_KINDS, Config, as_config, merged

FILE_NAME = "wiring.json"  # in the data folder, and in no backup: another box has other parts


class Chosen(Struct, frozen=True):
    value: str | int | bool
    instead_of: str | int | bool  # once the files say something else, that is the newer wish


Choices = dict[str, dict[str, Chosen]]
"""By section and key."""


def read_choices(data: Path) -> Choices:
    """Return them, or none if they cannot be read."""
    with suppress(OSError, ValueError, msgspec.DecodeError):
        return msgspec.json.decode((data / FILE_NAME).read_bytes(), type=Choices)
    return {}


class Wiring:
    def __init__(
        self,
        files: Config,
        choices: Choices,
        rewire: Callable[[Config], object] = lambda config: None,
    ) -> None:
        """Choices that the files have overtaken, or no longer leave the pins for, are dropped."""
        self._files, self._rewire = msgspec.to_builtins(files), rewire
        self.config, self.choices = files, Choices()
        for section in filter(choices.__contains__, ("buzzer", "matrix")):
            said = self._files[section]
            standing = {k: c for k, c in choices[section].items() if said.get(k) == c.instead_of}
            with suppress(InputError):
                self._take(self.choices | {section: standing})

    def choose(self, section: str, **values: str | int | bool) -> None:
        """Change the running box's parts. Raises InputError if that needs a pin twice."""
        if section == "matrix" and "kind" in values:  # a port that is named is for one kind of bus
            port = self._files[section]["port"]
            values["port"] = port if ("spidev" in port) == (values["kind"] in SPI_KINDS) else ""
        chosen = {key: Chosen(value, self._files[section][key]) for key, value in values.items()}
        self._take(merged(self.choices, {section: chosen}))
        self._rewire(self.config)

    def _take(self, choices: Choices) -> None:
        values = {name: {k: c.value for k, c in keys.items()} for name, keys in choices.items()}
        self.config, self.choices = as_config(merged(self._files, values)), choices
