"""Imagym's drawing timer, which scores nothing."""

from device.pieces.countdown import Countdown, Stage
from ui.box.toolkit import theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.view import View
from ui.box.widgets.desk import DIAL_STEP_MS
from ui.box.widgets.timer import draw_dial, split_dial, timer_caption


def draw_clock(view: View, box: Box, clock: Countdown) -> None:
    dial, caption = split_dial(box)
    is_running = clock.stage(view.now_ms) is Stage.RUNNING
    draw_dial(view, dial, clock, step_ms=DIAL_STEP_MS, ring=theme.GREEN if is_running else "")
    if not is_running:
        words, colour = timer_caption(clock, view.now_ms)
        view.text(caption, words, 20, colour)
