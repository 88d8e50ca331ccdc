"""Imago on the LEDs: the track and its pieces, and which scene goes with each step of a game."""

from typing import ClassVar

from msgspec import Struct

from device.games.imago.rules.game import Game, PlayedTurn, Step
from device.games.imago.rules.scoring import EVENT_FIELDS, GOAL
from device.games.imago.rules.setup import TEAM_SIDES
from device.lights.board import BEAT_MS, BEATS_PER_SIDE, SIDE_COLOURS
from device.lights.celebration import celebration_scene
from device.lights.die import die_scene
from device.lights.scene import AMBER, GREEN, Scene, earliest, lit, next_beat_ms, picture
from device.lights.timer import MISS, timer_alert, timer_scene
from device.pieces.die import Roll
from device.pieces.guess_time import Outcome
from drivers.values import MATRIX_SIDE, OFF, Colour, Frame

TEAM_MS = BEAT_MS * BEATS_PER_SIDE
PATH: Colour = (28, 28, 28)
EVENT: Colour = (150, 150, 150)

_LAST = MATRIX_SIDE - 1
# Column and row of each space: clockwise round the edge from the top left, then inward.
_SPACES = (
    *((n, 0) for n in range(_LAST)),
    *((_LAST, n) for n in range(_LAST)),
    *((_LAST - n, _LAST) for n in range(_LAST)),
    *((0, _LAST - n) for n in range(_LAST)),
    *((1, 1), (2, 2)),
)
_CENTRE = (((3, 3), (4, 4)), ((4, 3), (3, 4)))  # a diagonal for each team
_TICK = "........ .......# ......## #....##. ##..##.. .####... ..##.... ........"
_ENDINGS = {
    Outcome.FAST: picture(_TICK, {"#": GREEN}),
    Outcome.IN_TIME: picture(_TICK, {"#": AMBER}),
}


class Walk(Struct, frozen=True):
    """A piece on its way. The move is already made; this is only for show."""

    STEP_MS: ClassVar[int] = 260
    turn: PlayedTurn
    at_ms: int

    def space(self, now_ms: int) -> int:
        return min(self.turn.start + max(now_ms - self.at_ms, 0) // self.STEP_MS, self.turn.end)

    def next_step_ms(self, now_ms: int) -> int | None:
        has_arrived = self.space(now_ms) == self.turn.end
        return None if has_arrived else next_beat_ms(now_ms, self.STEP_MS, self.at_ms)


def shown_positions(game: Game, walk: Walk | None, now_ms: int) -> list[int]:
    positions = list(game.positions)
    if walk:
        positions[walk.turn.team] = walk.space(now_ms)
    return positions


def imago_scene(
    game: Game, roll: Roll | None, walk: Walk | None, now_ms: int, is_one_colour: bool
) -> Scene:
    """Return the LEDs for the public seat's game.

    `roll` and `walk` are the latest since the box started.
    """
    step, turn = game.step(now_ms), game.turn
    if sides := [TEAM_SIDES[team] for team in game.winners]:
        colours = [SIDE_COLOURS[side] for side in sides]
        scene = celebration_scene(colours, walk.at_ms if walk else None, now_ms)
        return scene._replace(side=sides[0] if is_one_colour and not sides[1:] else None)
    if turn and step in (Step.DRAWING, Step.PAUSED):
        clock = (turn.countdown, now_ms, is_one_colour)
        return timer_alert(*clock) or timer_scene(*clock)
    if turn and step is Step.ENDED:
        if is_one_colour and not turn.is_foul:
            return timer_scene(turn.countdown, now_ms, is_one_colour)
        return Scene(_ENDINGS.get(turn.outcome(now_ms), MISS))
    if turn and turn.face:
        return die_scene(roll or Roll(turn.face, 0), now_ms)
    if game.opening and not game.deals:
        side = TEAM_SIDES[(len(game.opening) - 1) % 2]
        scene = die_scene(roll or Roll(game.opening[-1], 0), now_ms, SIDE_COLOURS[side])
        return scene._replace(side=side if is_one_colour else None)
    positions = shown_positions(game, walk, now_ms)
    step_ms = walk.next_step_ms(now_ms) if walk else None
    if is_one_colour:
        team = walk.turn.team if walk and step_ms else now_ms // TEAM_MS % 2
        until_ms = earliest(step_ms, next_beat_ms(now_ms, TEAM_MS))
        return Scene(_trail(positions[team]), until_ms, TEAM_SIDES[team])
    frame, beat_ms, _ = _track_scene(positions, now_ms)
    return Scene(frame, earliest(beat_ms, step_ms))


def _trail(position: int) -> Frame:
    """All the way that a piece has come."""
    cross = [cell for diagonal in _CENTRE for cell in diagonal] if position == GOAL else []
    return lit([*_SPACES[: position + 1], *cross])


def _track_scene(positions: list[int], now_ms: int) -> Scene:
    """Pieces on one space take turns to show."""
    cells = {cell: EVENT if space in EVENT_FIELDS else PATH for space, cell in enumerate(_SPACES)}
    cells |= {cell: AMBER for diagonal in _CENTRE for cell in diagonal}
    is_shared = positions[0] == positions[1] < GOAL
    for team in [now_ms // BEAT_MS % 2] if is_shared else (0, 1):
        place = _CENTRE[team] if positions[team] == GOAL else (_SPACES[positions[team]],)
        cells |= dict.fromkeys(place, SIDE_COLOURS[TEAM_SIDES[team]])
    frame = tuple(cells.get((x, y), OFF) for y in range(MATRIX_SIDE) for x in range(MATRIX_SIDE))
    return Scene(frame, next_beat_ms(now_ms, BEAT_MS) if is_shared else None)
