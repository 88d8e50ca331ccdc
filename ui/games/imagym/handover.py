"""A side's word under its cover."""

from functools import partial
from typing import TYPE_CHECKING

from device.rules.board import Side
from device.rules.imagym.moves import Peek, Ready
from ui.games.imagym import menus
from ui.games.imagym.page import ImagymPage
from ui.games.imagym.studio import Studio, own_word
from ui.games.imagym.wording import no_letters
from ui.parts.frame import Choice, draw_foot
from ui.parts.secret import draw_secret
from ui.parts.sides import COLOURS, token_art
from ui.toolkit import theme
from ui.toolkit.fonts import Weight
from ui.toolkit.view import View
from ui.translation import _

if TYPE_CHECKING:
    from ui.games.imagym.screen import ImagymScreen


class Handover(ImagymPage):
    """For the side whose visit it is, or over another page for one that wants to look again."""

    def __init__(self, screen: "ImagymScreen", again: Side | None = None) -> None:
        super().__init__(screen)
        side = again or self.game.visitor
        assert side
        self._side = side
        self._is_visit = again is None
        self._is_held = False

    def draw(self, view: View) -> None:
        game, side = self.game, self._side
        hand = game.round.hand(side)
        title = _("For {name} only").format(name=self.name(side))
        rest = self.screen.draw_title(view, title, COLOURS[side])
        others = [
            Choice("redeal", _("Someone saw it"), partial(menus.offer_new_word, self.screen, side))
        ]
        label = _("I have my word")
        if self._is_visit:
            others.append(Choice("face", _("Turn the screen"), partial(self.screen.turn_to, side)))
        if self._is_visit and not game.setup.on_paper:
            label = _("Draw some more") if self.host.drawing(hand).done else _("Draw it")
        rest = draw_foot(view, rest, label, others, is_ready=hand.is_peeked)

        token, rest = rest.centre(rest.width, min(rest.height, 340)).cut_top(48, 2)
        away, rest = rest.cut_top(40, 2)
        reminder, plate = rest.cut_bottom(46, 2)
        view.art(token, token_art(side))
        words = _("Round {number}. Everyone else, look away!").format(number=len(game.rounds))
        view.text(away, words, 24)
        secret = own_word(self.host, side) if self._is_held else None
        draw_secret(
            view,
            plate.centre(min(plate.width, 500), plate.height),
            secret,
            is_due=not hand.is_peeked,
        )
        view.text(reminder, no_letters(), 20, theme.MUTED, Weight.MEDIUM)

    def go(self, at_ms: int) -> None:
        if not self._is_visit:
            self.screen.dismiss()
        elif self.game.setup.on_paper:
            self.play(Ready(self._side))
        elif self.allows(Ready(self._side)):
            self.screen.show(Studio(self.screen, self._side))

    def peek(self, at_ms: int) -> None:
        self._is_held = self.play(Peek(self._side))

    def end_peek(self) -> None:
        self._is_held = False
