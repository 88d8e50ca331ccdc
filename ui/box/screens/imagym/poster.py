"""Imagym's poster on Home."""

from device.games.imagym.lobby import ImagymLobby
from device.games.imagym.rules.setup import LARGEST_SIDE, SIDE_COUNTS
from device.pieces.board import Side
from ui.box.pages.poster import Poster
from ui.box.toolkit import svg
from ui.box.widgets.doodles import inked
from ui.box.widgets.sides import token_art
from ui.text.translation import _

FOUR_IN_A_LINE = inked(
    "M28 6C27 35 29 65 27.5 94M50 5C51 35 49 65 50.5 95M72 6C73 35 71 65 72.5 94"
    "M6 28C35 27 65 29 94 27.5M5 50C35 51 65 49 95 50.5M6 72C35 73 65 71 94 72.5"
) + "".join(
    svg.placed(token_art(side), 17 + 22 * column, 17 + 22 * row, 0.155)
    for side, squares in (
        (Side.RED, ((0, 3), (1, 2), (2, 1), (3, 0))),
        (Side.GREEN, ((0, 1), (3, 2))),
        (Side.YELLOW, ((1, 0), (2, 3))),
        (Side.BLUE, ((2, 2), (0, 0))),
    )
    for column, row in squares
)


def poster(lobby: ImagymLobby) -> Poster:
    progress = ""
    if lobby.is_under_way:
        progress = _("Carry on: round {number}").format(number=len(lobby.public.game.rounds))
    players = (min(SIDE_COUNTS), LARGEST_SIDE * max(SIDE_COUNTS))
    return Poster(_("Imagym"), _("Draw, guess, line up four"), players, FOUR_IN_A_LINE, progress)
