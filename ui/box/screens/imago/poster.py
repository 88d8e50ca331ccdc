"""Imago's poster on Home."""

from device.games.imago.lobby import ImagoLobby
from device.games.imago.rules.setup import MOST_PLAYERS, SMALLEST_TEAM
from ui.box.pages.poster import Poster
from ui.box.toolkit import svg, theme
from ui.box.widgets.doodles import PEN, inked
from ui.text.translation import _

SAILING_BOAT = (
    inked("M53 8C70 22 80 40 83 58L53.5 59Z", theme.WHITE)
    + inked("M46 19C36 32 27 46 22 59L46.5 58Z", theme.YELLOW)
    + inked("M50 3L50.5 67")
    + inked("M13 67C38 66 66 66.5 91 65.5C88 75 82 81 76 84L27 84.5C21 81 15 75 13 67Z", theme.RED)
    + svg.line(
        "M4 92C10 86 14 87 19 92S29 97 35 92S45 87 51 92S61 97 67 92S77 87 83 92S92 96 97 91",
        theme.BLUE,
        PEN,
    )
    + svg.line("M6 26C10 23 13 25 15 29C17 24 21 23 25 25", theme.INK, PEN)
)


def poster(lobby: ImagoLobby) -> Poster:
    progress = ""
    if lobby.is_under_way:
        game = lobby.public.game
        progress = _("Carry on: turn {number}").format(number=len(game.played) + (not game.winners))
    players = (2 * SMALLEST_TEAM, MOST_PLAYERS)
    return Poster(_("Imago"), _("Two teams against the clock"), players, SAILING_BOAT, progress)
