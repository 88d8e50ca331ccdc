"""A side's visit to guess: it is asked about each drawing, and then locks its guesses in."""

from collections.abc import Callable
from functools import partial

from device.games.imagym import intents
from device.pieces.board import Side
from ui.box.pages.menu import Caution, Option
from ui.box.screens.imagym.drawing_cards import DrawingCards
from ui.box.screens.imagym.guess_entry import GuessEntry
from ui.box.screens.imagym.page import ImagymScreen, SidePage
from ui.box.toolkit import theme
from ui.box.toolkit.buttons import Look, tile
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import draw_back_title, draw_foot
from ui.text.imagym import questions
from ui.text.translation import _


class Guessing(SidePage):
    """All of one side's guesses. It comes up again whenever one has been typed."""

    def __init__(self, screen: ImagymScreen, side: Side) -> None:
        super().__init__(screen, side)
        self._drawings = DrawingCards(self.seat)
        self._drawers = [other for other in self.game.setup.sides if other is not side]

    def begin(self) -> None:
        """Go straight to the first drawing that has had no answer."""
        self.screen.show(self)
        self._ask_next()

    def draw(self, view: View) -> None:
        corner, rest = draw_back_title(
            view, _("{name}’s guesses").format(name=self.name(self.side))
        )
        self.screen.home_button(view, corner)
        rest = draw_foot(
            view, rest, _("Lock in my guesses"), is_ready=self.seat.allows(intents.Lock())
        )
        note, rest = rest.cut_bottom(28, 2)
        view.text(note, _("Tap a drawing to change your guess."), 19, theme.MUTED, Weight.MEDIUM)
        cells = self._drawings.cells(rest, len(self._drawers))
        for drawer, cell in zip(self._drawers, cells, strict=False):
            tile(view, f"guess-{drawer.value}", cell, partial(self._ask, drawer), Look.CARD)
            guess = self._guess_at(drawer)
            colour = theme.INK if guess else theme.RED
            self._drawings.draw_card(view, cell, drawer, guess or _("no guess"), colour)

    def go_on(self) -> None:
        if any(map(self._guess_at, self._drawers)):
            self.send(intents.Lock())
            return
        question = questions.no_guesses()
        acts: list[Callable[[], object]] = [
            partial(self._ask, self._drawers[0]),
            partial(self.send, intents.Lock()),
        ]
        options = [
            Option(o.name, o.label, act) for o, act in zip(question.offers, acts, strict=True)
        ]
        self.screen.show(Caution(self.screen, question.title, options))

    def _guess_at(self, drawer: Side) -> str:
        return self.game.round.hand(drawer).guesses.get(self.side, "")

    def _ask(self, drawer: Side) -> None:
        if self.game.round.hand(drawer).is_ready:
            self.screen.show(GuessEntry(self.screen, self.side, drawer, self._ask_next))

    def _ask_next(self) -> None:
        hands = map(self.game.round.hand, self._drawers)
        if hand := next((h for h in hands if h.is_ready and self.side not in h.answered), None):
            self._ask(hand.side)
