"""The main loop: wait, drain all input, step, present once."""

import gc
import math
from contextlib import ExitStack, closing
from pathlib import Path
from random import SystemRandom
from typing import Protocol

import pygame

from device.background import in_background
from device.core import Core
from device.storage.store import Store
from device.system.crashes import CrashLog
from device.upkeep.upkeep import Upkeep
from drivers.clock import now_ms
from drivers.ports import Driver, Hardware, Inbox
from drivers.values import Event, Health
from ui.box.app import App, OpenRemote
from ui.box.navigation import load_screens
from ui.box.viewport import Viewport
from ui.text.translation import in_language

SOUND_AFTER_MS = 60_000  # a run that lasts this long is no part of a loop of crashes


class Shell(Driver, Protocol):
    """Where the picture goes: the real panel, or a desktop window."""

    viewport: Viewport
    takes_text: bool  # whether the page in front has a keyboard

    def wait(self, inbox: Inbox, until_ms: int | None) -> list[Event | None]:
        """Return once there is an event or it is `until_ms`, with any events taken meanwhile."""

    def present(self, areas: list[pygame.Rect]) -> None: ...


def run(
    shell: Shell,
    hardware: Hardware,
    inbox: Inbox,
    data: Path,
    scratch: Path,
    first: str | None,
    open_remote: OpenRemote | None = None,
    upkeep: Upkeep | None = None,
) -> None:
    """Run the box until it is told to stop.

    `hardware` has been started, and its events come to `inbox`.
    """
    with ExitStack() as running:
        store = running.enter_context(closing(Store(data, hardware.system.heartbeat)))
        crashes = running.enter_context(CrashLog(data, scratch))
        store.start(inbox.put)
        running.enter_context(closing(shell)).start(inbox.put)
        # The box falls dark and silent before the disk is waited for.
        for driver in hardware.drivers:
            running.callback(driver.close)
        app = _open(
            Core(hardware, store, SystemRandom(), crashes.in_a_row, upkeep),
            shell,
            first,
            [],
            open_remote,
        )
        hardware.system.ready()
        gc.freeze()  # so that no collection in mid-stroke walks through all that was loaded
        gc.enable()
        in_background(load_screens)
        forgiven_at_ms: float = now_ms() + SOUND_AFTER_MS
        while _serve(app, shell, inbox):
            if app.core.now_ms >= forgiven_at_ms:
                forgiven_at_ms = math.inf
                crashes.forgive()
            if store.is_outdated:
                app.close()
                store.reopen()
                faults = [Health(*known) for known in app.core.faults.items()]
                app = _open(
                    Core(hardware, store, SystemRandom(), 0, upkeep),
                    shell,
                    None,
                    faults,
                    open_remote,
                )
        app.close()


def _open(
    core: Core,
    shell: Shell,
    first: str | None,
    faults: list[Health],
    open_remote: OpenRemote | None,
) -> App:
    app = App(core, shell.viewport, first, open_remote)
    _show(app, shell, [*faults])
    return app


def _serve(app: App, shell: Shell, inbox: Inbox) -> bool:
    """One pass. Returns whether to go on."""
    received = shell.wait(inbox, app.wake_ms)
    received += [inbox.get() for _ in range(inbox.qsize())]
    events = [event for event in received if event is not None]
    if shell.viewport is not app.mounted:
        app.attach(shell.viewport)
    _show(app, shell, events)
    shell.takes_text = app.page.keyboard is not None
    return len(events) == len(received)


def _show(app: App, shell: Shell, events: list[Event]) -> None:
    changed = app.step(events, now_ms())
    with in_language(app.core.preferences.language):  # the simulator's case has words too
        shell.present(changed)
