"""Between two visits, so that the last side's pen cannot uncover the next side's word."""

from functools import partial

from ui.box.screens.imagym.cover import show_word
from ui.box.screens.imagym.page import ImagymPage
from ui.box.toolkit import theme
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import Choice, draw_foot
from ui.box.widgets.sides import colour_of, token_art
from ui.text.imagym import prompts
from ui.text.translation import _


class Passing(ImagymPage):
    def draw(self, view: View) -> None:
        prompt, side = prompts.before_the_reveal(self.seat, view.now_ms), self.seat.next_at_box
        rest = self.screen.draw_title(view, prompts.round_title(self.game), theme.MUTED)
        if side:
            face = Choice("face", _("Turn the screen"), partial(self.screen.facing.turn, side))
            rest = draw_foot(view, rest, prompt.main, [face])
        token, words = rest.centre(rest.width, 270).cut_top(84)
        note, name = words.cut_bottom(60, 0)
        if prompt.side:
            view.art(token, token_art(prompt.side))
        view.text(name, prompt.headline, 44, colour_of(prompt.side), Weight.BLACK)
        view.text(note, prompt.note, 21, theme.MUTED, Weight.MEDIUM)

    def go_on(self) -> None:
        if side := self.seat.next_at_box:
            show_word(self.screen, side)

    def peek(self, at_ms: int) -> None:
        self.go(at_ms)
