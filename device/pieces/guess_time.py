"""What a guess is worth for its speed, in a game of Imago or on the timer alone."""

from enum import Enum

BONUS_MS = 30_000
TIME_LIMITS_S = (30, 60, 90, 120)
USUAL_LIMIT_S = 60


class Outcome(Enum):
    FAST = "fast"
    IN_TIME = "in time"
    MISSED = "missed"
    FOUL = "foul"

    @property
    def spaces(self) -> int:
        return {Outcome.FAST: 2, Outcome.IN_TIME: 1}.get(self, 0)


def outcome_of(guessed_after_ms: int, limit_ms: int) -> Outcome:
    """Return what a guess at that time comes to.

    Exactly 30 s still earns the bonus, and exactly the limit still counts.
    """
    if guessed_after_ms > limit_ms:
        return Outcome.MISSED
    return Outcome.FAST if guessed_after_ms <= BONUS_MS else Outcome.IN_TIME


def spaces_for(guessed_after_ms: int, limit_ms: int) -> int:
    return outcome_of(guessed_after_ms, limit_ms).spaces
