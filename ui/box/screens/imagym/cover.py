"""A side's word under its cover, and the way to another."""

from functools import partial

from device.games.imagym.rules.game import Step
from device.games.imagym.rules.moves import Peek, Ready
from device.pieces.board import Side
from ui.box.pages.menu import Menu, Option
from ui.box.screens.imagym.drawing import DrawingPage
from ui.box.screens.imagym.page import ImagymPage, ImagymScreen
from ui.box.toolkit import theme
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import Choice, draw_foot
from ui.box.widgets.secret import LOOK_AWAY_MS, draw_secret
from ui.box.widgets.sides import COLOURS, token_art
from ui.text.imagym.wording import entrant_name, no_letters, own_word
from ui.text.translation import _


class Cover(ImagymPage):
    """For the side whose visit it is, or for one that wants to look again."""

    is_private = True

    def __init__(self, screen: ImagymScreen, side: Side) -> None:
        super().__init__(screen)
        self._side = side
        self._is_visit = self.game.step is Step.DEALING and side is self.game.visitor
        self._is_held = False

    def draw(self, view: View) -> None:
        game, side = self.game, self._side
        hand = game.round.hand(side)
        title = _("For {name} only").format(name=self.name(side))
        rest = self.screen.draw_title(view, title, COLOURS[side])
        others = [
            Choice(
                "redeal",
                _("New word"),
                partial(offer_new_word, self.screen, side, has_box=True),
            )
        ]
        label = _("I have my word")
        if self._is_visit and not game.setup.on_paper:
            label = _("Draw some more") if self.host.drawing(hand).done else _("Draw it")
        rest = draw_foot(view, rest, label, others, is_ready=hand.is_peeked)

        token, rest = rest.centre(rest.width, min(rest.height, 340)).cut_top(48, 2)
        away, rest = rest.cut_top(40, 2)
        reminder, plate = rest.cut_bottom(46, 2)
        view.art(token, token_art(side))
        words = _("Everyone else, look away!")
        view.text(away, words, 24)
        secret = own_word(self.host.seen_by(side), side) if self._is_held else None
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
            self.play(Ready(self._side))
        elif self.allows(Ready(self._side)):
            self.screen.show(DrawingPage(self.screen, self._side))

    def peek(self, at_ms: int) -> None:
        is_double_press = at_ms - self.in_front_since_ms < LOOK_AWAY_MS
        self._is_held = not is_double_press and self.play(Peek(self._side))

    def end_peek(self) -> None:
        self._is_held = False


def show_word(screen: ImagymScreen, side: Side) -> None:
    screen.show(Cover(screen, side))


def offer_new_word(screen: ImagymScreen, side: Side, *, has_box: bool = False) -> None:
    def deal() -> None:
        screen.host.redeal(side, screen.core.now_ms)
        if has_box:
            show_word(screen, side)

    game = screen.host.public
    note = _("If it was seen, or you don’t know it. No penalty.")
    if screen.host.drawing(game.round.hand(side)).since_clear():
        note = _("The drawing goes with the old word.")
    title = _("A new word for {name}?").format(name=entrant_name(game.setup, side))
    options = [
        Option("new-word", _("Deal a new word"), deal, note),
        Option("keep", _("Keep this word"), lambda: None),
    ]
    screen.show(Menu(screen, title, options))
