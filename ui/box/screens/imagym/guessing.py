"""A side's visit to guess: it is asked about each drawing, and then locks its guesses in."""

from functools import partial

from device.games.imagym.rules.moves import Guess, Lock
from device.pieces.board import Side
from ui.box.pages.menu import Caution, Option
from ui.box.screens.imagym.drawing_cards import DrawingCards
from ui.box.screens.imagym.guess_entry import GuessEntry
from ui.box.screens.imagym.page import ImagymPage, ImagymScreen
from ui.box.toolkit import theme
from ui.box.toolkit.buttons import Look, tile
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import draw_back_title, draw_foot
from ui.text.translation import _


class Guessing(ImagymPage):
    """It shows all the side's guesses, and comes up again whenever one has been typed."""

    is_private = True

    def __init__(self, screen: ImagymScreen, side: Side) -> None:
        super().__init__(screen)
        self._side = side
        self._drawings = DrawingCards(self.host)
        self._drawers = [other for other in self.game.setup.sides if other is not side]

    def begin(self) -> None:
        """Go straight to the first drawing that has had no answer."""
        self.screen.show(self)
        self._ask_next()

    def draw(self, view: View) -> None:
        corner, rest = draw_back_title(
            view, _("{name}’s guesses").format(name=self.name(self._side))
        )
        self.screen.home_button(view, corner)
        rest = draw_foot(view, rest, _("Lock in my guesses"))
        note, rest = rest.cut_bottom(28, 2)
        view.text(note, _("Tap a drawing to change your guess."), 19, theme.MUTED, Weight.MEDIUM)
        cells = self._drawings.cells(rest, len(self._drawers))
        for drawer, cell in zip(self._drawers, cells, strict=False):
            tile(view, f"guess-{drawer.value}", cell, partial(self._ask, drawer), Look.CARD)
            guess = self._guess_at(drawer)
            colour = theme.INK if guess else theme.RED
            self._drawings.draw_card(view, cell, drawer, guess or _("no guess"), colour)

    def go_on(self) -> None:
        lock = partial(self.play, Lock(self._side))
        if any(map(self._guess_at, self._drawers)):
            lock()
            return
        options = [
            Option("guess", _("Let me guess"), partial(self._ask, self._drawers[0])),
            Option("pass", _("I pass this round"), lock),
        ]
        self.screen.show(Caution(self.screen, _("You have not guessed anything"), options))

    def _guess_at(self, drawer: Side) -> str:
        return self.host.seen_by(self._side).round.hand(drawer).guesses.get(self._side, "")

    def _ask(self, drawer: Side) -> None:
        def keep(text: str, is_draft: bool) -> None:
            self.play(Guess(self._side, drawer, text, is_draft))
            if not is_draft:
                self._ask_next()

        self.screen.show(GuessEntry(self.screen, drawer, self._guess_at(drawer), keep))

    def _ask_next(self) -> None:
        now = self.host.seen_by(self._side).round
        if drawer := next(
            (d for d in self._drawers if self._side not in now.hand(d).answered), None
        ):
            self._ask(drawer)
