"""All the drawings together, while the box goes round for the guesses and until the reveal."""

from functools import partial

from device.pieces.board import Side
from ui.box.screens.imagym.close_up import CloseUp
from ui.box.screens.imagym.drawing_cards import DrawingCards
from ui.box.screens.imagym.guessing import Guessing
from ui.box.screens.imagym.page import ImagymPage, ImagymScreen
from ui.box.toolkit import theme
from ui.box.toolkit.buttons import Look, tile
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import Choice, draw_foot
from ui.box.widgets.sides import COLOURS
from ui.text.translation import _


class AllDrawings(ImagymPage):
    def __init__(self, screen: ImagymScreen) -> None:
        super().__init__(screen)
        self._drawings = DrawingCards(self.host)

    def draw(self, view: View) -> None:
        game, side = self.game, self.game.visitor
        if side:
            title = _("Pass the box to {name}").format(name=self.name(side))
            rest = self.screen.draw_title(view, title, COLOURS[side])
            face = Choice("face", _("Turn the screen"), partial(self.host.turn_to, side))
            rest = draw_foot(view, rest, _("Guess in secret"), [face])
            note = _("Look closely, but say nothing! Each right guess wins a token.")
        else:
            rest = self.screen.draw_title(view, _("All the guesses are in"))
            rest = draw_foot(view, rest, _("Reveal the words"))
            note = _("Put the box where everyone can see it.")
        line, rest = rest.cut_bottom(50 if view.is_portrait else 28, 2)
        view.text(line, note, 19, theme.MUTED, Weight.MEDIUM)
        sides = game.setup.sides
        for drawer, cell in zip(sides, self._drawings.cells(rest, len(sides)), strict=False):
            tile(view, f"drawing-{drawer.value}", cell, partial(self._enlarge, drawer), Look.CARD)
            self._drawings.draw_card(view, cell, drawer, self.name(drawer))

    def go_on(self) -> None:
        if side := self.game.visitor:
            Guessing(self.screen, side).begin()
        else:
            self.host.reveal(self.now_ms)

    def _enlarge(self, drawer: Side) -> None:
        self.screen.show(CloseUp(self.screen, drawer))
