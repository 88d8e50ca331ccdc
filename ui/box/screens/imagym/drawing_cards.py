"""This round's drawings, on the pages that show several."""

from collections import defaultdict

from device.drawing.strokes import PAGE_SHAPE
from device.games.imagym.rules.round import Hand
from device.games.imagym.seat import ImagymSeat
from device.pieces.board import Side
from ui.box.ink.picture import Picture
from ui.box.toolkit import theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.fonts import Align, Weight
from ui.box.toolkit.view import View
from ui.box.widgets.sides import token_art
from ui.text.shortening import shortened
from ui.text.translation import _

CAPTION_HEIGHT = 34
WIDTH_OF_A_LETTER = 9


def draw_if_on_paper(view: View, box: Box, hand: Hand) -> None:
    """Say on a blank picture that its drawing is elsewhere, if it is."""
    if hand.is_on_paper:
        words = box.fit(PAGE_SHAPE).inset(8, 30)
        view.text(words, _("On paper"), 21, theme.FAINT_INK, Weight.MEDIUM)


class DrawingCards:
    def __init__(self, seat: ImagymSeat) -> None:
        self._seat = seat
        self._pictures: dict[Side, Picture] = defaultdict(Picture)

    def cells(self, box: Box, count: int) -> list[Box]:
        """Share `box` in the way that gives the largest pictures."""

        def width(cells: list[Box]) -> float:
            return min(cells[0].width, (cells[0].height - CAPTION_HEIGHT) * PAGE_SHAPE)

        cells = max((box.grid(n, -(-count // n)) for n in range(1, count + 1)), key=width)
        height = min(cells[0].height, width(cells) / PAGE_SHAPE + 2 * CAPTION_HEIGHT)
        return [cell.centre(cell.width, height) for cell in cells]

    def draw_card(
        self, view: View, box: Box, side: Side, caption: str, colour: str = theme.INK
    ) -> None:
        """Draw the drawing over a line of text, on a plate that the caller has laid."""
        line, picture = box.inset(6, 4).cut_bottom(CAPTION_HEIGHT, 0)
        self._picture(side).place(view, picture, 1, theme.PAPER)
        draw_if_on_paper(view, picture, self._seat.game.round.hand(side))
        token, words = line.inset(4, 0).cut_left(24, 6)
        view.art(token, token_art(side))
        caption = shortened(caption, int(words.width / WIDTH_OF_A_LETTER))
        view.text(words, caption, 21, colour, align=Align.LEFT)

    def draw_alone(self, view: View, box: Box, side: Side) -> None:
        self._picture(side).place(view, box)
        draw_if_on_paper(view, box, self._seat.game.round.hand(side))
        view.art(box.fit(PAGE_SHAPE).inset(6).cut_top(22)[0].cut_left(22)[0], token_art(side))

    def _picture(self, side: Side) -> Picture:
        """Return it as the seat sees it now, since that side may have begun anew."""
        self._pictures[side].show(self._seat.steps(self._seat.game.round.hand(side).drawing))
        return self._pictures[side]
