"""What a family sets on the box itself. The configuration says how it is wired."""

from operator import contains
from typing import Literal

from msgspec import Struct

from device.touch.calibration import Calibration
from device.words.areas import Language

PREFERENCES = "box.preferences"  # the setting that holds them
LED_GAINS = (0.25, 0.5, 1.0, 2.0, 4.0)  # times the configured brightness
SCREEN_LEVELS = (0.2, 0.4, 0.6, 0.8, 1.0)
DIM_AFTER_MINUTES = (2, 5, 15, 0)  # 0 is never
IDLE_LEVEL = 0.3  # of either brightness


class Preferences(Struct, frozen=True):
    language: Language = "en"
    has_sound: bool = True
    led_gain: float = 1.0
    screen_level: float = 1.0
    degrees: Literal[0, 90, 180, 270] = 0  # on top of the configured rotation
    is_left_handed: bool = False
    dim_after_minutes: int = 5
    is_new: bool = False  # then Home offers the first steps
    # Apart, since a pen may be another device than the panel under the fingers.
    finger_calibration: Calibration | None = None
    pen_calibration: Calibration | None = None

    @property
    def is_sound(self) -> bool:
        chosen = (self.led_gain, self.screen_level, self.dim_after_minutes)
        return all(map(contains, (LED_GAINS, SCREEN_LEVELS, DIM_AFTER_MINUTES), chosen))
