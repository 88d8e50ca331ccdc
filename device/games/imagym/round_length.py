"""How long a round of Imagym takes in each way of playing. It is an estimate, not a measurement."""

from device.games.imagym.rules.setup import Setup, Way

HAND_OVER_S, PEEK_S, DRAWING_S = 20, 10, 75
TYPED_GUESS_S, WRITTEN_GUESS_S = 25, 20
REVEAL_S = 15  # of one word, with its tokens


def expected_minutes(setup: Setup) -> int:
    sides, drawing_s = setup.side_count, min(setup.limit_s or DRAWING_S, DRAWING_S)
    seconds = sides * (HAND_OVER_S + PEEK_S + REVEAL_S)
    seconds += drawing_s if setup.way is Way.PAPER else sides * drawing_s
    if setup.types_guesses:
        seconds += sides * (HAND_OVER_S + (sides - 1) * TYPED_GUESS_S)
    else:
        seconds += (sides - 1) * WRITTEN_GUESS_S
    return round(seconds / 60)
