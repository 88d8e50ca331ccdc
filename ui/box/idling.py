"""Dims the box when nobody has used it for a while."""

from device.core import Core
from device.system.preferences import IDLE_LEVEL

FAINTEST = 0.1  # some backlights go out below this


class Idling:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._busy_at_ms: int | None = None
        self._level: float | None = None
        self.shade = 1.0  # what is left for the picture to do, on a screen with no backlight

    def stir(self) -> None:
        """Note that something, anything at all, has touched the box."""
        self._busy_at_ms = self._core.now_ms

    def keep_time(self, now_ms: int, *, is_counting: bool) -> int | None:
        """Set the brightness that is due, and return when it next changes."""
        core, preferences = self._core, self._core.preferences
        if is_counting or self._busy_at_ms is None:
            self._busy_at_ms = now_ms
        dims_at_ms = self._busy_at_ms + 60_000 * preferences.dim_after_minutes
        ever_dims = preferences.dim_after_minutes and not is_counting
        core.is_dimmed = bool(ever_dims) and now_ms >= dims_at_ms
        level = max(preferences.screen_level * (IDLE_LEVEL if core.is_dimmed else 1), FAINTEST)
        if level != self._level:
            self._level = level
            # Pixel values are far from linear in light, which a backlight is.
            self.shade = 1 if core.backlight.set_level(level) else level**0.5
        return dims_at_ms if ever_dims and not core.is_dimmed else None
