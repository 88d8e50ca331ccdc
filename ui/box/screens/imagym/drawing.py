"""The private page on which a side draws its word."""

from device.games.imagym import intents
from device.games.intents import Pause
from device.games.seat_drawing import SeatDrawing
from device.pieces.board import Side
from device.pieces.countdown import Stage
from device.touch.values import Gesture
from drivers.values import Button
from ui.box.ink.pad import Pad
from ui.box.screens.imagym.clock import draw_clock
from ui.box.screens.imagym.page import ImagymScreen, SidePage
from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import Look, button
from ui.box.toolkit.view import View
from ui.box.widgets.brushes import draw_brushes
from ui.box.widgets.desk import draw_page_hint, split_desk
from ui.box.widgets.secret import draw_open_secret
from ui.box.widgets.sides import token_art
from ui.text.imagym import questions
from ui.text.imagym.wording import no_letters, own_word
from ui.text.translation import _


class DrawingPage(SidePage):
    pad: Pad

    def __init__(self, screen: ImagymScreen, side: Side) -> None:
        super().__init__(screen, side)
        self._is_held = False
        self.pad = Pad(SeatDrawing(self.seat, self.hand.drawing))

    def come_to_front(self) -> None:
        self.send(intents.StartDrawing())

    def go_behind(self) -> None:
        self.send(Pause())

    def draw(self, view: View) -> None:
        clock, pad = self.seat.clock, self.pad
        pad.lock(clock is not None and clock.stage(view.now_ms) is Stage.EXPIRED)
        brushes, page, rest = split_desk(view, view.area)
        emblem, panel = rest.columns(2, 16) if view.is_portrait else rest.cut_bottom(272)[::-1]
        page, brushes, emblem, panel = view.handed(page, brushes, emblem, panel)
        pad.place(view, page)
        draw_brushes(view, brushes, pad)
        if pad.is_blank and not pad.is_locked:
            draw_page_hint(view, page, no_letters())
        if self._is_held:
            plate = page.centre(400, 150)
            view.plate(plate.inset(-3), theme.FAINT_INK)
            draw_open_secret(view, plate, own_word(self.game, self.side))
        if clock:
            draw_clock(view, emblem, clock)
        else:
            view.art(emblem.centre(64), token_art(self.side))
        self._draw_panel(view, panel)

    def go_on(self) -> None:
        self.pad.lift_pen()
        if self.pad.has_ink or self.pad.is_locked:
            self.send(intents.Done())
        else:
            self.screen.ask(questions.empty_page(), self.seat, is_costly=True)

    def peek(self, at_ms: int) -> None:
        self._is_held = True

    def end_peek(self) -> None:
        self._is_held = False

    def back(self, at_ms: int) -> None:
        self.pad.lift_pen()
        if self.pad.can_undo and not self.pad.is_locked:
            self.pad.undo()
        else:
            self.screen.dismiss()

    def _draw_panel(self, view: View, box: Box) -> None:
        pad, is_open = self.pad, not self.pad.is_locked
        done, rest = box.cut_bottom(80)
        edits, peek, cover = rest.rows(3)
        undo, clear = edits.columns(2)
        can_undo, can_clear = is_open and pad.can_undo, is_open and not pad.is_blank
        button(view, "undo", undo, pad.undo if can_undo else None, symbol=icons.UNDO)
        button(view, "clear", clear, pad.clear if can_clear else None, symbol=icons.BIN)
        word, eye, hold = _("Word"), icons.EYE, Gesture.HOLD
        button(view, "secret", peek, Button.PEEK, label=word, symbol=eye, size=19, gesture=hold)
        hide = self.screen.dismiss
        button(view, "back", cover, hide, label=_("Hide"), symbol=icons.PREVIOUS, size=19)
        button(view, "go", done, Button.GO, label=_("Done"), look=Look.MAIN, size=25)
