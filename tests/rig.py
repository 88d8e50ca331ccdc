"""The whole box on fake drivers and virtual time, played through its real screens."""

import itertools
from contextlib import ExitStack, contextmanager
from random import Random

import pygame

from device import cues
from device.core import Core
from device.storage.store import Store
from device.system.config import Config
from device.system.wiring import Wiring, read_choices
from device.touch.tracking import DROPOUT_IN_A_LINE_MS
from device.upkeep.upkeep import Upkeep
from drivers.absent import Absent
from drivers.fakes import (
    FakeBacklight,
    FakeButtons,
    FakeBuzzer,
    FakeMatrix,
    FakePhoneServer,
    FakePower,
    FakeSystem,
    FakeTouchscreen,
    FakeWifi,
)
from drivers.ports import Hardware
from drivers.values import Phase, Tool, Touch
from tests.jobs import Jobs
from tests.watching import lit_squares
from ui.box.app import App
from ui.box.navigation import load_screens
from ui.box.toolkit.marks import Text
from ui.box.viewport import Viewport
from ui.cli.phones import hub_when_needed

CHIMES = (cues.HALF_MINUTE, cues.TICK, cues.HORN)
PAUSE_MS = 400  # between one action and the next, so that they are no double press


class Rig:
    def __init__(
        self,
        folder,
        *,
        size=(800, 480),
        degrees=0,
        screen=None,
        seed=1,
        heartbeat=None,
        is_one_colour=False,
        has_backlight=False,
        phone_server=FakePhoneServer,
    ):
        self.folder = folder
        self.degrees = degrees
        self.panel = pygame.Surface(size)
        self.now = 1_000_000
        self._chance = Random(seed)
        self._heartbeat, self._make_phone_server = heartbeat, phone_server
        self._is_one_colour, self._has_backlight = is_one_colour, has_backlight
        self.switch_offs = self.events = 0
        self._contacts = itertools.count()
        self.after_step = lambda: None
        load_screens()
        self.boot(screen)

    def _switch_off(self):
        self.switch_offs += 1

    def boot(self, screen, crashes=0):
        self.buttons, self.touchscreen = FakeButtons(), FakeTouchscreen()
        self.buzzer, self.matrix = FakeBuzzer(), FakeMatrix(is_one_colour=self._is_one_colour)
        self.backlight, power = (
            FakeBacklight(is_fitted=self._has_backlight),
            FakePower(self._switch_off),
        )
        self.phone_server, self.wifi = self._make_phone_server(), FakeWifi()
        self.system, self.jobs, self.power = FakeSystem(self._heartbeat), Jobs(self), power
        hardware = Hardware(
            self.buttons,
            self.touchscreen,
            self.buzzer,
            self.matrix,
            self.backlight,
            power,
            self.system,
            self.phone_server,
            self.wifi,
            Absent(),
            self.jobs,
        )
        self.rewired = []
        wiring = Wiring(Config(), read_choices(self.folder), self.rewired.append)
        self.store = Store(self.folder)
        self._inbox = []
        self.sounds, self._coming = [], None
        self.presents = self.wakes = 0
        self.is_busy = False
        for driver in (self.store, *hardware.drivers):
            driver.start(self._inbox.append)
        self.core = Core(hardware, self.store, self._chance, crashes, Upkeep(self.jobs, wiring))
        self.app = App(self.core, Viewport(self.panel, self.degrees), screen, hub_when_needed)
        self.step()
        self.wait(0)

    def close(self):
        self.app.step([], self.now)
        self.app.close()
        self.phone_server.close()
        self.store.close()

    def restart(self, screen=None):
        self.close()
        self.boot(screen)

    def cut_power(self, crashes=0):
        """The box gets no warning. Only what it had already asked to store is kept."""
        self.phone_server.close()
        self.store.close()
        self.boot(None, crashes)

    @contextmanager
    def busy(self):
        """The loop is held up, so all that happens meanwhile reaches it in one batch."""
        self.is_busy = True
        yield
        self.is_busy = False
        self.step()

    def step(self):
        if self.is_busy:
            return
        self._listen()
        events = [self._inbox.pop(0) for _ in range(len(self._inbox))]
        self.changed = self.app.step(events, self.now)
        self.events += len(events)
        self.wakes += 1
        self.presents += bool(self.changed)
        while self.buzzer.played:
            tune = self.buzzer.played.popleft()
            is_chime = tune[1:] in CHIMES and not tune[0].hertz
            self._coming = (
                (self.now + tune[0].length_ms, tune[1:]) if is_chime else (self.now, tune)
            )
            self._listen()
        self.after_step()

    def _listen(self):
        """A chime comes behind a rest. It is heard when that ends, unless it was cut short."""
        if self._coming and self._coming[0] <= self.now:
            self.sounds.append(self._coming)
            self._coming = None

    def redraw(self):
        self.app.attach(self.app.mounted)
        self.step()
        self.wait(0)

    def wait(self, ms):
        """Let time pass, waking the box only when it asked to be."""
        end = self.now + ms
        if self._inbox:
            self.step()
        for _ in range(100_000):
            if self.is_busy or self.app.wake_ms is None or self.app.wake_ms > end:
                self.now = end
                self._listen()
                return
            self.now = max(self.now, self.app.wake_ms)
            self.step()
        raise AssertionError("the box keeps asking to be woken")

    def push(self, button, pressed, at=None):
        self.buttons.push(button, pressed, self.now if at is None else at)
        self.step()

    def press(self, button, *, then=PAUSE_MS, at=None):
        self.push(button, True, at)
        self.push(button, False, at)
        self.wait(then)

    def on_panel(self, x, y):
        """Where a pixel of the picture is on the panel, worked out apart from the product."""
        width, height = self.app.viewport.picture.size
        u, v, degrees = x / width, y / height, (self.degrees + self.app.degrees) % 360
        return {0: (u, v), 90: (1 - v, u), 180: (1 - u, 1 - v), 270: (v, 1 - u)}[degrees]

    def land(self, x, y, tool=Tool.FINGER, pressure=None):
        return Contact(self, next(self._contacts), tool, x, y, pressure)

    def hover(self):
        self.touchscreen.send(Touch(-1, Phase.HOVER, Tool.PEN, 0.5, 0.5, 0, self.now))
        self.step()

    def target(self, name):
        found = [target for target in self.app.view.targets if target.name == name]
        assert found, f"nothing called {name!r} can be tapped on {self.app.navigation.name}"
        return found[0].rect

    def target_showing(self, words, kind=""):
        """The name of the target that carries those words, if there is one."""
        spots = [text.inked.center for text in self.texts if text.words == words]
        targets = filter(None, map(self.app.view.target_at, spots))
        return next((target.name for target in targets if target.name.startswith(kind)), None)

    def can_tap(self, name):
        return any(target.name == name for target in self.app.view.targets)

    def tap(self, *names, then=PAUSE_MS):
        for name in names:
            self.land(*self.target(name).center).lift(settle=False)
            self.wait(then)

    def do(self, *names):
        """Tap each, and wait for whatever long work that begins."""
        for name in names:
            self.tap(name, then=800)
            self.jobs.finish()

    def queue_tap(self, name):
        """Leave a tap in the inbox, so that the next `step` is the one pass that handles it."""
        self.is_busy = True
        self.tap(name, then=0)
        self.is_busy = False

    def type(self, text):
        for character in text:
            if not self.can_tap(f"key-{character.lower()}"):
                self.tap("more-keys", then=50)
            if character.isalpha() and character not in self.words:
                self.tap("shift", then=50)
            self.tap(f"key-{character.lower()}", then=50)

    def hold(self, button):
        """A context in which the button is down."""
        self.push(button, True)
        release = ExitStack()
        release.callback(self.wait, PAUSE_MS)
        release.callback(self.push, button, False)
        return release

    @property
    def pixels(self):
        return pygame.image.tobytes(self.panel, "RGB")

    @property
    def page(self):
        return self.app.page.pad.rect

    def on_page(self, x, y):
        return self.page.x + x * self.page.w, self.page.y + y * self.page.h

    def draw(self, *points, tool=Tool.FINGER, pressure=None):
        """One stroke through fractions of the page."""
        contact = self.land(*self.on_page(*points[0]), tool, pressure)
        for point in points[1:]:
            contact.move(*self.on_page(*point))
        contact.lift()
        self.wait(PAUSE_MS + 100)

    def colour_at(self, x, y):
        """What the panel shows at that fraction of the page."""
        u, v = self.on_panel(*self.on_page(x, y))
        return (
            "#" + bytes(self.panel.get_at((u * self.panel.width, v * self.panel.height)))[:3].hex()
        )

    def page_pixels(self):
        return pygame.image.tobytes(self.app.viewport.picture.subsurface(self.page), "RGB")

    @property
    def texts(self):
        return [mark for mark in self.app.view.marks if isinstance(mark, Text)]

    @property
    def words(self):
        return [text.words for text in self.texts]

    @property
    def lit(self):
        return lit_squares(self.matrix.frame)


class Contact:
    def __init__(self, rig, number, tool, x, y, pressure):
        self._rig = rig
        self._last = Touch(number, Phase.DOWN, tool, *rig.on_panel(x, y), pressure, rig.now)
        self._send(0)

    def move(self, x, y, after=17, **changes):
        u, v = self._rig.on_panel(x, y)
        return self._send(after, phase=Phase.MOVE, x=u, y=v, **changes)

    def lift(self, after=40, *, settle=True):
        """With `settle`, it then waits for as long as the lift could still be a dropout."""
        self._send(after, phase=Phase.UP)
        due_ms = self._rig.app.touching.stage.due_ms
        if settle and due_ms is not None and not self._rig.is_busy:
            self._rig.wait(min(due_ms - self._rig.now, DROPOUT_IN_A_LINE_MS))
        return self

    def _send(self, after, **changes):
        self._rig.wait(after)
        self._last = self._last._replace(at_ms=self._rig.now, **changes)
        self._rig.touchscreen.send(self._last)
        self._rig.step()
        return self
