"""A shower of tokens over a win."""

from collections.abc import Sequence
from random import Random

from device.lights.celebration import CELEBRATION_MS
from device.lights.scene import next_beat_ms
from ui.box.toolkit import icons, svg, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.view import View

FRAME_MS = 40
FLAKES = 36
SIZES = (12, 16, 22)
_STAR = svg.filled(icons.STAR, theme.AMBER)


def draw_confetti(view: View, box: Box, tokens: Sequence[str], since_ms: int) -> None:
    age_ms, scatter = (view.now_ms - since_ms) // FRAME_MS * FRAME_MS, Random(0)
    if age_ms >= CELEBRATION_MS:
        return
    for number in range(FLAKES):
        size, fall_ms = SIZES[number % len(SIZES)], scatter.uniform(1300, 2400)
        across, start_ms = scatter.random(), number * (CELEBRATION_MS - 2400) / FLAKES
        down = (age_ms - start_ms) / fall_ms
        if 0 <= down < 1:
            x, y = box.x + across * (box.width - size), box.y + down * (box.height - size)
            view.art(
                Box(x, y, size, size), tokens[number // 2 % len(tokens)] if number % 2 else _STAR
            )
    view.redraw_at(next_beat_ms(view.now_ms, FRAME_MS, since_ms))
