"""A side's word under its cover, and the way to another."""

from functools import partial

from device.games.imagym import intents
from device.games.imagym.rules.game import Step
from device.games.intents import Peek
from device.pieces.board import Side
from ui.box.screens.imagym.drawing import DrawingPage
from ui.box.screens.imagym.page import ImagymScreen, SidePage
from ui.box.toolkit import theme
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import Choice, draw_foot
from ui.box.widgets.secret import LOOK_AWAY_MS, draw_secret
from ui.box.widgets.sides import COLOURS, token_art
from ui.text.imagym import questions
from ui.text.imagym.wording import no_letters, own_word
from ui.text.translation import _


class Cover(SidePage):
    """The cover of the side whose visit it is, or of one that wants to look again."""

    def __init__(self, screen: ImagymScreen, side: Side) -> None:
        super().__init__(screen, side)
        self._is_visit = self.game.step is Step.DEALING and side is self.seat.next_at_box
        self._is_held = False

    def draw(self, view: View) -> None:
        game, side, hand = self.game, self.side, self.hand
        title = _("For {name} only").format(name=self.name(side))
        rest = self.screen.draw_title(view, title, COLOURS[side])
        offer = self._offer_new_word if self.seat.allows(intents.NewWord()) else None
        others = [Choice("redeal", _("New word"), offer)]
        label = _("I have my word")
        if self._is_visit and not game.setup.on_paper:
            if (
                self.screen.core.phones.is_on
                and hand.is_peeked
                and not self.seat.steps(hand.drawing)
            ):
                on_paper = partial(self.send, intents.DrawOnPaper())  # so as not to hold up the box
                others.append(Choice("on-paper", _("I draw on paper"), on_paper))
            label = _("Draw some more") if self.seat.steps(hand.drawing) else _("Draw it")
        rest = draw_foot(view, rest, label, others, is_ready=hand.is_peeked)

        token, rest = rest.centre(rest.width, min(rest.height, 340)).cut_top(48, 2)
        away, rest = rest.cut_top(40, 2)
        reminder, plate = rest.cut_bottom(46, 2)
        view.art(token, token_art(side))
        words = _("Everyone else, look away!")
        view.text(away, words, 24)
        secret = own_word(game, side) if self._is_held else None
        draw_secret(
            view,
            plate.centre(min(plate.width, 500), plate.height),
            secret,
            is_due=not hand.is_peeked,
        )
        view.text(reminder, no_letters(), 20, theme.MUTED, Weight.MEDIUM)

    def go_on(self) -> None:
        if not self._is_visit:
            self.screen.dismiss()
        elif self.game.setup.on_paper:
            self.send(intents.Done())
        elif self.seat.allows(intents.Done()):
            self.screen.show(DrawingPage(self.screen, self.side))

    def peek(self, at_ms: int) -> None:
        is_double_press = at_ms - self.in_front_since_ms < LOOK_AWAY_MS
        self._is_held = not is_double_press and self.send(Peek())

    def end_peek(self) -> None:
        self._is_held = False

    def _offer_new_word(self) -> None:
        """The side keeps the box, and so gets the cover of its new word at once."""
        again = partial(show_word, self.screen, self.side)
        self.screen.ask(questions.new_word(self.seat), self.seat, then=again)


def show_word(screen: ImagymScreen, side: Side) -> None:
    screen.show(Cover(screen, side))
