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
        if side and len(self.game.awaited) > 1 and self.screen.core.phones.guests:
            line, rest = rest.cut_bottom(28, 0)
            view.text(line, prompts.waiting(self.game).headline, 19, theme.MUTED, Weight.MEDIUM)
        token, words = rest.centre(rest.width, 270).cut_top(84)
        note, name = words.cut_bottom(60, 0)
        sides = [side] if side else self.game.awaited
        cells = token.centre(100 * len(sides), token.height).columns(len(sides))
        for each, cell in zip(sides, cells, strict=True):
            view.art(cell, token_art(each))
        view.text(name, prompt.headline, 44, colour_of(prompt.side), Weight.BLACK)
        view.text(note, prompt.note, 21, theme.MUTED, Weight.MEDIUM)

    def go_on(self) -> None:
        if side := self.seat.next_at_box:
            show_word(self.screen, side)

    def peek(self, at_ms: int) -> None:
        self.go(at_ms)
