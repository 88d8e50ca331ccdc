"""The buzzer's tunes. Each has its own rhythm, because an active buzzer has only one pitch."""

from drivers.values import Note, Tune

# Small buzzers are loudest from 2 to 4 kHz, and software PWM is rough above that.
C6, G6, C7, E7, G7 = 1047, 1568, 2093, 2637, 3136
REST = 0


def _tune(*notes: tuple[int, int]) -> Tune:
    return tuple(Note(*note) for note in notes)


ROLL = _tune(
    *((E7, 20), (REST, 40), (C7, 20), (REST, 60), (G7, 20), (REST, 90)),
    *((G6, 20), (REST, 130), (C7, 20), (REST, 180), (E7, 110)),
)
START = _tune((C7, 70), (REST, 30), (G7, 180))
PAUSE = _tune((C7, 50), (REST, 40), (G6, 50))
HALF_MINUTE = _tune((E7, 160), (REST, 110), (E7, 160))
TICK = _tune((G7, 45))
HORN = _tune((G6, 450), (REST, 60), (C6, 950))
GUESSED = _tune((C7, 80), (REST, 25), (E7, 80), (REST, 25), (G7, 260))
TOKEN_ADDED = _tune((E7, 25))
TOKEN_TAKEN = _tune((G6, 15), (REST, 35), (G6, 15))
FOUL = _tune((C6, 120), (REST, 50), (C6, 120), (REST, 50), (C6, 120))
EVENT_FIELD = _tune((E7, 40), (REST, 25), (G7, 40), (REST, 25), (E7, 40), (REST, 25), (G7, 160))
ON_THE_CROSS = _tune((C7, 220), (REST, 40), (C7, 70), (REST, 40), (G7, 380))
REVEAL = _tune((G6, 50), (REST, 25), (C7, 50), (REST, 25), (E7, 50))
PENCILS_DOWN = _tune((G7, 300), (REST, 70), (G7, 90), (REST, 40), (C7, 300))
FANFARE = _tune(
    *((G6, 110), (REST, 30), (G6, 110), (REST, 30), (C7, 280), (REST, 50), (E7, 110), (REST, 30)),
    *((C7, 110), (REST, 30), (E7, 280), (REST, 50), (G7, 110), (REST, 30), (E7, 110), (REST, 30)),
    (G7, 700),
)
LINE_OF_FOUR = _tune(
    *((G6, 90), (REST, 25), (C7, 90), (REST, 25), (E7, 90), (REST, 25)),
    *((G7, 200), (REST, 40), (E7, 90), (REST, 25), (G7, 420)),
)


def footsteps(count: int, step_ms: int) -> Tune:
    """Return a blip at the end of each step."""
    blip_ms = 30
    steps = (((REST, step_ms - blip_ms), (E7 if n % 2 else C7, blip_ms)) for n in range(count))
    return _tune(*(note for step in steps for note in step), (REST, step_ms // 2))
