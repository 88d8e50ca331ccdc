"""What a player can ask of a seat in Imago, beside what any game takes."""

from typing import Annotated

from msgspec import Meta

from device.games.imago.rules.game import COLUMNS, FACES
from device.games.imago.rules.setup import Team
from device.games.intents import Intent
from device.pieces.guess_time import Outcome

Column = Annotated[int, Meta(ge=0, lt=COLUMNS)]


class TakeCard(Intent, frozen=True):
    """Open the next turn with no roll, so that the drawer can read the card."""


class RollDie(Intent, frozen=True):
    """Roll for who begins, or for the term. Only the drawer may name a column."""

    column: Column | None = None


class PickTerm(Intent, frozen=True):
    """The drawer's choice, on a star."""

    column: Column
    row: Annotated[int, Meta(ge=0, lt=FACES)]


class TellArea(Intent, frozen=True):
    pass


class NewTerm(Intent, frozen=True):
    """The term was seen, or nobody knows it."""

    retires: bool = False


class NewPicture(Intent, frozen=True):
    pass


class Guessed(Intent, frozen=True):
    """Stop the clock at the right guess, also while it is paused."""


class Foul(Intent, frozen=True):
    pass


class LateGuess(Intent, frozen=True):
    """The term was said before the horn, and the hand was too slow."""


class Correct(Intent, frozen=True):
    """The table's own word on how the last turn ended."""

    outcome: Outcome


class ChangeTeam(Intent, frozen=True):
    index: Annotated[int, Meta(ge=0, le=1)]
    team: Team


class ChangePace(Intent, frozen=True):
    limit_s: int
    multiplier: int
