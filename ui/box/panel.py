"""The box's own screen, through KMSDRM. While there is none, the box plays on without."""

import os
from contextlib import suppress
from queue import Empty

import pygame

from device.lights.scene import earliest
from drivers.clock import now_ms
from drivers.ports import Emit, Inbox
from drivers.values import Cause, Event, Fault, Health, Part
from ui.box.viewport import Viewport

RETRY_MS = 3000
UNSEEN_SIZE = (800, 480)

SDL_SETTINGS = {
    "SDL_VIDEODRIVER": "kmsdrm",  # unset, SDL would silently draw off screen
    "SDL_RENDER_DRIVER": "opengles2",  # its first choice can give a black screen and no error
    "SDL_RENDER_VSYNC": "1",  # unsynchronised flips garble some panels
    "SDL_VIDEO_DOUBLE_BUFFER": "1",  # a third buffer would add a frame of lag
}


class Panel:
    def __init__(self, degrees: int | None) -> None:
        self._degrees = degrees
        self.takes_text = False
        self._retry_ms: int | None = None
        self.viewport = Viewport(pygame.Surface(UNSEEN_SIZE))

    def start(self, emit: Emit) -> None:
        self._emit = emit
        for name, value in SDL_SETTINGS.items():
            os.environ.setdefault(name, value)
        self._open()

    def close(self) -> None:
        pygame.display.quit()

    def wait(self, inbox: Inbox, until_ms: int | None) -> list[Event | None]:
        if self._retry_ms is None:
            # SDL reads the input devices too. All it has to tell us is QUIT.
            if any(event.type == pygame.QUIT for event in pygame.event.get()):
                return [None]
        elif now_ms() >= self._retry_ms:
            self._open()
        until_ms = earliest(until_ms, self._retry_ms)
        with suppress(Empty):
            return [inbox.get(timeout=until_ms and max(until_ms - now_ms(), 0) / 1000)]
        return []

    def present(self, areas: list[pygame.Rect]) -> None:
        if areas and self._retry_ms is None:
            pygame.display.update(areas)  # given a list, it lets other threads run while it waits

    def _open(self) -> None:
        fault = None
        try:
            pygame.display.init()
            surface = pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
            pygame.mouse.set_visible(False)
            self.viewport = Viewport(surface, self._degrees)
        except pygame.error as error:
            pygame.display.quit()
            fault = Fault(Cause.MISSING, detail=str(error))
        self._retry_ms = now_ms() + RETRY_MS if fault else None
        self._emit(Health(Part.SCREEN, fault))
