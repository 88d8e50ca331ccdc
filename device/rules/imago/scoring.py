"""What a guess scores in Imago."""

BONUS_MS = 30_000
TIME_LIMITS_S = (30, 60, 90, 120)
USUAL_LIMIT_S = 60


def spaces_for(guessed_after_ms: int, limit_ms: int) -> int:
    """Exactly 30 s still earns the bonus, and exactly the limit still counts."""
    if guessed_after_ms > limit_ms:
        return 0
    return 2 if guessed_after_ms <= BONUS_MS else 1
