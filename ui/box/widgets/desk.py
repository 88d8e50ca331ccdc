"""The layout of any page that is drawn on: tools, the page itself, and a panel."""

from device.drawing.strokes import PAGE_SHAPE
from ui.box.toolkit import theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View

TOOLS_WIDTH = 62
NARROWEST_PANEL = 124
DIAL_STEP_MS = 1000  # seldom, to leave the processor to the ink


def split_desk(view: View, box: Box) -> tuple[Box, Box, Box]:
    """Return a strip for the tools, the largest page that leaves room, and a panel."""
    if view.is_portrait:
        page, rest = box.cut_top(box.width / PAGE_SHAPE)
        tools, panel = rest.cut_top(TOOLS_WIDTH, 12)
        return tools, page, panel
    tools, rest = box.cut_left(TOOLS_WIDTH)
    width = min(rest.height * PAGE_SHAPE, rest.width - NARROWEST_PANEL - theme.GAP)
    return tools, *rest.cut_left(width)


def draw_page_hint(view: View, page: Box, words: str) -> None:
    line = page.fit(PAGE_SHAPE).inset(12, 6).cut_bottom(26)[0]
    view.text(line, words, 19, theme.FAINT_INK, Weight.MEDIUM)
