"""The box sets the pace while a table draws and guesses on paper."""

from functools import partial

from device.games.imagym.rules.game import Step
from device.games.intents import Next, Pause, TakeBack
from device.pieces.countdown import Stage
from drivers.values import Button
from ui.box.screens.imagym.clock import draw_clock
from ui.box.screens.imagym.cover import show_word
from ui.box.screens.imagym.page import ImagymPage
from ui.box.screens.imagym.search import Search
from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import icon, tile
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import Choice, draw_foot
from ui.box.widgets.sides import token_art
from ui.text.imagym import prompts
from ui.text.imagym.search import ages_in
from ui.text.translation import _


def others_on_paper(page: ImagymPage, now_ms: int) -> list[Choice]:
    """Return the buttons beside the main one, while the table works on paper."""
    step, clock = page.game.step, page.seat.clock
    if step is Step.LOCKED:
        return [Choice("back", _("We were not ready"), Button.BACK)]
    if step is Step.GUESSING:
        return [Choice("search", _("Search the board"), partial(lend_search, page))]
    is_running = clock and clock.stage(now_ms) is Stage.RUNNING
    return [Choice("back", _("Pause"), Button.BACK)] if is_running else []


def lend_search(page: ImagymPage) -> None:
    page.screen.show(Search(page.screen, ages_in(page.game.setup)))


class Paper(ImagymPage):
    def draw(self, view: View) -> None:
        game, call = self.game, prompts.before_the_reveal(self.seat, view.now_ms)
        rest = self.screen.draw_title(view, prompts.round_title(game), theme.MUTED)
        rest = draw_foot(view, rest, call.main, others_on_paper(self, view.now_ms))
        if game.step is not Step.LOCKED:
            peeks, rest = rest.cut_bottom(theme.BUTTON_HEIGHT, 2)
            label, rest = rest.cut_bottom(26, 4)
            view.text(label, _("Forgotten your word?"), 18, theme.MUTED, Weight.MEDIUM)
            self._draw_peeks(view, peeks)
        if self.seat.clock:
            clock, rest = rest.cut_bottom(220) if view.is_portrait else rest.cut_right(220)
            draw_clock(view, clock, self.seat.clock)
        headline, note = rest.centre(rest.width - 16, min(rest.height, 220)).rows(2, 0)
        view.text(headline, call.headline, 46, weight=Weight.BLACK)
        view.text(note, call.note, 22, theme.MUTED, Weight.MEDIUM)

    def go_on(self) -> None:
        if self.send(Next()):
            self.in_front_since_ms = self.now_ms  # once its clock runs, it asks something else

    def peek(self, at_ms: int) -> None:
        if self.game.step is Step.GUESSING:
            lend_search(self)

    def back(self, at_ms: int) -> None:
        if not self.send(Pause()) and not self.send(TakeBack()):
            super().back(at_ms)

    def _draw_peeks(self, view: View, box: Box) -> None:
        sides = self.game.setup.sides
        for side, cell in zip(sides, box.columns(len(sides)), strict=True):
            look = partial(show_word, self.screen, side)
            colour = tile(view, f"peek-{side.value}", cell, look)
            token, eye = cell.centre(72, 30).columns(2)
            view.art(token, token_art(side))
            icon(view, eye, icons.EYE, colour)
