"""Imagym's tokens on the LEDs."""

from collections.abc import Mapping

from device.lights.scene import BLUE, GREEN, RED, WHITE, YELLOW, Scene, dim, lit, next_beat_ms
from device.pieces.board import SQUARES, Board, Side, Square
from drivers.values import OFF, Colour

SIDE_COLOURS = {Side.RED: RED, Side.GREEN: GREEN, Side.YELLOW: YELLOW, Side.BLUE: BLUE}
BEAT_MS = 800
BEATS_PER_SIDE = 4


def board_scene(
    board: Board,
    now_ms: int,
    is_one_colour: bool,
    *,
    only: Side | None = None,
    pulsing: Mapping[Side, frozenset[Square]] | None = None,
) -> Scene:
    """Return the tokens on the LEDs.

    A shared square shows its owners in turn. `pulsing`, or else any line, dims the rest.
    """
    if only:
        board = Board(frozenset(token for token in board.tokens if token.side is only))
    owners, beat = board.owners(), now_ms // BEAT_MS
    lines = board.lines() if pulsing is None else pulsing
    if is_one_colour:
        return _side_by_side(board, lines, now_ms)

    def colour(square: Square) -> Colour:
        if winners := [side for side in lines if square in lines[side]]:
            return WHITE if beat % 2 else SIDE_COLOURS[winners[beat // 2 % len(winners)]]
        if sides := owners.get(square):
            shown = SIDE_COLOURS[sides[beat % len(sides)]]
            return dim(shown) if lines else shown
        return OFF

    moving = lines or len(owners) < len(board.tokens)
    return Scene(tuple(map(colour, SQUARES)), next_beat_ms(now_ms, BEAT_MS) if moving else None)


def _side_by_side(board: Board, lines: Mapping[Side, frozenset[Square]], now_ms: int) -> Scene:
    """Each side in turn. Once there are lines, only their sides, and the lines blink."""
    sides = list(lines) or [side for side in Side if board.squares_of(side)]
    if not sides:
        return Scene(lit(()))
    turn, beat = divmod(now_ms // BEAT_MS, BEATS_PER_SIDE)
    side = sides[turn % len(sides)]
    squares = board.squares_of(side) - (lines[side] if lines and beat % 2 else frozenset())
    until_ms = next_beat_ms(now_ms, BEAT_MS) if lines or sides[1:] else None
    return Scene(lit(squares), until_ms, side)
