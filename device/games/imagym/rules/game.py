"""A game of Imagym at one moment. It is stored as it stands here, with the words as dealt."""

from enum import Enum, auto
from typing import ClassVar, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from device.games.imagym.rules.round import Hand, Round
from device.games.imagym.rules.setup import Setup
from device.pieces.board import Board, Side
from device.pieces.countdown import Countdown

Timed = TypeVar("Timed", Hand, Round)


class Step(Enum):
    UNDEALT = auto()
    DEALING = auto()  # each side in turn sees its word, and on the box draws it
    DRAWING = auto()  # on paper, all at once
    GUESSING = auto()
    LOCKED = auto()  # every guess is in, and no word is out
    REVEALING = auto()
    BONUS = auto()
    REMOVAL = auto()
    SCORED = auto()
    WON = auto()
    OVER = auto()


class Game(Struct, frozen=True):
    PARTS: ClassVar[str] = "rounds"

    setup: Setup
    rounds: tuple[Round, ...] = ()
    deals: int = 0
    is_over: bool = False

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def board(self) -> Board:
        return self.round.board if self.rounds else Board()

    @property
    def is_consistent(self) -> bool:
        if not (self.rounds and self.setup.is_sound):
            return False
        sides = sorted(side.value for side in self.setup.sides)
        return all(
            sorted(hand.side.value for hand in each.hands) == sides
            and all(hand.word for hand in each.hands)
            and 0 <= each.shown <= len(sides)
            for each in self.rounds
        )

    @property
    def has_begun(self) -> bool:
        return any(hand.is_peeked for played in self.rounds for hand in played.hands)

    @property
    def has_revealed(self) -> bool:
        return any(played.shown for played in self.rounds)

    @property
    def countdown(self) -> Countdown | None:
        """The clock that may run now, if the game has a time limit."""
        if self.step is Step.DEALING and self.visitor:
            return self.round.hand(self.visitor).countdown
        return self.round.countdown if self.step is Step.DRAWING else None

    @property
    def step(self) -> Step:
        if not self.rounds:
            return Step.UNDEALT
        if not self.round.is_placed:
            return self._step_before_tokens()
        if self.round.next_bonus:
            return Step.BONUS
        if self.round.next_removal:
            return Step.REMOVAL
        if not self.round.winners:
            return Step.SCORED
        return Step.OVER if self.is_over else Step.WON

    @property
    def visitor(self) -> Side | None:
        """The side that has the box to itself, or is next to."""
        step, hands = self.step, self.round.hands
        if step is Step.DEALING:
            return next(hand.side for hand in hands if not hand.is_ready)
        if step is Step.GUESSING and not self.setup.on_paper:
            return next(hand.side for hand in hands if not hand.is_locked)
        return None

    def seen_by(self, side: Side | None) -> "Game":
        """With no side, what the table, the LEDs and the buzzer may know."""

        def hidden(hand: Hand) -> Hand:
            guesses = {guesser: text for guesser, text in hand.guesses.items() if guesser is side}
            word = hand.word if hand.side is side else None
            return replace(
                hand, word=word, guesses=guesses, answered=hand.answered & {side}, verdicts={}
            )

        if not self.rounds:
            return self
        shown, hands = self.round.shown, self.round.hands
        hands = (*hands[:shown], *map(hidden, hands[shown:]))
        earlier = (replace(past, pile=()) for past in self.rounds[:-1])
        return replace(self, rounds=(*earlier, replace(self.round, hands=hands, pile=(), seen=())))

    def with_round(self, **changes: object) -> "Game":
        return replace(self, rounds=(*self.rounds[:-1], replace(self.round, **changes)))

    def with_hand(self, side: Side, **changes: object) -> "Game":
        hands = (replace(h, **changes) if h.side is side else h for h in self.round.hands)
        return self.with_round(hands=tuple(hands))

    def with_countdown(self, countdown: Countdown) -> "Game":
        if self.visitor:
            return self.with_hand(self.visitor, countdown=countdown)
        return self.with_round(countdown=countdown)

    def at_rest(self, at_ms: int) -> "Game":
        def rested(part: Timed) -> Timed:
            return replace(part, countdown=part.countdown and part.countdown.at_rest(at_ms))

        now = replace(rested(self.round), hands=tuple(map(rested, self.round.hands)))
        return replace(self, rounds=(*self.rounds[:-1], now))

    def _step_before_tokens(self) -> Step:
        hands = self.round.hands
        if not all(hand.is_ready for hand in hands):
            return Step.DEALING
        if self.setup.on_paper and not self.round.is_drawn:
            return Step.DRAWING
        if not all(hand.is_locked for hand in hands):
            return Step.GUESSING
        return Step.REVEALING if self.round.shown else Step.LOCKED
