"""After a game: the evening's drawings, and the way to another game."""

from functools import partial
from typing import TYPE_CHECKING

from device.drawing.strokes import Stroke
from device.games.host import SETTLE_MS
from device.games.imago.host import Host
from device.rules.imago.game import PlayedTurn
from ui.games.imago.page import ImagoPage
from ui.games.imago.teams import player_name, team_colour, team_name, team_token
from ui.pages.album import Album, Exhibit
from ui.parts.frame import Choice, draw_foot, draw_title
from ui.toolkit.view import View
from ui.translation import _

if TYPE_CHECKING:
    from ui.games.imago.screen import ImagoScreen


class Ending(ImagoPage):
    def __init__(self, screen: "ImagoScreen") -> None:
        super().__init__(screen)
        exhibits = [
            Exhibit(
                turn.term.text,
                player_name(turn.team, turn.drawer),
                team_token(turn.team),
                partial(_drawings, self.host, turn),
            )
            for turn in self.game.played
        ]
        self._album = Album(screen, exhibits)
        self._shown_at_ms = self.now_ms

    def draw(self, view: View) -> None:
        game = self.game
        winner = game.played[-1].team
        title = _("{team} wins!").format(team=team_name(game.setup, winner))
        home, menu, rest = draw_title(view, title, team_colour(winner))
        self.screen.home_button(view, home)
        self.screen.menu_button(view, menu)
        others = [Choice("set-up", _("Change the set-up"), self.screen.begin_setup)]
        self._album.draw(view, draw_foot(view, rest, _("Same again"), others))

    def go(self, at_ms: int) -> None:
        if at_ms - self._shown_at_ms >= SETTLE_MS:
            self.host.start(self.game.setup)

    def peek(self, at_ms: int) -> None:
        self._album.pager.turn()


def _drawings(host: Host, turn: PlayedTurn) -> list[list[Stroke]]:
    return [picture.since_clear() for picture in host.pictures(turn) if picture.done]
