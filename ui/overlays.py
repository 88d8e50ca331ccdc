"""What is drawn over any page: a new fault, the side on the LEDs, and a pen's pointer."""

from device.core import Core
from device.rules.board import Side
from drivers.values import Part
from ui.parts.notices import draw_notice, notice_height
from ui.parts.sides import side_name, token_art
from ui.toolkit import svg, theme
from ui.toolkit.fonts import Align
from ui.toolkit.marks import Art, Mark
from ui.toolkit.view import View
from ui.translation import _

NOTICE_MS = 5000
POINTER_MS = 1500  # a pen that has gone out of range says nothing
POINTER_SIZE = 18
_POINTER = svg.disc(50, 50, 34, theme.WHITE) + svg.disc(50, 50, 22, theme.INK)


class Overlays:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._notice: tuple[Part, int] | None = None
        self._pointer: tuple[tuple[float, float], int] | None = None

    @property
    def has_pointer(self) -> bool:
        return self._pointer is not None

    def announce(self, part: Part) -> None:
        self._notice = (part, self._core.now_ms + NOTICE_MS)

    def point_at(self, position: tuple[float, float] | None) -> None:
        """Without it, nobody could aim with a tablet that has no screen."""
        self._pointer = (position, self._core.now_ms + POINTER_MS) if position else None

    def draw(self, view: View, lit_side: Side | None, *, lists_faults: bool) -> None:
        part, until_ms = self._notice or (None, 0)
        if part in self._core.faults and view.now_ms < until_ms and not lists_faults:
            fault = self._core.faults[part]
            draw_notice(view, view.area.cut_top(notice_height(view, part) + 8)[0], part, fault)
            view.redraw_at(until_ms)
        if lit_side:
            self._draw_side(view, lit_side)
        if self._pointer and view.now_ms >= self._pointer[1]:
            self._pointer = None
        view.redraw_at(self._pointer[1] if self._pointer else None)

    def pointer_marks(self, view: View) -> list[Mark]:
        if not self._pointer:
            return []
        (x, y), size = self._pointer[0], round(POINTER_SIZE * view.scale)
        return [Art((round(x - size / 2), round(y - size / 2), size, size), _POINTER)]

    def _draw_side(self, view: View, side: Side) -> None:
        """In the bottom margin, which every page leaves free."""
        tab = view.whole.cut_bottom(20)[0].centre(170, 20)
        view.plate(tab, theme.CHOSEN, 8)
        token, words = tab.inset(10, 0).cut_left(15, 6)
        view.art(token, token_art(side))
        view.text(words, _("LEDs: {side}").format(side=side_name(side)), 16, align=Align.LEFT)
