"""What the box lends to a game."""

from random import Random
from typing import Protocol

from device.storage.records import Records
from device.system.preferences import Preferences
from device.tools.die import Die
from device.words.own_words import OwnWords
from drivers.values import Health, Tune


class Services(Protocol):
    now_ms: int
    chance: Random
    crashes: int  # in a row, before this run
    die: Die
    own_words: OwnWords
    preferences: Preferences

    @property
    def store(self) -> Records: ...

    def knows_date(self) -> bool: ...

    def sound(self, tune: Tune) -> None: ...

    def note_health(self, health: Health) -> None: ...
