"""The page to draw on, and the clock, in any game."""

from collections.abc import Iterable
from functools import partial

from device.drawing.strokes import Ink
from device.games.intents import ClearDrawing, UndoStroke
from device.games.lobby import AnyLobby
from device.pieces.countdown import Countdown, Stage
from ui.text.translation import _
from ui.web.blocks import Clock, Pad, Tools
from ui.web.builder import AnySeat, PageBuilder


def add_pad(
    page: PageBuilder,
    lobby: AnyLobby,
    seat: AnySeat,
    name: str,
    inks: Iterable[Ink],
    *,
    has_all_tools: bool,
) -> str:
    """Add the pad and its tools, and return the drawing's name for the browser."""
    known_as = page.drawing(lobby, seat, name)
    is_locked = seat.clock is not None and seat.clock.stage(page.now_ms) is not Stage.RUNNING
    names = {
        Ink.BLACK: _("Black"),
        Ink.RED: _("Red"),
        Ink.YELLOW: _("Yellow"),
        Ink.GREEN: _("Green"),
        Ink.BLUE: _("Blue"),
        Ink.ERASER: _("Eraser"),
    }
    page.act("undo", partial(seat.send, UndoStroke(name)))
    width = clear = ""
    if has_all_tools:
        page.act("clear", partial(seat.send, ClearDrawing(name)))
        width, clear = _("Width"), _("Clear the page")
    tools = Tools([(ink, names[ink]) for ink in inks], width, _("Undo"), clear)
    page.add(Pad(known_as, _("Your page"), is_locked), tools)
    return known_as


def add_clock(page: PageBuilder, clock: Countdown | None, caption: str = "") -> None:
    if clock:
        captions = {Stage.PAUSED: _("paused"), Stage.EXPIRED: _("Time’s up!")}
        caption = captions.get(clock.stage(page.now_ms), caption)
        page.add(Clock(clock.seconds_left(page.now_ms), clock.limit_ms // 1000, caption))
