"""The box sets the pace while a table draws and guesses on paper."""

from functools import partial
from typing import NamedTuple

from device.games.imagym.rules.game import Step
from device.games.imagym.rules.moves import AllDrawn, Lock, PauseClock, RunClock, TakeBack
from device.pieces.countdown import Stage
from device.words.packs import Age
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
from ui.text.imagym.wording import no_letters
from ui.text.translation import _


class Call(NamedTuple):
    headline: str
    note: str
    main: str
    others: list[Choice]


class Paper(ImagymPage):
    def draw(self, view: View) -> None:
        game, call = self.game, self._call(view.now_ms)
        rest = self.screen.draw_title(
            view, _("Round {number}").format(number=len(game.rounds)), theme.MUTED
        )
        rest = draw_foot(view, rest, call.main, call.others)
        if game.step is not Step.LOCKED:
            peeks, rest = rest.cut_bottom(theme.BUTTON_HEIGHT, 2)
            label, rest = rest.cut_bottom(26, 4)
            view.text(label, _("Forgotten your word?"), 18, theme.MUTED, Weight.MEDIUM)
            self._draw_peeks(view, peeks)
        if game.step is Step.DRAWING and game.countdown:
            clock, rest = rest.cut_bottom(220) if view.is_portrait else rest.cut_right(220)
            draw_clock(view, clock, game.countdown)
        headline, note = rest.centre(rest.width - 16, min(rest.height, 220)).rows(2, 0)
        view.text(headline, call.headline, 46, weight=Weight.BLACK)
        view.text(note, call.note, 22, theme.MUTED, Weight.MEDIUM)

    def go_on(self) -> None:
        if self.play(RunClock()):
            self.in_front_since_ms = self.now_ms  # it asks something else now
        elif not self.play(AllDrawn()) and not self.play(Lock()):
            self.host.reveal(self.now_ms)

    def peek(self, at_ms: int) -> None:
        if self.game.step is Step.GUESSING:
            self._search()

    def back(self, at_ms: int) -> None:
        if not self.play(PauseClock()) and not self.play(TakeBack()):
            super().back(at_ms)

    def _call(self, now_ms: int) -> Call:
        game = self.game
        if game.step is Step.LOCKED:
            note = _("No more changes! Each right guess wins a token.")
            others = [Choice("back", _("We were not ready"), Button.BACK)]
            return Call(_("Pencils down!"), note, _("Reveal the words"), others)
        if game.step is Step.GUESSING:
            notes = {
                "en": _("Secretly write one guess for each drawing, in English."),
                "fr": _("Secretly write one guess for each drawing, in French."),
            }
            others = [Choice("search", _("Search the board"), self._search)]
            return Call(
                _("Show your drawings"),
                notes[game.setup.answer_language],
                _("Pencils down!"),
                others,
            )
        stage = game.countdown.stage(now_ms) if game.countdown else None
        labels = {Stage.READY: _("Start the clock"), Stage.PAUSED: _("Resume")}
        others = [Choice("back", _("Pause"), Button.BACK)] if stage is Stage.RUNNING else []
        main = labels.get(stage or Stage.RUNNING, _("We have all drawn"))
        headline = _("Stop drawing!") if stage is Stage.EXPIRED else _("Everyone, draw!")
        return Call(headline, no_letters(), main, others)

    def _draw_peeks(self, view: View, box: Box) -> None:
        sides = self.game.setup.sides
        for side, cell in zip(sides, box.columns(len(sides)), strict=True):
            look = partial(show_word, self.screen, side)
            colour = tile(view, f"peek-{side.value}", cell, look)
            token, eye = cell.centre(72, 30).columns(2)
            view.art(token, token_art(side))
            icon(view, eye, icons.EYE, colour)

    def _search(self) -> None:
        setup = self.game.setup
        ages = [age for age in Age if any(setup.entrant(side).age is age for side in setup.sides)]
        self.screen.show(Search(self.screen, ages))
