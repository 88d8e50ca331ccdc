"""A game of Imago at one moment. It is stored as it stands here, with the words as dealt."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import Annotated, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from device.games.imago.rules.scoring import EVENT_FACTOR, EVENT_FIELDS, GOAL, MULTIPLIERS
from device.games.imago.rules.setup import Player, Setup
from device.pieces.countdown import Countdown, Stage
from device.pieces.guess_time import Outcome, outcome_of

COLUMNS_PER_SIDE = 2
COLUMNS = 2 * COLUMNS_PER_SIDE
MOST_PICTURES = 9
FACES = 6
CARD_SIZE = COLUMNS * FACES

Face = Annotated[int, Meta(ge=1, le=FACES)]
Pictures = Annotated[int, Meta(ge=1, le=MOST_PICTURES)]


class CardTerm(Struct, frozen=True, gc=False):
    text: str
    area: str  # as the players read it: an area's title, or the name of their own pack


Card = tuple[tuple[CardTerm, ...], ...]
"""Four columns, the first two on the front, of one term for each face of the die."""


class Step(Enum):
    OPENING = auto()
    BETWEEN_TURNS = auto()  # the last turn's term is out, or the opening roll is decided
    CHOOSING = auto()  # a card is dealt
    COVERED = auto()  # the term is picked, and the clock has not started
    DRAWING = auto()
    PAUSED = auto()
    ENDED = auto()  # by a guess, a foul or the horn; the term is still hidden
    WON = auto()
    OVER = auto()


class Role(Enum):
    """What a player is in this turn."""

    TABLE = auto()  # a guesser, or anyone who looks on
    OTHER_TEAM = auto()
    DRAWER = auto()


class Turn(Struct, frozen=True):
    deal: int  # counts the game's cards, and names the turn's pictures
    card: Card
    countdown: Countdown
    column: Annotated[int, Meta(ge=0, lt=COLUMNS)] | None = None
    face: Face | None = None  # none for a term that was picked
    term: CardTerm | None = None
    is_peeked: bool = False
    told_area: str = ""
    is_foul: bool = False
    pictures: Pictures = 1

    def outcome(self, at_ms: int) -> Outcome:
        """Return how the turn ended, or would if the term were guessed at that moment."""
        if self.is_foul:
            return Outcome.FOUL
        return outcome_of(self.countdown.elapsed_ms(at_ms), self.countdown.limit_ms)


class PlayedTurn(Struct, frozen=True):
    deal: int
    team: Annotated[int, Meta(ge=0, le=1)]
    drawer: Player
    term: CardTerm
    face: Face | None
    pictures: Pictures
    outcome: Outcome
    after_ms: int
    start: Annotated[int, Meta(ge=0, le=GOAL)]
    is_event: bool
    multiplier: Annotated[int, Meta(ge=1, le=MULTIPLIERS[-1])]

    @property
    def spaces(self) -> int:
        return self.outcome.spaces * (EVENT_FACTOR if self.is_event else 1) * self.multiplier

    @property
    def end(self) -> int:
        return min(self.start + self.spaces, GOAL)

    @property
    def earns_event(self) -> bool:
        return self.spaces > 0 and self.end in EVENT_FIELDS

    @property
    def wins(self) -> bool:
        return self.spaces > 0 and self.start == GOAL


def picture_names(turn: Turn | PlayedTurn) -> tuple[str, ...]:
    return tuple(f"{turn.deal}/{number}" for number in range(turn.pictures))


_STEPS_OF_CLOCK = {
    Stage.READY: Step.COVERED,
    Stage.RUNNING: Step.DRAWING,
    Stage.PAUSED: Step.PAUSED,
    Stage.STOPPED: Step.ENDED,
    Stage.EXPIRED: Step.ENDED,
}


class Game(Struct, frozen=True):
    PARTS: ClassVar[str] = "played"

    setup: Setup
    opening: tuple[Face, ...] = ()  # the faces rolled, by each team in turn
    played: tuple[PlayedTurn, ...] = ()
    turn: Turn | None = None
    deals: int = 0
    is_over: bool = False
    is_cut_short: bool = False  # the table ended it before anyone had won

    def step(self, at_ms: int) -> Step:
        if self.is_cut_short:
            return Step.OVER
        if self.first_team is None:
            return Step.OPENING
        if self.winners:
            return Step.OVER if self.is_over else Step.WON
        if self.turn is None:
            return Step.BETWEEN_TURNS
        if self.turn.column is None:
            return Step.CHOOSING
        return _STEPS_OF_CLOCK[self.turn.countdown.stage(at_ms)]

    @property
    def is_consistent(self) -> bool:
        turn = self.turn
        if turn and [len(column) for column in turn.card] != [FACES] * COLUMNS:
            return False
        if self.is_cut_short and not (self.is_over and self.played):
            return False
        return self.setup.is_sound and (not turn or (turn.column is None) == (turn.term is None))

    @property
    def has_begun(self) -> bool:
        return self.deals > 0

    @property
    def has_revealed(self) -> bool:
        return bool(self.played)

    @property
    def revealed_drawings(self) -> Iterable[str]:
        return (name for turn in reversed(self.played) for name in picture_names(turn))

    @property
    def upcoming_setup(self) -> Setup:
        return self.setup

    @property
    def countdowns(self) -> Iterable[Countdown]:
        return [self.turn.countdown] if self.turn else []

    @property
    def has_term(self) -> bool:
        """Whether one is picked and still hidden."""
        return self.turn is not None and self.turn.column is not None

    @property
    def countdown(self) -> Countdown | None:
        return self.turn.countdown if self.turn else None

    @property
    def first_team(self) -> int | None:
        if not self.opening or len(self.opening) % 2 or self.opening[-2] == self.opening[-1]:
            return None
        return int(self.opening[-1] > self.opening[-2])

    @property
    def team(self) -> int:
        """Whose turn it is, or is next."""
        first = self.first_team
        return (len(self.opening) if first is None else first + len(self.played)) % 2

    @property
    def drawer(self) -> Player:
        return self.setup.teams[self.team].players[0]

    @property
    def is_event(self) -> bool:
        return len(self.played) > 1 and self.played[-2].earns_event

    @property
    def is_final(self) -> bool:
        return self.positions[self.team] == GOAL

    @property
    def factor(self) -> int:
        """How many times over this turn's guess counts."""
        return self.setup.multiplier * (EVENT_FACTOR if self.is_event else 1)

    @property
    def positions(self) -> tuple[int, int]:
        ends = {turn.team: turn.end for turn in self.played[-2:]}
        return (ends.get(0, 0), ends.get(1, 0))

    @property
    def leaders(self) -> list[int]:
        return [team for team in (0, 1) if self.positions[team] == max(self.positions)]

    @property
    def winners(self) -> list[int]:
        """The team that has won, or after an early end both if they were level."""
        if self.is_cut_short:
            return self.leaders
        return [turn.team for turn in self.played[-1:] if turn.wins]

    def public(self) -> "Game":
        return self.seen_by(Role.TABLE)

    def seen_by(self, role: Role) -> "Game":
        """Return the game without what a player in that role may not know."""
        if self.turn is None or role is Role.DRAWER:
            return self
        term = self.turn.term if role is Role.OTHER_TEAM else None
        return replace(self, turn=replace(self.turn, card=(), term=term))

    def at_rest(self, at_ms: int) -> "Game":
        if self.turn is None:
            return self
        return replace(self, turn=replace(self.turn, countdown=self.turn.countdown.at_rest(at_ms)))
