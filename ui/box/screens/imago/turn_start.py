"""Whose turn it is, and who draws."""

from device.games.imago import intents
from device.games.intents import Next
from drivers.values import Button
from ui.box.screens.imago.card_cover import CardCover
from ui.box.screens.imago.page import ImagoPage
from ui.box.screens.imago.teams import team_colour, team_token
from ui.box.screens.imago.track import TRACK_HEIGHT, draw_track
from ui.box.toolkit import theme
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import Choice, draw_foot
from ui.text.imago import prompts
from ui.text.imago.wording import team_name
from ui.text.translation import _


class TurnStart(ImagoPage):
    def draw(self, view: View) -> None:
        game, prompt = self.game, prompts.turn_start(self.game)
        rest = self.screen.draw_title(
            view, team_name(game.setup, game.team), team_colour(game.team)
        )
        if game.is_event:
            rest = draw_foot(
                view, rest, prompt.main, [Choice("roll", _("Random term"), Button.ROLL)]
            )
        else:
            rest = draw_foot(
                view,
                rest,
                prompt.main,
                [Choice("card", _("Read the card"), Button.PEEK)],
                cap=Button.ROLL,
            )
        track, rest = rest.cut_bottom(TRACK_HEIGHT)
        draw_track(view, track, game, self.seat.walk)
        token, words = rest.centre(rest.width, 224).cut_top(64)
        name, note = words.cut_top(84)
        view.art(token, team_token(game.team))
        view.text(name, prompt.headline, 40 if view.is_portrait else 54, weight=Weight.BLACK)
        if game.is_event or game.is_final:
            view.text(note, prompt.note, 24, theme.AMBER)
        else:
            view.text(note, prompt.note, 21, theme.MUTED, Weight.MEDIUM)

    def roll(self, at_ms: int) -> None:
        self.send(intents.RollDie(), at_ms)

    def go(self, at_ms: int) -> None:
        if self.game.is_event:
            self.peek(at_ms)
        else:
            self.send(Next(), at_ms)

    def peek(self, at_ms: int) -> None:
        self.screen.show(CardCover(self.screen, at_ms))
