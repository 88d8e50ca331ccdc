"""A game of Imagym at one moment. It is stored as it stands here, with the words as dealt."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import ClassVar, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from device.games.imagym.rules.round import Hand, Round
from device.games.imagym.rules.setup import Setup
from device.pieces.board import Board, Side, Square
from device.pieces.countdown import Countdown

Timed = TypeVar("Timed", Hand, Round)


class Step(Enum):
    UNDEALT = auto()
    DEALING = auto()  # each side sees its word, and unless it is on paper, draws it
    DRAWING = auto()  # on paper, all at once
    GUESSING = auto()
    LOCKED = auto()  # every guess is in, and no word is out
    REVEALING = auto()
    BONUS = auto()
    REMOVAL = auto()
    SCORED = auto()
    WON = auto()
    OVER = auto()


BEFORE_THE_REVEAL = (Step.DEALING, Step.DRAWING, Step.GUESSING, Step.LOCKED)


class Game(Struct, frozen=True):
    PARTS: ClassVar[str] = "rounds"

    setup: Setup
    rounds: tuple[Round, ...] = ()
    deals: int = 0
    is_over: bool = False
    next_setup: Setup | None = None  # a change that waits for the next deal
    is_cut_short: bool = False  # the table ended it before anyone had won

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def board(self) -> Board:
        return self.round.board if self.rounds else Board()

    @property
    def is_consistent(self) -> bool:
        setup = self.setup
        for each in reversed(self.rounds):
            if not (
                setup.is_sound
                and sorted(h.side.value for h in each.hands) == sorted(s.value for s in setup.sides)
                and all(hand.word for hand in each.hands)
                and 0 <= each.shown <= setup.side_count
            ):
                return False
            setup = each.earlier_setup or setup
        return bool(self.rounds) and (self.next_setup or self.setup).is_sound

    @property
    def upcoming_setup(self) -> Setup:
        return self.next_setup or self.setup

    @property
    def setup_of_next_round(self) -> Setup:
        """The upcoming one, without a side that would join if the board has no square for it."""
        upcoming = self.upcoming_setup
        if len(self.board.empty_squares()) >= upcoming.side_count:
            return upcoming
        return upcoming.without(next((s for s in Side if s not in self.setup.sides), None))

    @property
    def setups(self) -> list[Setup]:
        """That of each round."""
        setups = [self.setup]
        for each in self.rounds[:0:-1]:
            setups.append(each.earlier_setup or setups[-1])
        return setups[::-1]

    @property
    def has_begun(self) -> bool:
        return any(hand.is_peeked for played in self.rounds for hand in played.hands)

    @property
    def has_revealed(self) -> bool:
        return any(played.shown for played in self.rounds)

    @property
    def revealed_drawings(self) -> Iterable[str]:
        return (hand.drawing for each in self.rounds[::-1] for hand in each.hands[: each.shown])

    @property
    def is_round_untouched(self) -> bool:
        """Whether nobody has seen a word of it, so that it can be dealt again."""
        now = self.round
        return not (self.is_cut_short or now.seen or any(hand.is_peeked for hand in now.hands))

    @property
    def countdowns(self) -> Iterable[Countdown]:
        return filter(None, (self.round.countdown, *(hand.countdown for hand in self.round.hands)))

    @property
    def leaders(self) -> list[Side]:
        """Those who would win if it ended now: by a line, or else by the most tokens."""
        return self.board.winners() or self.board.with_most_tokens(self.setup.sides)

    @property
    def winners(self) -> list[Side]:
        if self.is_cut_short:
            return self.leaders
        return self.round.winners if self.step in (Step.WON, Step.OVER) else []

    @property
    def step(self) -> Step:
        if not self.rounds:
            return Step.UNDEALT
        if self.is_cut_short:
            return Step.OVER if self.is_over else Step.WON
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
    def awaited(self) -> list[Side]:
        """The sides that have yet to draw, or to type their guesses. They may act in any order."""
        step, hands = self.step, self.round.hands
        if step is Step.DEALING:
            return [hand.side for hand in hands if not hand.is_ready]
        if step is Step.GUESSING and self.setup.types_guesses:
            return [hand.side for hand in hands if not hand.is_locked]
        return []

    @property
    def open_choice(self) -> tuple[Side | None, set[Square]]:
        """The side that has a square to choose, and those that it may."""
        if self.step is Step.BONUS and (side := self.round.next_bonus):
            return side, self.round.bonus_squares(side)
        if self.step is Step.REMOVAL and (side := self.round.next_removal):
            return side, set(self.board.squares_of(side))
        return None, set()

    def clock_of(self, side: Side | None) -> Countdown | None:
        """Return the clock that may now run for that side, or with none for the whole table."""
        if self.step is Step.DRAWING:
            return self.round.countdown
        is_drawing = self.step is Step.DEALING and side in self.awaited
        return self.round.hand(side).countdown if side and is_drawing else None

    def public(self) -> "Game":
        return self.seen_by(None)

    def seen_by(self, side: Side | None) -> "Game":
        """Return the game without what that side, or with none the table, may not know."""

        def hidden(hand: Hand) -> Hand:
            guesses = {guesser: text for guesser, text in hand.guesses.items() if guesser is side}
            word = hand.word if hand.side is side and hand.is_peeked else None
            return replace(
                hand, word=word, guesses=guesses, answered=hand.answered & {side}, verdicts={}
            )

        if not self.rounds:
            return self
        shown, hands = self.round.shown, self.round.hands
        hands = (*hands[:shown], *map(hidden, hands[shown:]))
        earlier = (replace(past, pile=(), seen=()) for past in self.rounds[:-1])
        now = replace(self.round, hands=hands, pile=(), seen=(None,) * len(self.round.seen))
        return replace(self, rounds=(*earlier, now))

    def with_round(self, **changes: object) -> "Game":
        return replace(self, rounds=(*self.rounds[:-1], replace(self.round, **changes)))

    def with_hand(self, side: Side, **changes: object) -> "Game":
        hands = (replace(h, **changes) if h.side is side else h for h in self.round.hands)
        return self.with_round(hands=tuple(hands))

    def with_clock(self, side: Side | None, countdown: Countdown) -> "Game":
        """Return the game with another `clock_of` that side."""
        if side and self.step is Step.DEALING:
            return self.with_hand(side, countdown=countdown)
        return self.with_round(countdown=countdown)

    def before_the_deal(self) -> "Game":
        """Return the game without its last round. A change that came with that one waits again."""
        game = replace(self, rounds=self.rounds[:-1])
        if earlier := self.round.earlier_setup:
            return replace(game, setup=earlier, next_setup=self.upcoming_setup)
        return game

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
