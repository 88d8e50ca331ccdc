"""The private page on which a side draws its word."""

from functools import partial

from device.games.imagym.rules.moves import Ready
from device.pieces.board import Side
from device.pieces.countdown import Stage
from device.touch.values import Gesture
from drivers.values import Button
from ui.box.ink.pad import Pad
from ui.box.pages.menu import Caution, Option
from ui.box.screens.imagym.clock import draw_clock
from ui.box.screens.imagym.page import ImagymPage, ImagymScreen
from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import Look, button
from ui.box.toolkit.view import View
from ui.box.widgets.brushes import draw_brushes
from ui.box.widgets.desk import draw_page_hint, split_desk
from ui.box.widgets.secret import draw_open_secret
from ui.box.widgets.sides import token_art
from ui.text.imagym.wording import no_letters, own_word
from ui.text.translation import _


class DrawingPage(ImagymPage):
    is_private = True
    pad: Pad

    def __init__(self, screen: ImagymScreen, side: Side) -> None:
        super().__init__(screen)
        self._side = side
        self._is_held = False
        self.pad = Pad(self.host.drawing(self.game.round.hand(side)))

    def draw(self, view: View) -> None:
        clock, pad = self.game.countdown, self.pad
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
            draw_open_secret(view, plate, own_word(self.host.seen_by(self._side), self._side))
        if clock:
            draw_clock(view, emblem, clock)
        else:
            view.art(emblem.centre(64), token_art(self._side))
        self._draw_panel(view, panel)

    def go_on(self) -> None:
        self.pad.lift_pen()
        hand_in = partial(self.play, Ready(self._side))
        if self.pad.has_ink or self.pad.is_locked:
            hand_in()
            return
        options = [
            Option("keep", _("Let me draw"), lambda: None),
            Option("blank", _("Hand it in empty"), hand_in),
        ]
        self.screen.show(Caution(self.screen, _("Your page is still empty"), options))

    def peek(self, at_ms: int) -> None:
        self._is_held = True

    def end_peek(self) -> None:
        self._is_held = False

    def back(self, at_ms: int) -> None:
        self.pad.lift_pen()
        if self.pad.history.can_undo and not self.pad.is_locked:
            self.pad.undo()
        else:
            self.screen.dismiss()

    def _draw_panel(self, view: View, box: Box) -> None:
        pad, is_open = self.pad, not self.pad.is_locked
        done, rest = box.cut_bottom(80)
        edits, peek, cover = rest.rows(3)
        undo, clear = edits.columns(2)
        can_undo, can_clear = is_open and pad.history.can_undo, is_open and not pad.is_blank
        button(view, "undo", undo, pad.undo if can_undo else None, symbol=icons.UNDO)
        button(view, "clear", clear, pad.clear if can_clear else None, symbol=icons.BIN)
        word, eye, hold = _("Word"), icons.EYE, Gesture.HOLD
        button(view, "secret", peek, Button.PEEK, label=word, symbol=eye, size=19, gesture=hold)
        hide = self.screen.dismiss
        button(view, "back", cover, hide, label=_("Hide"), symbol=icons.PREVIOUS, size=19)
        button(view, "go", done, Button.GO, label=_("Done"), look=Look.MAIN, size=25)
