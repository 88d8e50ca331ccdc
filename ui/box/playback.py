"""Plays recorded touches into the real sketch pad, on fake drivers and in virtual time."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pygame

from device.core import Core
from device.storage.store import Store
from drivers import fakes
from drivers.absent import Absent
from drivers.ports import Hardware
from drivers.values import Phase, Touch
from ui.box.app import App
from ui.box.ink.curve import centre_line
from ui.box.pages.screen import SKETCH
from ui.box.viewport import Viewport

SCREEN_SIZE = (800, 480)
START_MS = 1000


class Played(NamedTuple):
    strokes: list[list[tuple[float, float]]]  # the centre line of each, in pixels of the screen
    pressed: list[str]  # names of targets, in order
    screen: pygame.Surface  # the sketch pad at the end


def play_into_sketch_pad(touches: Iterable[Touch], *, is_left_handed: bool = False) -> Played:
    """Return what the touches do to an empty pad. Nothing that the box has saved is touched."""
    nothing, power = Absent(), fakes.FakePower(lambda: None)
    hardware = Hardware(
        nothing,
        nothing,
        nothing,
        nothing,
        fakes.FakeBacklight(),
        power,
        fakes.FakeSystem(),
        nothing,
        nothing,
        nothing,
        nothing,
    )
    screen, pressed = pygame.Surface(SCREEN_SIZE), list[str]()
    with TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        core = Core(hardware, store, Random(0))
        core.prefer(is_left_handed=is_left_handed, dim_after_minutes=0)
        app = App(core, Viewport(screen), SKETCH)
        app.touching.on_press = pressed.append
        app.step([], START_MS)
        page = app.view.paper
        assert page
        for touch in _from_start_to_lift(touches):
            app.step([touch], touch.at_ms)
        while (due_ms := app.touching.stage.due_ms) is not None:
            app.step([], due_ms)
        if app.navigation.name != SKETCH:
            app = App(core, Viewport(screen), SKETCH)
        while app.step([], core.now_ms):
            pass
        lines = [centre_line(stroke, page.size) for stroke in core.sketch.since_clear()]
    strokes = [
        [(round(page.x + at.real, 2), round(page.y + at.imag, 2)) for at in line] for line in lines
    ]
    return Played(strokes, pressed, screen)


def _from_start_to_lift(touches: Iterable[Touch]) -> Iterable[Touch]:
    """The same on a clock that never goes back. What is still down at the end is lost."""
    now_ms, last_ms = START_MS, None
    down: dict[int, Touch] = {}
    for touch in touches:
        now_ms += 0 if last_ms is None else max(touch.at_ms - last_ms, 0)
        last_ms, down[touch.contact] = touch.at_ms, touch
        if touch.phase not in (Phase.DOWN, Phase.MOVE):
            del down[touch.contact]
        yield touch._replace(at_ms=now_ms)
    for touch in down.values():
        yield touch._replace(phase=Phase.LOST, at_ms=now_ms)
