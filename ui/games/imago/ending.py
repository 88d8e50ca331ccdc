"""What Imago shows after a game."""

from functools import partial
from typing import TYPE_CHECKING

from device.drawing.strokes import Stroke
from device.rules.imago.game import PlayedTurn
from ui.games.imago.teams import player_name, team_colour, team_name, team_token
from ui.pages.album import Exhibit
from ui.pages.ending import Ending
from ui.translation import _

if TYPE_CHECKING:
    from ui.games.imago.screen import ImagoScreen


def ending(screen: "ImagoScreen") -> Ending:
    host, game = screen.host, screen.host.public

    def title() -> tuple[str, str]:
        winner = game.played[-1].team
        return _("{team} wins!").format(team=team_name(game.setup, winner)), team_colour(winner)

    def drawings(turn: PlayedTurn) -> list[list[Stroke]]:
        return [picture.since_clear() for picture in host.pictures(turn) if picture.done]

    def exhibit(turn: PlayedTurn) -> Exhibit:
        drawer = player_name(turn.team, turn.drawer)
        return Exhibit(turn.term.text, drawer, team_token(turn.team), partial(drawings, turn))

    return Ending(screen, title, list(map(exhibit, game.played)), partial(host.start, game.setup))
