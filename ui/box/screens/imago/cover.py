"""The term under its cover, for the drawer and the other team, before the clock starts."""

from functools import partial

from device.games.imago import intents
from device.games.imago.seat import ImagoSeat
from device.games.intents import Next, Peek
from device.games.lobby import Place
from device.pieces.die import Roll
from drivers.values import Button
from ui.box.screens.imago.page import ImagoPage
from ui.box.screens.imago.track import STAR
from ui.box.toolkit import theme
from ui.box.toolkit.buttons import Look
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.die import draw_die
from ui.box.widgets.frame import Choice, draw_foot
from ui.box.widgets.secret import draw_secret
from ui.box.widgets.sides import colour_of
from ui.text.imago import prompts, questions
from ui.text.imago.wording import area_name, forbidden
from ui.text.translation import _


def secret_term(drawer: ImagoSeat) -> tuple[str, str]:
    """Return the term and its area."""
    turn = drawer.game.turn
    assert turn
    assert turn.term
    return turn.term.text, area_name(turn.term.area)


class Cover(ImagoPage):
    _is_held = False

    def draw(self, view: View) -> None:
        game, turn = self.game, self.turn
        prompt, drawer = prompts.cover(game), self.screen.lobby.drawer
        if drawer.who and self.screen.lobby.place_of(drawer.who) is Place.PHONE:
            prompt = prompt._replace(headline=_("The term is on the phones"))
        rest = self.screen.draw_title(view, prompt.headline, colour_of(prompt.side))
        tell = Choice("tell", _("Tell the topic"), partial(drawer.send, intents.TellArea()))
        if turn.told_area:
            tell = Choice("tell", area_name(turn.told_area), lambda: None, Look.CHOSEN)
        others = [Choice("redeal", _("Another term"), Button.BACK), tell]
        rest = draw_foot(view, rest, prompt.main, others, is_ready=turn.is_peeked)

        readers, rest = rest.cut_top(90 if view.is_portrait else 56)
        view.text(readers, prompt.note, 24)
        reminder, rest = rest.cut_bottom(52)
        view.text(reminder, forbidden(), 20, theme.MUTED, Weight.MEDIUM)
        if view.is_portrait:
            die, plate = rest.centre(rest.width, 370).cut_top(156, 24)
        else:
            die, plate = rest.centre(680, 190).cut_left(130, 40)
        if turn.face:
            caption, face = die.centre(die.width, min(die.height, 156)).cut_bottom(24, 4)
            draw_die(view, face, self.seat.last_roll or Roll(turn.face, 0))
            view.text(caption, _("picks the term"), 17, theme.MUTED, Weight.MEDIUM)
        else:
            view.art(die.fit().inset(14), STAR)
        secret = secret_term(drawer) if self._is_held else None
        draw_secret(view, plate, secret, is_due=not turn.is_peeked)

    def go(self, at_ms: int) -> None:
        self.send(Next(), at_ms)

    def peek(self, at_ms: int) -> None:
        self._is_held = not self.screen.lobby.drawer.send(Peek(), at_ms)

    def end_peek(self) -> None:
        self._is_held = False

    def back(self, at_ms: int) -> None:
        self.screen.ask(questions.new_term(), self.seat)
