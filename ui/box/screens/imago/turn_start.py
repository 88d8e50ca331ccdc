"""Whose turn it is, and who draws."""

from drivers.values import Button
from ui.box.screens.imago.card_cover import CardCover
from ui.box.screens.imago.page import ImagoPage
from ui.box.screens.imago.teams import team_colour, team_token
from ui.box.screens.imago.track import TRACK_HEIGHT, draw_track
from ui.box.toolkit import theme
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import Choice, draw_foot
from ui.text.imago.wording import player_name, team_name, what_is_special
from ui.text.translation import _


class TurnStart(ImagoPage):
    def draw(self, view: View) -> None:
        game = self.game
        rest = self.screen.draw_title(
            view, team_name(game.setup, game.team), team_colour(game.team)
        )
        if game.is_event:
            rest = draw_foot(
                view, rest, _("Pick a term"), [Choice("roll", _("Random term"), Button.ROLL)]
            )
        else:
            rest = draw_foot(
                view,
                rest,
                _("Roll"),
                [Choice("card", _("Read the card"), Button.PEEK)],
                cap=Button.ROLL,
            )
        track, rest = rest.cut_bottom(TRACK_HEIGHT)
        draw_track(view, track, game, self.host.walk)
        token, words = rest.centre(rest.width, 224).cut_top(64)
        name, note = words.cut_top(84)
        view.art(token, team_token(game.team))
        drawer = _("{name} draws").format(name=player_name(game.team, game.drawer))
        view.text(name, drawer, 40 if view.is_portrait else 54, weight=Weight.BLACK)
        if special := what_is_special(game):
            view.text(note, special, 24, theme.AMBER)
        else:
            hint = _("Your team guesses aloud. Within 30 s is worth double.")
            if not game.played:
                hint += "\n" + _("Reach the cross, then guess one more term, to win.")
            view.text(note, hint, 21, theme.MUTED, Weight.MEDIUM)

    def roll(self, at_ms: int) -> None:
        self.host.roll(at_ms)

    def go(self, at_ms: int) -> None:
        if self.game.is_event:
            self.peek(at_ms)
        else:
            self.host.go(at_ms)

    def peek(self, at_ms: int) -> None:
        self.screen.show(CardCover(self.screen, at_ms))
