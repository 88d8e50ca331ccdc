"""Imago's track, and what a guess scores on it."""

from enum import Enum

BONUS_MS = 30_000
TIME_LIMITS_S = (30, 60, 90, 120)
GAME_LIMITS_S = TIME_LIMITS_S[1:]  # at 30 s every guess would be fast
USUAL_LIMIT_S = 60
MULTIPLIERS = (1, 2, 3)

GOAL = 30
EVENT_FIELDS = frozenset({4, 9, 14, 21, 26})
EVENT_FACTOR = 2


class Outcome(Enum):
    FAST = "fast"
    IN_TIME = "in time"
    MISSED = "missed"
    FOUL = "foul"

    @property
    def spaces(self) -> int:
        return {Outcome.FAST: 2, Outcome.IN_TIME: 1}.get(self, 0)


def outcome_of(guessed_after_ms: int, limit_ms: int) -> Outcome:
    """Exactly 30 s still earns the bonus, and exactly the limit still counts."""
    if guessed_after_ms > limit_ms:
        return Outcome.MISSED
    return Outcome.FAST if guessed_after_ms <= BONUS_MS else Outcome.IN_TIME


def spaces_for(guessed_after_ms: int, limit_ms: int) -> int:
    return outcome_of(guessed_after_ms, limit_ms).spaces


def expected_minutes(limit_s: int, multiplier: int) -> int:
    """To the nearest five. The usual game takes an hour, and about half of that is the clock's."""
    minutes = (30 + 30 * limit_s / USUAL_LIMIT_S) / multiplier
    return 5 * round(minutes / 5)
