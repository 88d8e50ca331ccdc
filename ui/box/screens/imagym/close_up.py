"""One drawing, as large as the screen allows."""

from device.games.imagym.seat import ImagymSeat
from device.pieces.board import Side
from drivers.values import Button
from ui.box.screens.imagym.drawing_cards import DrawingCards
from ui.box.screens.imagym.page import ImagymPage, ImagymScreen
from ui.box.toolkit import icons, theme
from ui.box.toolkit.buttons import button
from ui.box.toolkit.view import View
from ui.box.widgets.frame import CORNER_WIDTH


class CloseUp(ImagymPage):
    def __init__(self, screen: ImagymScreen, seat: ImagymSeat, drawer: Side) -> None:
        super().__init__(screen, seat)
        self._drawer = drawer
        self._drawings = DrawingCards(self.seat)

    def draw(self, view: View) -> None:
        header = view.area.cut_top(theme.BUTTON_HEIGHT)[0]
        button(view, "back", header.cut_left(CORNER_WIDTH)[0], Button.BACK, symbol=icons.PREVIOUS)
        page = view.area.inset(0, 72) if view.is_portrait else view.area.inset(72, 0)
        view.target("picture", page, Button.BACK)
        self._drawings.draw_alone(view, page, self._drawer)

    def go(self, at_ms: int) -> None:
        self.screen.dismiss()
