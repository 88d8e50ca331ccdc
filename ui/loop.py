"""The main loop: wait, drain all input, step, present once."""

import signal
from contextlib import ExitStack, closing
from pathlib import Path
from queue import SimpleQueue
from random import SystemRandom
from typing import Protocol

import pygame

from device.core import Core
from device.errors import InputError
from device.storage.store import Store
from drivers.clock import now_ms
from drivers.ports import Driver, Hardware
from drivers.values import Event
from ui.app import App
from ui.viewport import Viewport

Inbox = SimpleQueue[Event | None]
"""Events from every thread. None asks the loop to end."""


class Shell(Driver, Protocol):
    """Where the picture goes: the real panel, or a desktop window."""

    viewport: Viewport

    def wait(self, inbox: Inbox, until_ms: int | None) -> list[Event | None]:
        """Return once there is an event or it is `until_ms`, with any events taken meanwhile."""

    def present(self, areas: list[pygame.Rect]) -> None: ...


def run(shell: Shell, hardware: Hardware, data: Path, first_screen: str | None) -> None:
    inbox: Inbox = SimpleQueue()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: inbox.put(None))
    try:
        data.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is not a folder" if data.is_file() else error.strerror
        raise InputError(f"cannot keep data in {data}: {cause}") from error
    store = Store(data)
    with ExitStack() as running:
        # Closed in reverse, so the box falls dark and silent before the card is waited for.
        for driver in (store, *hardware.drivers, shell):
            running.enter_context(closing(driver)).start(inbox.put)
        app = App(Core(hardware, store, SystemRandom()), shell.viewport, first_screen)
        shell.present(app.step([], now_ms()))
        hardware.system.ready()
        while True:
            received = shell.wait(inbox, app.wake_ms)
            received += [inbox.get() for _ in range(inbox.qsize())]
            events = [event for event in received if event is not None]
            if shell.viewport is not app.mounted:
                app.attach(shell.viewport)
            shell.present(app.step(events, now_ms()))
            if len(events) < len(received):
                app.close()
                return
