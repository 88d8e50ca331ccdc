"""How far long work has come."""

from ui.box.toolkit import theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.view import View

HEIGHT, STEP_MS, STEPS = 22, 400, 5


def draw_progress(view: View, box: Box, share: float | None) -> None:
    """Draw a bar that is filled to that share, or with None one in which a piece goes round."""
    bar = box.centre(box.width, HEIGHT)
    view.plate(bar, theme.PANEL, HEIGHT / 2)
    if share is None:
        filled = bar.columns(STEPS, 0)[view.now_ms // STEP_MS % STEPS]
        view.redraw_at((view.now_ms // STEP_MS + 1) * STEP_MS)
    else:
        filled = bar.cut_left(max(share * bar.width, HEIGHT))[0]
    view.plate(filled, theme.GREEN, HEIGHT / 2)
