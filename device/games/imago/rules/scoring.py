"""Imago's track, and how fast a game moves along it."""

from device.pieces.guess_time import TIME_LIMITS_S, USUAL_LIMIT_S

GAME_LIMITS_S = TIME_LIMITS_S[1:]  # at 30 s every guess would be fast
MULTIPLIERS = (1, 2, 3)

GOAL = 30
EVENT_FIELDS = frozenset({4, 9, 14, 21, 26})
EVENT_FACTOR = 2


def expected_minutes(limit_s: int, multiplier: int) -> int:
    """Return a game's length, to the nearest five.

    The usual one takes an hour, half of it the clock's.
    """
    minutes = (30 + 30 * limit_s / USUAL_LIMIT_S) / multiplier
    return 5 * round(minutes / 5)
