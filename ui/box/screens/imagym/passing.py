"""Between two visits, so that the last side's pen cannot uncover the next side's word."""

from functools import partial

from ui.box.screens.imagym.cover import show_word
from ui.box.screens.imagym.page import ImagymPage
from ui.box.toolkit import theme
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import Choice, draw_foot
from ui.box.widgets.sides import COLOURS, token_art
from ui.text.translation import _


class Passing(ImagymPage):
    def draw(self, view: View) -> None:
        game, side = self.game, self.game.visitor
        assert side
        title = _("Round {number}").format(number=len(game.rounds))
        rest = self.screen.draw_title(view, title, theme.MUTED)
        face = Choice("face", _("Turn the screen"), partial(self.host.turn_to, side))
        rest = draw_foot(view, rest, _("I have the box"), [face])
        token, words = rest.centre(rest.width, 270).cut_top(84)
        note, name = words.cut_bottom(60, 0)
        view.art(token, token_art(side))
        headline = _("Pass the box to {name}").format(name=self.name(side))
        view.text(name, headline, 44, COLOURS[side], Weight.BLACK)
        hint = _("You get a secret word to draw, and the others guess it.")
        view.text(note, hint, 21, theme.MUTED, Weight.MEDIUM)

    def go_on(self) -> None:
        if side := self.game.visitor:
            show_word(self.screen, side)

    def peek(self, at_ms: int) -> None:
        self.go(at_ms)
