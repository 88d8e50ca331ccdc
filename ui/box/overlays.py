"""What is drawn over any page: a new fault, the side on the LEDs, and a pen's pointer."""

from device.core import Core
from device.pieces.board import Side
from drivers.values import Cause, Part
from ui.box.toolkit import icons, svg, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.fonts import Align
from ui.box.toolkit.marks import Art, Mark
from ui.box.toolkit.view import View
from ui.box.widgets.notices import draw_notice, notice_height
from ui.box.widgets.sides import token_art
from ui.text.sides import side_name
from ui.text.translation import _

NOTICE_MS = 5000
POINTER_MS = 1500  # a pen that has gone out of range says nothing
POINTER_SIZE = 18
TAB_WIDTH = 156
_SIGN = svg.line(icons.WARNING, theme.AMBER, 10)
_POINTER = svg.disc(50, 50, 34, theme.WHITE) + svg.disc(50, 50, 22, theme.INK)


class Overlays:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._unannounced = list(core.faults)
        self._notice: tuple[Part, int] | None = None
        self._pointer: tuple[tuple[float, float], int] | None = None

    @property
    def has_pointer(self) -> bool:
        return self._pointer is not None

    def announce(self, part: Part) -> None:
        if part not in self._unannounced:
            self._unannounced.append(part)

    def point_at(self, position: tuple[float, float] | None) -> None:
        """Show a pointer there, or none.

        Without it, nobody could aim with a tablet that has no screen.
        """
        self._pointer = (position, self._core.now_ms + POINTER_MS) if position else None

    def draw(self, view: View, lit_side: Side | None, *, lists_faults: bool) -> None:
        if lists_faults:
            self._unannounced, self._notice = [], None
        else:
            self._draw_notice(view)
            self._draw_warning(view)
        if lit_side:
            words = _("LEDs: {side}").format(side=side_name(lit_side))
            _draw_tab(
                view, _foot(view).centre(TAB_WIDTH, 20), token_art(lit_side), words, theme.CHOSEN
            )
        if self._pointer and view.now_ms >= self._pointer[1]:
            self._pointer = None
        view.redraw_at(self._pointer[1] if self._pointer else None)

    def pointer_marks(self, view: View) -> list[Mark]:
        if not self._pointer:
            return []
        (x, y), size = self._pointer[0], round(POINTER_SIZE * view.scale)
        return [Art((round(x - size / 2), round(y - size / 2), size, size), _POINTER)]

    def _draw_notice(self, view: View) -> None:
        """Each new fault in turn, for a moment."""
        faults = self._core.faults
        if self._notice and (self._notice[0] not in faults or view.now_ms >= self._notice[1]):
            self._notice = None
        self._unannounced = [part for part in self._unannounced if part in faults]
        if not self._notice and self._unannounced:
            self._notice = (self._unannounced.pop(0), view.now_ms + NOTICE_MS)
        if self._notice:
            part, until_ms = self._notice
            draw_notice(
                view,
                view.area.cut_top(notice_height(view, part, faults[part]) + 8)[0],
                part,
                faults[part],
            )
            view.redraw_at(until_ms)

    def _draw_warning(self, view: View) -> None:
        """The two faults that can cost a game stay in view."""
        causes = {part: fault.cause for part, fault in self._core.faults.items()}
        words = _("Low voltage") if causes.get(Part.POWER) is Cause.LOW_VOLTAGE else ""
        if causes.get(Part.STORAGE) in (Cause.FAILED, Cause.TOO_NEW):
            words = _("Not being saved")
        if words:
            _draw_tab(view, _foot(view).cut_left(TAB_WIDTH)[0], _SIGN, words, theme.WARNING)


def _foot(view: View) -> Box:
    """The bottom margin, which every page leaves free."""
    return view.whole.cut_bottom(20)[0]


def _draw_tab(view: View, box: Box, art: str, words: str, colour: str) -> None:
    view.plate(box, colour, 8)
    sign, line = box.inset(8, 0).cut_left(15, 5)
    view.art(sign, art)
    view.text(line, words, 16, align=Align.LEFT)
