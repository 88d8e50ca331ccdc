"""The fake drivers, worked through the same verbs as the real ones in real_benches.py."""

import itertools

from drivers import fakes
from drivers.clock import now_ms
from drivers.values import ButtonEdge, Health, Phase, Tool, Touch


class Bench:
    make_driver = None

    def __init__(self):
        self.events = []

    def set_up(self, monkeypatch, folder, stack):
        self.driver = self.make_driver()

    def start(self):
        self.driver.start(self.events.append)
        return self

    def plug(self, plugged):
        self.driver.plug(plugged)

    def _only(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def faults(self):
        return [health.fault for health in self._only(Health)]

    @property
    def edges(self):
        return self._only(ButtonEdge)

    @property
    def touches(self):
        return self._only(Touch)


class ButtonsBench(Bench):
    make_driver = fakes.FakeButtons

    def push(self, button, pressed):
        self.driver.push(button, pressed, now_ms())


class BuzzerBench(Bench):
    make_driver = fakes.FakeBuzzer

    @property
    def pitches(self):
        return [note.hertz for tune in self.driver.played for note in tune if note.hertz]


class MatrixBench(Bench):
    make_driver = fakes.FakeMatrix

    @property
    def frame(self):
        return self.driver.frame


class TouchBench(Bench):
    make_driver = fakes.FakeTouchscreen
    _contacts = itertools.count()

    def stroke(self, *points, lift=True):
        contact = next(self._contacts)
        phases = [Phase.DOWN] + [Phase.MOVE] * (len(points) - 1) + [Phase.UP] * lift
        for phase, point in zip(phases, [*points, points[-1]], strict=False):
            self.driver.send(Touch(contact, phase, Tool.FINGER, *point, None, now_ms()))


class SystemBench:
    def set_up(self, monkeypatch, folder, stack):
        self.system = fakes.FakeSystem(heartbeat_ms=5000)
        self.driver = fakes.FakeBuzzer()

    @property
    def heard(self):
        return ["READY=1"] * self.system.is_ready + ["WATCHDOG=1"] * self.system.heartbeats
