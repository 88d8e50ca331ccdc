"""From the picture that players see to the colours of the LEDs in the order they are chained."""

from drivers.values import MATRIX_SIDE, Frame

MILLIAMPS_PER_FULL_CHANNEL = 20
MULTIPLEXED_LOAD = 16 * 255  # one row at a time, of eight LEDs at 40 mA, whatever the picture
LAST = MATRIX_SIDE - 1


class Wiring:
    def __init__(
        self,
        *,
        serpentine: bool = False,
        rotation: int = 0,
        mirror: bool = False,
        brightness: float = 1.0,
        max_current_ma: int = 400,
        is_multiplexed: bool = False,
    ) -> None:
        """`rotation` turns the picture clockwise; `mirror` then swaps its left and right."""
        self._brightness = brightness
        self._budget = max_current_ma * 255 / MILLIAMPS_PER_FULL_CHANNEL
        self._is_multiplexed = is_multiplexed
        self._order = []
        for led in range(MATRIX_SIDE**2):
            row, column = divmod(led, MATRIX_SIDE)
            if (serpentine and row % 2 == 1) != mirror:
                column = LAST - column
            for _ in range(rotation // 90):
                row, column = LAST - column, row
            self._order.append(row * MATRIX_SIDE + column)

    def channels(self, frame: Frame, gain: float = 1) -> bytes:
        """Return red, green and blue of each LED, dimmed to stay within the current budget."""
        levels = [level for cell in self._order for level in frame[cell]]
        load = MULTIPLEXED_LOAD if self._is_multiplexed else sum(levels)
        scale = min(self._brightness * gain, 1, self._budget / max(load, 1))
        # The faintest parts of a picture must not go out when it is dimmed.
        return bytes(level and max(int(level * scale), 1) for level in levels)
