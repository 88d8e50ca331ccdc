"""The die."""

from random import Random

from device import cues
from device.pieces.die import PIPS, Roll
from drivers.ports import Sound


class Die:
    def __init__(self, sound: Sound, chance: Random) -> None:
        self._sound = sound
        self._chance = chance
        self.last: Roll | None = None

    def is_tumbling(self, at_ms: int) -> bool:
        return self.last is not None and self.last.tumble_step(at_ms) is not None

    def roll(self, at_ms: int) -> Roll | None:
        """Return a new roll, or None while nobody has yet seen the last."""
        if self.is_tumbling(at_ms):
            return None
        last = self.last
        face = self._chance.randint(1, len(PIPS))
        self.last = Roll(face, at_ms, is_repeat=last is not None and last.face == face)
        self._sound(cues.ROLL)
        return self.last
