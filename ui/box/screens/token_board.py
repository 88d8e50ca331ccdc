"""The token board, for people who play Imagym with the cardboard."""

from functools import partial

from device.lights.board import board_scene
from device.lights.scene import Scene
from device.pieces.board import Side, Square
from device.tools.token_board import Toggle
from drivers.values import Button
from ui.box.pages.tool_screen import ToolScreen
from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import Look, button, tile
from ui.box.toolkit.fonts import Align, Weight
from ui.box.toolkit.view import View
from ui.box.widgets.board import NARROWEST_PANEL, draw_board
from ui.box.widgets.sides import COLOURS, token_art
from ui.box.widgets.timer import draw_timer_button
from ui.text.sides import side_name
from ui.text.translation import _, ngettext


class TokenBoard(ToolScreen):
    longest_peek_ms = None  # what it shows is no secret

    _side = Side.RED
    _lights_one_side = False

    def draw(self, view: View) -> None:
        area = view.area
        if view.is_portrait:
            tools, rest = area.cut_top(theme.SMALLEST_TARGET, 4)
            board, panel = rest.cut_top(area.width, 4)
            status, panel = panel.cut_top(theme.SMALLEST_TARGET, 4)
            lamp, sides = panel.cut_bottom(theme.SMALLEST_TARGET)
        else:
            board, rest = area.cut_right(min(area.height, area.width - NARROWEST_PANEL), 16)
            tools, panel = rest.cut_top(theme.BUTTON_HEIGHT, 2)
            status, panel = panel.cut_top(78, 2)
            lamp, sides = panel.cut_bottom(theme.BUTTON_HEIGHT)
        draw_board(view, board, self.core.tokens.board, self._toggle)
        self._draw_tools(view, tools)
        self._draw_status(view, status)
        cells = sides.grid(2, 2) if view.is_portrait else sides.rows(len(Side))
        for side, cell in zip(Side, cells, strict=True):
            self._draw_side(view, cell, side)
        label, look = _("Only {side} on the LEDs").format(side=side_name(self._side)), Look.PLAIN
        if self._lights_one_side:
            label, look = _("Everyone on the LEDs"), Look.CHOSEN
        button(view, "lamp", lamp, self._switch_lamp, label=label, symbol=icons.BULB, look=look)

    def lights(self, now_ms: int) -> Scene:
        only = self._side if self._lights_one_side else None
        return board_scene(self.core.tokens.board, now_ms, self.core.is_one_colour, only=only)

    def press(self, button: Button, at_ms: int) -> None:
        """Take only the buttons that the board uses.

        Imagym has no die or timer, so a stray ROLL or GO must not take the board away.
        """
        is_stray = button in (Button.ROLL, Button.GO)
        if not is_stray or self.core.timer.countdown.is_under_way(at_ms):
            super().press(button, at_ms)

    def peek(self, at_ms: int) -> None:
        self._lights_one_side = True

    def end_peek(self) -> None:
        self._lights_one_side = False

    def back(self, at_ms: int) -> None:
        if self.core.tokens.history.can_undo:
            self.core.tokens.undo()
        else:
            super().back(at_ms)

    def _toggle(self, square: Square) -> None:
        self.core.tokens.toggle(self._side, square)

    def _choose(self, side: Side) -> None:
        self._side = side

    def _switch_lamp(self) -> None:
        self._lights_one_side = not self._lights_one_side

    def _draw_tools(self, view: View, box: Box) -> None:
        tokens = self.core.tokens
        home, undo, redo, clear = box.columns(4)
        history = tokens.history
        button(view, "undo", undo, tokens.undo if history.can_undo else None, symbol=icons.UNDO)
        button(view, "redo", redo, tokens.redo if history.can_redo else None, symbol=icons.REDO)
        button(
            view, "clear", clear, tokens.clear if tokens.board.tokens else None, symbol=icons.BIN
        )
        self.home_button(view, home)

    def _draw_status(self, view: View, box: Box) -> None:
        tokens = self.core.tokens
        lines, winners = tokens.board.lines(), tokens.board.winners()
        if self.core.timer.countdown.is_under_way(view.now_ms):
            draw_timer_button(view, box.centre(box.width, theme.SMALLEST_TARGET), self.core.timer)
        elif len(winners) == 1:
            alone = _("{side} has four in a line!")
            words = alone if len(lines) == 1 else _("{side} wins, with most tokens!")
            view.text(
                box, words.format(side=side_name(winners[0])), 25, COLOURS[winners[0]], Weight.BLACK
            )
        elif winners:
            words = _("A shared win: {sides}!").format(sides=", ".join(map(side_name, winners)))
            view.text(box, words, 23, theme.WHITE, Weight.BLACK)
        else:
            hint = _("Pick a colour, then tap a square to add or take a token.")
            if isinstance(undone := tokens.history.last_undone, Toggle):
                hint = _("Undone: {side} on {square}.")
                hint = hint.format(side=side_name(undone.side), square=undone.square.name)
            elif tokens.history.ends_in_clear:
                hint = _("A fresh board. Undo, or BACK, brings the last one back.")
            view.text(box.inset(4, 0), hint, 18, theme.MUTED, Weight.MEDIUM, Align.LEFT)

    def _draw_side(self, view: View, box: Box, side: Side) -> None:
        is_chosen = side is self._side
        look, ring = (Look.CHOSEN, theme.WHITE) if is_chosen else (Look.PLAIN, None)
        tile(view, side.value, box, partial(self._choose, side), look, ring=ring)
        token, words = box.inset(14, 4).cut_left(30, 12)
        view.art(token, token_art(side))
        count, name = words.cut_right(0.5 * words.width, 0)
        view.text(name, side_name(side), 22, align=Align.LEFT)
        left = self.core.tokens.board.tokens_left(side)
        if left >= 0:
            tally, colour = ngettext("{count} left", "{count} left", left), theme.MUTED
        else:
            tally, colour = ngettext("{count} too many", "{count} too many", -left), theme.AMBER
        view.text(count, tally.format(count=abs(left)), 17, colour, Weight.MEDIUM, Align.RIGHT)
