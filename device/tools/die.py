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

    def roll(self, at_ms: int) -> Roll | None:
        last = self.last
        if last and last.tumble_step(at_ms) is not None:
            return None  # nobody has seen that result yet
        face = self._chance.randint(1, len(PIPS))
        self.last = Roll(face, at_ms, is_repeat=last is not None and last.face == face)
        self._sound(cues.ROLL)
        return self.last
