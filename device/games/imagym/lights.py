"""Imagym on the LEDs: the tokens throughout, with those just won dropping into place."""

from typing import ClassVar

from msgspec import Struct

from device.games.imagym.rules.game import BEFORE_THE_REVEAL, Game, Step
from device.lights.board import SIDE_COLOURS, board_scene
from device.lights.scene import RESTING, WHITE, Scene, earliest, lit, next_beat_ms
from device.lights.timer import timer_alert
from device.pieces.board import SQUARES, Board, Side, Square, Token
from device.pieces.countdown import Countdown
from drivers.values import Colour, Frame

FRAME_MS = 40


class Drop(Struct, frozen=True):
    """Tokens on their way, one after another. They are already won; this is only for show."""

    FALL_MS: ClassVar[int] = 360
    tokens: tuple[Token, ...]
    at_ms: int

    def still_to_land(self, now_ms: int) -> tuple[Token, ...]:
        return self.tokens[max(now_ms - self.at_ms, 0) // self.FALL_MS :]

    def next_landing_ms(self, now_ms: int) -> int | None:
        return (
            next_beat_ms(now_ms, self.FALL_MS, self.at_ms) if self.still_to_land(now_ms) else None
        )


def shown_board(game: Game, drop: Drop | None, now_ms: int) -> Board:
    return Board(game.board.tokens.difference(drop.still_to_land(now_ms) if drop else ()))


def winning_squares(game: Game) -> dict[Side, frozenset[Square]]:
    """Return each winner's lines, or on a full board all its tokens."""
    if not game.winners:
        return {}
    board, lines = game.board, game.board.lines()
    return {side: lines.get(side) or board.squares_of(side) for side in game.winners}


def imagym_scene(
    game: Game,
    clock: Countdown | None,
    drop: Drop | None,
    only: Side | None,
    now_ms: int,
    is_one_colour: bool,
) -> Scene:
    """Return the LEDs for the public seat's game, clock and drop. `only` picks out one side."""
    if clock and (alert := timer_alert(clock, now_ms, is_one_colour)):
        return alert
    if game.step in BEFORE_THE_REVEAL and not game.board.tokens:
        return RESTING  # a dark matrix would look broken
    falling = drop.still_to_land(now_ms) if drop else ()
    if is_one_colour and falling:
        only = falling[0].side
    pulsing = {} if falling or only else winning_squares(game)
    board = shown_board(game, drop, now_ms)
    frame, until_ms, side = board_scene(board, now_ms, is_one_colour, only=only, pulsing=pulsing)
    if drop and falling:
        owner, (column, row) = falling[0]
        fallen = (now_ms - drop.at_ms) % Drop.FALL_MS * (row + 1) // Drop.FALL_MS
        frame = _with(frame, Square(column, fallen), SIDE_COLOURS[owner])
        until_ms = earliest(until_ms, next_beat_ms(now_ms, FRAME_MS, drop.at_ms))
    if game.step is Step.REVEALING and (word := game.round.hands[game.round.shown - 1].word):
        if is_one_colour:  # among tokens it would pass for one
            return Scene(lit([word.square]))
        frame = _with(frame, word.square, WHITE)
    return Scene(frame, until_ms, only if is_one_colour and falling else side)


def _with(frame: Frame, square: Square, colour: Colour) -> Frame:
    return tuple(colour if at == square else led for at, led in zip(SQUARES, frame, strict=True))
