"""The daemon's loop and real drivers in real time, over a pipe of kernel events and mock pins."""

import threading
import time
from contextlib import nullcontext

import pygame

from drivers import fakes
from drivers.absent import Absent
from drivers.matrix.driver import LedMatrix, Link
from drivers.matrix.wiring import Wiring
from drivers.ports import Hardware
from drivers.values import Phase
from tests import devices
from tests.drivers import real_benches
from tests.watching import eventually
from ui.box import loop
from ui.box.panel import Panel
from ui.box.viewport import Viewport
from ui.cli.starting import started

FRAME_S = 0.017


class TimedPanel(Panel):
    """Notes when each present began and ended, and how many points the box had taken by then."""

    def __init__(self, live, size, degrees, waits_for_vsync):
        super().__init__(degrees)
        self._live, self._size, self._waits = live, size, waits_for_vsync
        self.presents, self.passes = [], 0

    def start(self, emit):
        pygame.display.init()
        self.viewport = Viewport(pygame.display.set_mode(self._size), self._degrees)

    def present(self, areas):
        self.passes += 1
        if areas:
            began_s = time.monotonic()
            super().present(areas)
            if self._waits:
                time.sleep(FRAME_S - time.monotonic() % FRAME_S)
            self.presents.append((began_s, time.monotonic(), self._live.points))


class Live:
    def __init__(self, build, monkeypatch, folder, *, size=(800, 480), degrees=0, vsync=False):
        self.folder = folder
        self.touch = build(real_benches.TouchBench)
        monkeypatch.setattr(real_benches.evdev_touchscreen, "RESCAN_S", 1.0)
        self.buttons, self.buzzer = (
            build(real_benches.ButtonsBench),
            build(real_benches.BuzzerBench),
        )
        self.panel = TimedPanel(self, size, degrees, vsync)
        self.frames_s, self.tones, self.points, self.app = [], [], 0, None
        link = Link(lambda channels: self.frames_s.append((time.monotonic(), channels)))
        matrix = LedMatrix(lambda wait: nullcontext(link), Wiring())
        self.system = fakes.FakeSystem(heartbeat_ms=7500)
        drivers = (self.buttons.driver, self.touch.driver, self.buzzer.driver, matrix)
        self._hardware = Hardware(
            *drivers,
            fakes.FakeBacklight(),
            fakes.FakePower(print),
            self.system,
            *[Absent()] * 4,
        )
        self._watch(monkeypatch)

    def _watch(self, monkeypatch):
        app_class, sound = loop.App, self.buzzer.driver._sound

        def make_app(*arguments):
            self.app = app_class(*arguments)
            feed = self.app.touching.feed

            def count(touch, *place_and_size):
                self.points += touch.phase in (Phase.DOWN, Phase.MOVE)
                return feed(touch, *place_and_size)

            self.app.touching.feed = count
            return self.app

        def note_tone(line, hertz):
            sound(line, hertz)
            if hertz:
                self.tones.append((time.monotonic(), hertz))

        monkeypatch.setattr(loop, "App", make_app)
        monkeypatch.setattr(self.buzzer.driver, "_sound", note_tone)

    def run(self, screen, play):
        """`play` runs on a thread beside the loop."""
        with started(self._hardware) as inbox:

            def beside():
                try:
                    eventually(lambda: self.system.is_ready and self.touch.panel.state_reads)
                    time.sleep(0.3)
                    play()
                    time.sleep(0.2)
                finally:
                    inbox.put(None)

            threading.Thread(target=beside).start()
            loop.run(self.panel, self._hardware, inbox, self.folder, self.folder, screen)

    def press(self, button):
        at_s = time.monotonic()
        for pressed in (True, False):
            self.buttons.push(button, pressed)
        return at_s

    def draw(self, stroke, hertz):
        """Return when each sample was written."""
        page, (width, height) = self.app.page.pad.rect, self.app.viewport.picture.size
        spots = (
            ((page.x + x * page.w) / width, (page.y + y * page.h) / height) for x, y, _ in stroke
        )
        spots = [tuple(round(v, 3) for v in self.app.viewport.on_panel(*spot)) for spot in spots]
        # The kernel sends nothing for a sample that has not moved.
        spots = [spot for n, spot in enumerate(spots) if not n or spot != spots[n - 1]]
        written_s, start_s = [], time.monotonic()
        for number, frame in enumerate(devices.finger(spots)):
            time.sleep(max(start_s + number / hertz - time.monotonic(), 0))
            written_s.append(time.monotonic())
            self.touch.panel.send([frame])
        time.sleep(0.03)
        return written_s[:-1]
