"""The table with no screen at all."""

from random import Random

from device.core import Core
from device.drawing.brushes import brush_of
from device.drawing.strokes import Ink, Point, Stroke
from device.lights.scene import RESTING
from device.storage.store import Store
from drivers import fakes
from drivers.absent import Absent
from drivers.ports import Hardware


def stroke(x=0.5, points=2):
    return Stroke(brush_of(Ink.BLACK, 1), tuple(Point(x, 0.5, n) for n in range(points)))


class Screenless:
    def __init__(self, folder, kind, seed=1, **setup):
        self._folder, self._kind, self._chance, self.now = folder, kind, Random(seed), 1_000_000
        self._boot()
        self.lobby.change_setup(**setup)
        self.lobby.start()

    @property
    def game(self):
        """For the test's eyes: the game with its secrets."""
        return self.lobby._host.game

    def wait(self, ms):
        self.now = self.core.now_ms = self.now + ms
        self.core.advance(self.now, RESTING)

    def do(self, seat, *intents):
        """Send each, a moment after the last. None may be refused."""
        for intent in intents:
            self.wait(1100)
            assert seat.send(intent) is None, intent

    def restart(self):
        self.close()
        self._boot()

    def close(self):
        self.core.store.close()

    def _boot(self):
        self.buzzer = fakes.FakeBuzzer()
        hardware = Hardware(
            fakes.FakeButtons(),
            fakes.FakeTouchscreen(),
            self.buzzer,
            fakes.FakeMatrix(),
            fakes.FakeBacklight(),
            fakes.FakePower(lambda: None),
            fakes.FakeSystem(None),
            *[Absent()] * 4,
        )
        store = Store(self._folder)
        for part in (store, self.buzzer):
            part.start(lambda event: None)
        self.core = Core(hardware, store, self._chance)
        self.core.now_ms = self.now
        self.lobby = self.core.table.lobbies[self._kind]
        self.public = self.lobby.public
