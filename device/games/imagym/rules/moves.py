"""Everything that can happen in a game of Imagym, and when it may."""

from abc import abstractmethod
from enum import Enum, auto
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from device.games.imagym.rules.decks import Pile
from device.games.imagym.rules.game import Game, Step
from device.games.imagym.rules.judging import Verdict
from device.games.imagym.rules.round import Hand, Round
from device.pieces.board import Side, Square, Token
from device.pieces.countdown import Countdown, Stage
from device.words.packs import BoardWord

BEFORE_THE_REVEAL = (Step.DEALING, Step.DRAWING, Step.GUESSING, Step.LOCKED)


class Refusal(Enum):
    NOT_NOW = auto()
    OTHER_SIDE = auto()
    NOT_PEEKED = auto()
    NOT_JUDGED = auto()
    ILLEGAL_SQUARE = auto()


class Move(Struct, frozen=True):
    steps: ClassVar[tuple[Step, ...]]

    @abstractmethod
    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        """`play` calls it, and only in one of `steps`."""


def play(game: Game, move: Move, at_ms: int) -> Game | Refusal:
    return move.apply(game, at_ms) if game.step in move.steps else Refusal.NOT_NOW


def _fresh_clocks(game: Game) -> tuple[Countdown | None, Countdown | None]:
    """One for a hand and one for the round, of which a game uses at most one."""
    clock = Countdown(1000 * game.setup.limit_s) if game.setup.limit_s else None
    return (None, clock) if game.setup.on_paper else (clock, None)


def _halted(game: Game, at_ms: int) -> Game:
    return game.with_countdown(game.countdown.at_rest(at_ms)) if game.countdown else game


class Deal(Move, frozen=True):
    """Opens a round. The side that goes first moves on by one each time."""

    steps = (Step.UNDEALT, Step.SCORED)
    words: dict[Side, BoardWord]
    pile: Pile

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        sides, occupied = game.setup.sides, game.board.owners()
        if len({word.square for word in self.words.values()}.difference(occupied)) < len(sides):
            return Refusal.ILLEGAL_SQUARE
        first = len(game.rounds) % len(sides)
        order = enumerate(sides[first:] + sides[:first], game.deals + 1)
        own, shared = _fresh_clocks(game)
        hands = tuple(Hand(side, deal, self.words[side], own) for deal, side in order)
        opened = Round(game.board, hands, self.pile, countdown=shared)
        return replace(game, rounds=(*game.rounds, opened), deals=hands[-1].deal)


class Redeal(Move, frozen=True):
    """A side's word was seen. It draws again, and the others guess at it again."""

    steps = BEFORE_THE_REVEAL
    side: Side
    word: BoardWord
    pile: Pile

    def apply(self, game: Game, at_ms: int) -> Game:
        own, shared = _fresh_clocks(game)
        old, new = game.round.hand(self.side).word, Hand(self.side, game.deals + 1, self.word, own)
        assert old
        hands = (
            new if h.side is self.side else replace(h, is_locked=False) for h in game.round.hands
        )
        return replace(game, deals=new.deal).with_round(
            hands=tuple(hands),
            pile=self.pile,
            seen=(*game.round.seen, old),
            countdown=shared,
            is_drawn=False,
        )


class Peek(Move, frozen=True):
    steps = BEFORE_THE_REVEAL
    side: Side

    def apply(self, game: Game, at_ms: int) -> Game:
        return game.with_hand(self.side, is_peeked=True)


class RunClock(Move, frozen=True):
    steps = (Step.DEALING, Step.DRAWING)

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        clock = game.countdown
        if not clock or clock.stage(at_ms) not in (Stage.READY, Stage.PAUSED):
            return Refusal.NOT_NOW
        return game.with_countdown(clock.run(at_ms))


class PauseClock(Move, frozen=True):
    steps = (Step.DEALING, Step.DRAWING)

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        clock = game.countdown
        if not clock or clock.stage(at_ms) is not Stage.RUNNING:
            return Refusal.NOT_NOW
        return game.with_countdown(clock.pause(at_ms))


class Ready(Move, frozen=True):
    steps = (Step.DEALING,)
    side: Side

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        if self.side is not game.visitor:
            return Refusal.OTHER_SIDE
        if not game.round.hand(self.side).is_peeked:
            return Refusal.NOT_PEEKED
        return _halted(game, at_ms).with_hand(self.side, is_ready=True)


class AllDrawn(Move, frozen=True):
    steps = (Step.DRAWING,)

    def apply(self, game: Game, at_ms: int) -> Game:
        return _halted(game, at_ms).with_round(is_drawn=True)


class Guess(Move, frozen=True):
    steps = (Step.GUESSING,)
    side: Side
    drawer: Side
    text: str
    is_draft: bool = False

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        if self.side is not game.visitor or self.side is self.drawer:
            return Refusal.OTHER_SIDE
        hand = game.round.hand(self.drawer)
        answered = hand.answered - {self.side} if self.is_draft else hand.answered | {self.side}
        guesses = hand.guesses | {self.side: self.text}
        return game.with_hand(self.drawer, guesses=guesses, answered=answered)


