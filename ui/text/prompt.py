"""What a game says and offers. The box lays it out in pixels."""

from typing import NamedTuple

from device.games.intents import Intent
from device.pieces.board import Side


class Prompt(NamedTuple):
    headline: str
    note: str = ""
    main: str = ""  # the label of the main action; empty while there is none
    side: Side | None = None  # whom the headline is about


class Offer(NamedTuple):
    name: str  # the same in every language
    label: str
    intent: Intent | None  # none leaves things as they are
    note: str = ""


class Question(NamedTuple):
    title: str
    offers: list[Offer]
    first: int = 0  # the offer that GO takes
