"""All the drawings together, from when the last is in until the reveal."""

from functools import partial

from device.games.imagym.rules.game import Step
from device.games.intents import Next, TakeBack
from device.pieces.board import Side
from ui.box.screens.imagym.close_up import CloseUp
from ui.box.screens.imagym.drawing_cards import DrawingCards
from ui.box.screens.imagym.guessing import Guessing
from ui.box.screens.imagym.page import ImagymPage, ImagymScreen
from ui.box.screens.imagym.paper import lend_search, others_on_paper
from ui.box.toolkit import theme
from ui.box.toolkit.buttons import Look, tile
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import Choice, draw_foot
from ui.box.widgets.sides import colour_of
from ui.text.imagym import prompts
from ui.text.translation import _


class AllDrawings(ImagymPage):
    def __init__(self, screen: ImagymScreen) -> None:
        super().__init__(screen)
        self._drawings = DrawingCards(self.seat)

    def draw(self, view: View) -> None:
        game, side = self.game, self.seat.next_at_box
        prompt = prompts.before_the_reveal(self.seat, view.now_ms)
        rest = self.screen.draw_title(view, prompt.headline, colour_of(prompt.side))
        others = [] if game.setup.types_guesses else others_on_paper(self, view.now_ms)
        if side:
            others = [Choice("face", _("Turn the screen"), partial(self.screen.facing.turn, side))]
        if prompt.main:
            rest = draw_foot(view, rest, prompt.main, others)
        line, rest = rest.cut_bottom(50 if view.is_portrait else 28, 2)
        view.text(line, prompt.note, 19, theme.MUTED, Weight.MEDIUM)
        sides = game.setup.sides
        for drawer, cell in zip(sides, self._drawings.cells(rest, len(sides)), strict=False):
            tile(view, f"drawing-{drawer.value}", cell, partial(self._enlarge, drawer), Look.CARD)
            self._drawings.draw_card(view, cell, drawer, self.name(drawer))

    def go_on(self) -> None:
        if side := self.seat.next_at_box:
            Guessing(self.screen, side).begin()
        else:
            self.send(Next())

    def peek(self, at_ms: int) -> None:
        if self.game.step is Step.GUESSING and not self.game.setup.types_guesses:
            lend_search(self)

    def back(self, at_ms: int) -> None:
        if self.game.setup.types_guesses or not self.send(TakeBack()):
            super().back(at_ms)

    def _enlarge(self, drawer: Side) -> None:
        self.screen.show(CloseUp(self.screen, self.seat, drawer))