class Lock(Move, frozen=True):
    """A side's guesses are in. With no side it is "pencils down", which locks everyone's."""

    steps = (Step.GUESSING,)
    side: Side | None = None

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        if self.side is not game.visitor:
            return Refusal.OTHER_SIDE
        for side in [self.side] if self.side else game.setup.sides:
            game = game.with_hand(side, is_locked=True)
        return game


class Reopen(Move, frozen=True):
    """A side on the box had not finished its guesses, or before any are in, its drawing."""

    steps = (Step.DEALING, Step.GUESSING, Step.LOCKED)
    side: Side

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        hand = game.round.hand(self.side)
        if game.setup.on_paper or not hand.is_ready:
            return Refusal.NOT_NOW
        if hand.is_locked:
            return game.with_hand(self.side, is_locked=False)
        if any(other.is_locked for other in game.round.hands):
            return Refusal.NOT_NOW
        return game.with_hand(self.side, is_ready=False, guesses={}, answered=frozenset())


class Reveal(Move, frozen=True):
    """The next word, with the box's verdicts on it. Those that the table has given stand."""

    steps = (Step.LOCKED, Step.REVEALING)
    verdicts: dict[Side, Verdict]

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        hands, shown = game.round.hands, game.round.shown
        if shown == len(hands):
            return Refusal.NOT_NOW
        if not all(hand.is_judged for hand in hands[:shown]):
            return Refusal.NOT_JUDGED
        verdicts = self.verdicts | hands[shown].verdicts
        return game.with_hand(hands[shown].side, verdicts=verdicts).with_round(shown=shown + 1)


class Overrule(Move, frozen=True):
    """The table's verdict on one guess at the word that is showing."""

    steps = (Step.REVEALING,)
    guesser: Side
    is_right: bool

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        hand = game.round.hands[game.round.shown - 1]
        if self.guesser is hand.side:
            return Refusal.OTHER_SIDE
        verdict = Verdict.RIGHT if self.is_right else Verdict.WRONG
        return game.with_hand(hand.side, verdicts=hand.verdicts | {self.guesser: verdict})


class Place(Move, frozen=True):
    steps = (Step.REVEALING,)

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        if game.round.shown < len(game.round.hands):
            return Refusal.NOT_NOW
        is_judged = all(hand.is_judged for hand in game.round.hands)
        return game.with_round(is_placed=True) if is_judged else Refusal.NOT_JUDGED


class Choose(Move, frozen=True):
    """The square of a bonus, or of a token to take back."""

    steps = (Step.BONUS, Step.REMOVAL)
    side: Side
    square: Square

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        chooser, squares = open_choice(game)
        if self.side is not chooser:
            return Refusal.OTHER_SIDE
        if self.square not in squares:
            return Refusal.ILLEGAL_SQUARE
        token = Token(self.side, self.square)
        if game.step is Step.BONUS:
            return game.with_round(bonuses=(*game.round.bonuses, token))
        return game.with_round(removals=(*game.round.removals, token))


def open_choice(game: Game) -> tuple[Side | None, set[Square]]:
    """The side that has a square to choose, and those that it may."""
    if game.step is Step.BONUS and (side := game.round.next_bonus):
        return side, game.round.bonus_squares(side)
    if game.step is Step.REMOVAL and (side := game.round.next_removal):
        return side, set(game.board.squares_of(side))
    return None, set()


class TakeBack(Move, frozen=True):
    """Undoes the last public step, as far back as the round's first revealed word."""

    steps = tuple(step for step in Step if step is not Step.UNDEALT)

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        now = game.round
        if game.is_over:
            return replace(game, is_over=False)
        if now.removals:
            return game.with_round(removals=now.removals[:-1])
        if now.bonuses:
            return game.with_round(bonuses=now.bonuses[:-1])
        if now.is_placed:
            return game.with_round(is_placed=False)
        if now.shown:
            return game.with_round(shown=now.shown - 1) if now.shown > 1 else Refusal.NOT_NOW
        return self._before_the_reveal(game)

    def _before_the_reveal(self, game: Game) -> Game | Refusal:
        now = game.round
        if game.setup.on_paper and game.step is Step.LOCKED:
            return game.with_round(hands=tuple(replace(h, is_locked=False) for h in now.hands))
        if game.setup.on_paper and game.step is Step.GUESSING:
            return game.with_round(is_drawn=False)
        if game.rounds[1:] and not now.seen and not any(hand.is_peeked for hand in now.hands):
            return replace(game, rounds=game.rounds[:-1])
        return Refusal.NOT_NOW


class Finish(Move, frozen=True):
    steps = (Step.WON,)

    def apply(self, game: Game, at_ms: int) -> Game:
        return replace(game, is_over=True)
