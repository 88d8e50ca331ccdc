"""The box without its screen. Synchronous: it is told the time and says when to wake it."""

import logging
from random import Random

from device.drawing.strokes import Stroke
from device.lights.die import die_scene
from device.lights.scene import RESTING, Scene, earliest
from device.lights.timer import timer_alert, timer_scene
from device.storage.history import History
from device.storage.store import Store
from device.tools.die import Die
from device.tools.timer import Timer
from device.tools.token_board import TokenBoard
from device.words.shelf import Shelf
from drivers.ports import Hardware
from drivers.values import Fault, Frame, Health, Part

DIE_INTERRUPTS_MS = 2500

log = logging.getLogger(__name__)


class Core:
    def __init__(self, hardware: Hardware, store: Store, chance: Random) -> None:
        self._hardware = hardware
        self._frame: Frame | None = None
        self._heartbeat_due_ms = 0
        self.faults: dict[Part, Fault] = {}
        self.now_ms = 0  # of the latest step
        self.used_at_ms = 0  # of the latest touch or press
        self.buzzer, self.store, self.chance = hardware.buzzer, store, chance
        self.shelf = Shelf(store)
        self.die = Die(hardware.buzzer, chance)
        self.timer = Timer(hardware.buzzer, store)
        self.tokens = TokenBoard(hardware.buzzer, store)
        self.sketch = History(store, "sketch", Stroke)

    def note_health(self, health: Health) -> None:
        part, fault = health
        if fault is None and part in self.faults:
            del self.faults[part]
            log.info("%s: working", part.value)
        elif fault and fault != self.faults.get(part):
            self.faults[part] = fault
            words = (part.value, fault.cause.value, fault.subject, fault.detail)
            log.warning("%s", ": ".join(filter(None, words)))

    def roll(self, at_ms: int) -> None:
        """A roll opens the next turn, so the last one's score must not stay up."""
        self.die.roll(at_ms)
        if not self.timer.countdown.is_under_way(at_ms) and self.die.last:
            self.timer.reset(self.die.last.at_ms)

    def die_or_timer_scene(self, now_ms: int) -> Scene:
        """Whichever was used last. A roll interrupts a count only briefly."""
        countdown, roll = self.timer.countdown, self.die.last
        if roll and roll.at_ms >= countdown.changed_at_ms(now_ms):
            frame, until_ms = die_scene(roll, now_ms)
            if not countdown.is_under_way(now_ms):
                return Scene(frame, until_ms)
            if now_ms < roll.at_ms + DIE_INTERRUPTS_MS:
                return Scene(frame, earliest(until_ms, roll.at_ms + DIE_INTERRUPTS_MS))
        return timer_scene(countdown, now_ms) if countdown.set_at_ms else RESTING

    def advance(self, now_ms: int, scene: Scene) -> int | None:
        """Bring sound, lights and watchdog up to date, and return when that is next needed."""
        cue_ms = self.timer.sound_cues(now_ms)
        frame, until_ms = timer_alert(self.timer.countdown, now_ms) or scene
        if frame != self._frame:
            self._frame = frame
            self._hardware.matrix.show(frame)
        return earliest(cue_ms, until_ms, self._keep_alive(now_ms))

    def _keep_alive(self, now_ms: int) -> int | None:
        system = self._hardware.system
        if system.heartbeat_ms is None:
            return None
        if now_ms >= self._heartbeat_due_ms:
            system.heartbeat()
            self._heartbeat_due_ms = now_ms + system.heartbeat_ms
        return self._heartbeat_due_ms
