"""Imagym's tokens on the LEDs."""

from collections.abc import Mapping

from device.lights.scene import BLUE, GREEN, RED, WHITE, YELLOW, Scene, dim, next_beat_ms
from device.rules.board import SQUARES, Board, Side, Square
from drivers.values import OFF, Colour

SIDE_COLOURS = {Side.RED: RED, Side.GREEN: GREEN, Side.YELLOW: YELLOW, Side.BLUE: BLUE}
BEAT_MS = 800


def board_scene(
    board: Board,
    now_ms: int,
    *,
    only: Side | None = None,
    pulsing: Mapping[Side, frozenset[Square]] | None = None,
) -> Scene:
    """A shared square shows its owners in turn. `pulsing`, or else any line, dims the rest."""
    if only:
        board = Board(frozenset(token for token in board.tokens if token.side is only))
    owners, beat = board.owners(), now_ms // BEAT_MS
    lines = board.lines() if pulsing is None else pulsing

    def colour(square: Square) -> Colour:
        if winners := [side for side in lines if square in lines[side]]:
            return WHITE if beat % 2 else SIDE_COLOURS[winners[beat // 2 % len(winners)]]
        if sides := owners.get(square):
            shown = SIDE_COLOURS[sides[beat % len(sides)]]
            return dim(shown) if lines else shown
        return OFF

    moving = lines or len(owners) < len(board.tokens)
    return Scene(tuple(map(colour, SQUARES)), next_beat_ms(now_ms, BEAT_MS) if moving else None)
