"""What the settings and the first steps share: the pattern on the LEDs, and offering a restart."""

from device.lights.pattern import TEST_PATTERN
from device.lights.scene import Scene
from ui.box.pages.screen import Screen
from ui.box.screens.settings.hardware_test import HardwareTest
from ui.box.screens.settings.parts import MatrixKind, MatrixTurn
from ui.box.screens.settings.switching_off import offer_restart


class WiringScreen(Screen):
    _is_restart_offered = False

    def lights(self, now_ms: int) -> Scene:
        shows_pattern = isinstance(self.page, HardwareTest | MatrixKind | MatrixTurn)
        return TEST_PATTERN if shows_pattern else super().lights(now_ms)

    def keep_time(self, now_ms: int) -> int | None:
        needs_restart = self.core.upkeep.needs_restart
        if needs_restart and not self._is_restart_offered and not self.page.takes_aim:
            offer_restart(self)
        self._is_restart_offered = needs_restart
        return super().keep_time(now_ms)
