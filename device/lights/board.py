"""Imagym's tokens on the LEDs."""

from device.lights.scene import BLUE, GREEN, RED, WHITE, YELLOW, Scene, dim, next_beat_ms
from device.rules.board import SQUARES, Board, Side, Square
from drivers.values import OFF, Colour

SIDE_COLOURS = {Side.RED: RED, Side.GREEN: GREEN, Side.YELLOW: YELLOW, Side.BLUE: BLUE}
BEAT_MS = 800


def board_scene(board: Board, now_ms: int, *, only: Side | None = None) -> Scene:
    """A shared square shows its owners in turn. A line of four pulses while the rest dims."""
    if only:
        board = Board(frozenset(token for token in board.tokens if token.side is only))
    owners, lines, beat = board.owners(), board.lines(), now_ms // BEAT_MS

    def colour(square: Square) -> Colour:
        if winners := [side for side in lines if square in lines[side]]:
            return WHITE if beat % 2 else SIDE_COLOURS[winners[beat // 2 % len(winners)]]
        if sides := owners.get(square):
            shown = SIDE_COLOURS[sides[beat % len(sides)]]
            return dim(shown) if lines else shown
        return OFF

    moving = lines or len(owners) < len(board.tokens)
    return Scene(tuple(map(colour, SQUARES)), next_beat_ms(now_ms, BEAT_MS) if moving else None)
