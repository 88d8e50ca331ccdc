"""The card, which the drawer may read in private to choose a column, or on an event a term."""

from functools import partial

from device.games.imago import intents
from device.games.imago.rules.game import COLUMNS, COLUMNS_PER_SIDE, CardTerm
from device.pieces.die import PIPS
from drivers.values import Button
from ui.box.screens.imago.page import ImagoPage, ImagoScreen
from ui.box.toolkit import theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.fonts import Align, Weight
from ui.box.toolkit.view import View
from ui.box.widgets.die import die_art
from ui.box.widgets.frame import Choice, draw_back_title, draw_foot
from ui.text.imago.wording import area_name
from ui.text.shortening import shortened
from ui.text.translation import _

ROWS = len(PIPS)
WIDTH_OF_A_LETTER = 10


class OpenCard(ImagoPage):
    is_private = True

    def __init__(self, screen: ImagoScreen) -> None:
        super().__init__(screen, screen.lobby.drawer)
        self._picks_term = self.game.is_event
        self._turn_to(0)

    def draw(self, view: View) -> None:
        title = _("Pick any term") if self._picks_term else _("Pick a column, then roll")
        corner, rest = draw_back_title(view, title)
        self.screen.home_button(view, corner)
        flip = Choice("flip", _("Other side"), partial(self._turn_to, 1 - self._side))
        label = _("Take this term") if self._picks_term else _("Roll")
        is_ready = self._place is not None
        cap = None if self._picks_term else Button.ROLL
        rest = draw_foot(view, rest, label, [flip], is_ready=is_ready, cap=cap)
        for offset, box in enumerate(rest.columns(COLUMNS_PER_SIDE)):
            column = COLUMNS_PER_SIDE * self._side + offset
            self._draw_column(view, box, column, self.turn.card[column])

    def roll(self, at_ms: int) -> None:
        self.send(intents.RollDie(self._place[0] if self._place else None), at_ms)

    def go(self, at_ms: int) -> None:
        if not self._picks_term:
            self.roll(at_ms)
        elif self._place:
            self.send(intents.PickTerm(*self._place))

    def peek(self, at_ms: int) -> None:
        """Step to the next column, or on an event to the next term."""
        stride = 1 if self._picks_term else ROWS
        first = self._side * COLUMNS_PER_SIDE * ROWS
        index = self._place[0] * ROWS + self._place[1] + stride if self._place else first
        self._choose_place(*divmod(index % (COLUMNS * ROWS), ROWS))

    def _draw_column(self, view: View, box: Box, column: int, terms: tuple[CardTerm, ...]) -> None:
        view.plate(box, theme.PAPER)
        if not self._picks_term:
            view.target(f"column-{column}", box, partial(self._choose_place, column, 0))
            if self._place == (column, 0):
                view.plate(box, theme.AMBER_PRESSED)
        for row, (term, cell) in enumerate(zip(terms, box.rows(ROWS, 0), strict=True)):
            if self._picks_term:
                view.target(f"term-{column}-{row}", cell, partial(self._choose_place, column, row))
                if self._place == (column, row):
                    view.plate(cell, theme.AMBER_PRESSED)
            pips, words = cell.inset(10, 1).cut_left(24)
            view.art(pips, die_art(row + 1, theme.FAINT_INK, theme.PAPER))
            lines = -(-len(term.text) * WIDTH_OF_A_LETTER // words.width)
            height = min(words.height, 17 + 23 * lines)
            area, text = words.centre(words.width, height).cut_bottom(17, 0)
            view.text(text, term.text, 18, theme.INK, Weight.BOLD, Align.LEFT)
            view.text(
                area,
                shortened(area_name(term.area), 26),
                13,
                theme.FAINT_INK,
                Weight.MEDIUM,
                Align.LEFT,
            )

    def _turn_to(self, side: int) -> None:
        """A column is marked from the start, so that a roll gives a term that has been read."""
        self._choose(None if self._picks_term else (COLUMNS_PER_SIDE * side, 0), side)

    def _choose_place(self, column: int, row: int) -> None:
        self._choose((column, row), column // COLUMNS_PER_SIDE)

    def _choose(self, place: tuple[int, int] | None, side: int) -> None:
        self._place, self._side = place, side
