"""The box without its screen. Synchronous: it is told the time and says when to wake it."""

import logging
from random import Random

from msgspec.structs import replace

from device.games.table import Table
from device.lights.die import die_scene
from device.lights.scene import RESTING, Scene, earliest, in_one_colour
from device.lights.timer import timer_alert, timer_scene
from device.phones.party import Phones
from device.storage.drawing import Drawing
from device.storage.records import SETTINGS, SKETCH_PAD
from device.storage.store import Store
from device.system.preferences import IDLE_LEVEL, PREFERENCES, Preferences
from device.tools.die import Die
from device.tools.timer import Timer
from device.tools.token_board import TokenBoard
from device.upkeep.upkeep import Upkeep
from device.words.own_words import OwnWords
from drivers.ports import Hardware
from drivers.values import Cause, Fault, Frame, Health, Part, Tune

DIE_INTERRUPTS_MS = 2500

log = logging.getLogger(__name__)


class Core:
    def __init__(
        self,
        hardware: Hardware,
        store: Store,
        chance: Random,
        crashes: int = 0,
        upkeep: Upkeep | None = None,
    ) -> None:
        """`crashes` is how many runs in a row have ended in one. `upkeep` outlasts a restore."""
        self._hardware = hardware
        self._shown: tuple[Frame, float] | None = None
        self._heartbeat_due_ms = 0
        self.faults: dict[Part, Fault] = {}
        self.now_ms = 0  # of the latest step
        self.used_at_ms = 0  # of the latest press or ink; a resting hand or a hover is no use
        self.is_dimmed = False
        self.store, self.chance, self.crashes = store, chance, crashes
        self.upkeep = upkeep or Upkeep(hardware.jobs, None)
        self.backlight, self.power = hardware.backlight, hardware.power
        self.preferences = store.stored_setting(PREFERENCES, Preferences) or Preferences(
            is_new=not store.read(SETTINGS)
        )
        self.own_words = OwnWords(store)
        self.die = Die(self.sound, chance)
        self.timer = Timer(self.sound, store)
        self.tokens = TokenBoard(self.sound, store)
        self.sketch = Drawing(store, SKETCH_PAD)
        if crashes:
            self.note_health(Health(Part.FIRMWARE, Fault(Cause.CRASHED)))
        self.table = Table(self)
        self.phones = Phones(store, self.table, hardware.phone_server, hardware.wifi)

    @property
    def is_one_colour(self) -> bool:
        return self._hardware.matrix.is_one_colour

    def choose_part(self, section: str, **values: str | int | bool) -> None:
        """Rewire the box, now and for later starts. Raises InputError if that cannot be."""
        assert self.upkeep.wiring
        self.upkeep.wiring.choose(section, **values)
        self.upkeep.keep_wiring()
        self._shown = None

    def knows_date(self) -> bool:
        return self._hardware.system.knows_date()

    def prefer(self, **changes: object) -> None:
        self.preferences = replace(self.preferences, **changes)
        self.store.save_setting(PREFERENCES, self.preferences)

    def sound(self, tune: Tune, *, even_if_muted: bool = False) -> None:
        is_wanted = self.preferences.has_sound or even_if_muted
        would_cut_a_chime = self.timer.is_about_to_chime(self.now_ms)
        if is_wanted and not would_cut_a_chime:
            self._hardware.buzzer.play(tune)

    def note_health(self, health: Health) -> None:
        part, fault = health
        if fault == self.faults.get(part):
            return
        if fault:
            self.faults[part] = fault
            log.warning("%s", ": ".join(filter(None, (health.summary, fault.detail))))
        else:
            del self.faults[part]
            log.info("%s: working", part.value)
        self._hardware.system.report([Health(*known) for known in self.faults.items()])

    def roll(self, at_ms: int) -> None:
        """Roll the die, and clear a finished count.

        A roll opens the next turn, so the last one's score must not stay up.
        """
        self.die.roll(at_ms)
        if not self.timer.countdown.is_under_way(at_ms) and self.die.last:
            self.timer.reset(self.die.last.at_ms)

    def die_or_timer_scene(self, now_ms: int) -> Scene:
        """Return the scene of whichever was used last. A roll interrupts a count only briefly."""
        countdown, roll = self.timer.countdown, self.die.last
        if roll and roll.at_ms >= countdown.changed_at_ms(now_ms):
            scene = die_scene(roll, now_ms)
            if not countdown.is_under_way(now_ms):
                return scene
            if now_ms < roll.at_ms + DIE_INTERRUPTS_MS:
                return Scene(scene.frame, earliest(scene.until_ms, roll.at_ms + DIE_INTERRUPTS_MS))
        is_in_use = countdown.set_at_ms or countdown.is_under_way(now_ms)
        return timer_scene(countdown, now_ms, self.is_one_colour) if is_in_use else RESTING

    def advance(self, now_ms: int, scene: Scene) -> int | None:
        """Bring sound, lights and watchdog up to date, and return when that is next needed."""
        cue_ms = earliest(self.table.keep_time(now_ms), self.timer.keep_time(now_ms))
        scene = timer_alert(self.timer.countdown, now_ms, self.is_one_colour) or scene
        frame = in_one_colour(scene.frame) if self.is_one_colour else scene.frame
        gain = self.preferences.led_gain * (IDLE_LEVEL if self.is_dimmed else 1)
        if (frame, gain) != self._shown:
            self._shown = (frame, gain)
            self._hardware.matrix.show(frame, gain)
        return earliest(cue_ms, scene.until_ms, self._keep_alive(now_ms))

    def _keep_alive(self, now_ms: int) -> int | None:
        system = self._hardware.system
        if system.heartbeat_ms is None:
            return None
        if now_ms >= self._heartbeat_due_ms:
            system.heartbeat()
            self._heartbeat_due_ms = now_ms + system.heartbeat_ms
        return self._heartbeat_due_ms
