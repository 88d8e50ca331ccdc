"""Everything that can happen in a game of Imagym, and when it may."""

from abc import abstractmethod
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from device.games.imagym.rules.decks import Pile
from device.games.imagym.rules.game import BEFORE_THE_REVEAL, Game, Step
from device.games.imagym.rules.judging import Verdict
from device.games.imagym.rules.round import Hand, Round
from device.games.imagym.rules.setup import Setup
from device.games.refusal import Refusal
from device.pieces.board import Side, Square, Token
from device.pieces.countdown import Countdown, Stage
from device.words.packs import BoardWord

UNDER_WAY = (*BEFORE_THE_REVEAL, Step.REVEALING, Step.BONUS, Step.REMOVAL, Step.SCORED)


class Move(Struct, frozen=True):
    steps: ClassVar[tuple[Step, ...]]

    @abstractmethod
    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        """Return the game after the move, or why not.

        `play` calls it, and only in one of `steps`.
        """


def play(game: Game, move: Move, at_ms: int) -> Game | Refusal:
    """Return the game after the move. Any side that the move names must be playing."""
    return move.apply(game, at_ms) if game.step in move.steps else Refusal.NOT_NOW


def _fresh_clocks(game: Game) -> tuple[Countdown | None, Countdown | None]:
    """One for a hand and one for the round, of which a game uses at most one."""
    clock = Countdown(1000 * game.setup.limit_s) if game.setup.limit_s else None
    return (None, clock) if game.setup.on_paper else (clock, None)


def _halted(game: Game, side: Side | None, at_ms: int) -> Game:
    clock = game.clock_of(side)
    return game.with_clock(side, clock.at_rest(at_ms)) if clock else game


class Deal(Move, frozen=True):
    """Opens a round, in the set-up that was waiting. Who goes first moves on by one each time."""

    steps: ClassVar[tuple[Step, ...]] = (Step.UNDEALT, Step.SCORED)
    words: dict[Side, BoardWord]
    pile: Pile

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        earlier, setup = game.setup, game.setup_of_next_round
        game = replace(
            game, setup=setup, next_setup=None if setup == game.next_setup else game.next_setup
        )
        sides, occupied = game.setup.sides, game.board.owners()
        if len({word.square for word in self.words.values()}.difference(occupied)) < len(sides):
            return Refusal.ILLEGAL_SQUARE
        first = len(game.rounds) % len(sides)
        order = enumerate(sides[first:] + sides[:first], game.deals + 1)
        own, shared = _fresh_clocks(game)
        hands = tuple(Hand(side, deal, self.words[side], own) for deal, side in order)
        opened = Round(game.board, hands, self.pile, countdown=shared)
        opened = replace(opened, earlier_setup=None if setup == earlier else earlier)
        return replace(game, rounds=(*game.rounds, opened), deals=hands[-1].deal)


class DealAgain(Deal, frozen=True):
    """Takes the place of a round that nobody has looked at."""

    steps = (Step.DEALING,)

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        if not game.is_round_untouched:
            return Refusal.NOT_NOW
        return super().apply(game.before_the_deal(), at_ms)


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
    """Starts or resumes a side's own clock, or on paper everyone's."""

    steps = (Step.DEALING, Step.DRAWING)
    side: Side | None = None

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        clock = game.clock_of(self.side)
        if not clock or clock.stage(at_ms) is Stage.RUNNING:
            return Refusal.NOT_NOW
        if clock.stage(at_ms) is Stage.EXPIRED:
            return Refusal.NO_TIME_LEFT
        if self.side and not game.round.hand(self.side).is_peeked:
            return Refusal.NOT_PEEKED
        return game.with_clock(self.side, clock.run(at_ms))


class PauseClock(Move, frozen=True):
    steps = (Step.DEALING, Step.DRAWING)
    side: Side | None = None

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        clock = game.clock_of(self.side)
        if not clock or clock.stage(at_ms) is not Stage.RUNNING:
            return Refusal.NOT_NOW
        return game.with_clock(self.side, clock.pause(at_ms))


class Ready(Move, frozen=True):
    """A side hands in its drawing, or on paper has its word."""

    steps = (Step.DEALING,)
    side: Side
    on_paper: bool = False

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        if self.side not in game.awaited:
            return Refusal.NOT_NOW
        if not game.round.hand(self.side).is_peeked:
            return Refusal.NOT_PEEKED
        game = _halted(game, self.side, at_ms)
        return game.with_hand(self.side, is_ready=True, is_on_paper=self.on_paper)


class AllDrawn(Move, frozen=True):
    steps = (Step.DRAWING,)

    def apply(self, game: Game, at_ms: int) -> Game:
        return _halted(game, None, at_ms).with_round(is_drawn=True)


class Guess(Move, frozen=True):
    """One side's guess at another's word.

    A side that has drawn may guess at any drawing that is in, while others still draw.
    """

    steps = (Step.DEALING, Step.GUESSING)
    side: Side
    drawer: Side
    text: str
    is_draft: bool = False

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        own, hand = game.round.hand(self.side), game.round.hand(self.drawer)
        if not game.setup.types_guesses or own.is_locked or not own.is_ready:
            return Refusal.NOT_NOW
        if hand is own or not hand.is_ready:
            return Refusal.NO_SUCH_DRAWING
        answered = hand.answered - {self.side} if self.is_draft else hand.answered | {self.side}
        guesses = hand.guesses | {self.side: self.text}
        return game.with_hand(self.drawer, guesses=guesses, answered=answered)


class Lock(Move, frozen=True):
    """A side's typed guesses are in. With no side it is "pencils down", for those on paper."""

    steps = (Step.GUESSING,)
    side: Side | None = None

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        if self.side not in game.awaited and (self.side or game.setup.types_guesses):
            return Refusal.NOT_NOW
        for side in [self.side] if self.side else game.setup.sides:
            game = game.with_hand(side, is_locked=True)
        return game


class Reopen(Move, frozen=True):
    """A side had not finished typing its guesses, or before any are in, its drawing."""

    steps = (Step.DEALING, Step.GUESSING, Step.LOCKED)
    side: Side

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        hand = game.round.hand(self.side)
        if game.setup.on_paper or not hand.is_ready:
            return Refusal.NOT_NOW
        if hand.is_locked and game.setup.types_guesses:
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
        if self.guesser is hand.side or self.guesser not in game.setup.sides:
            return Refusal.NOT_PLAYING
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
        chooser, squares = game.open_choice
        if self.side is not chooser:
            return Refusal.NOT_YOURS
        if self.square not in squares:
            return Refusal.ILLEGAL_SQUARE
        token = Token(self.side, self.square)
        if game.step is Step.BONUS:
            return game.with_round(bonuses=(*game.round.bonuses, token))
        return game.with_round(removals=(*game.round.removals, token))


class TakeBack(Move, frozen=True):
    """Undoes the last public step, as far back as the round's first revealed word."""

    steps = tuple(step for step in Step if step is not Step.UNDEALT)

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        now = game.round
        if game.is_over:
            return replace(game, is_over=False)
        if game.is_cut_short:
            return replace(game, is_cut_short=False)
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
        if not game.setup.types_guesses and game.step is Step.LOCKED:
            return game.with_round(hands=tuple(replace(h, is_locked=False) for h in now.hands))
        if game.setup.on_paper and game.step is Step.GUESSING:
            return game.with_round(is_drawn=False)
        if game.rounds[1:] and game.is_round_untouched:
            return game.before_the_deal()
        return Refusal.NOT_NOW


class ChangeSetup(Move, frozen=True):
    """Changes the set-up from the next deal.

    A side that leaves keeps its tokens, but cannot win.
    """

    steps = UNDER_WAY
    setup: Setup

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        if not self.setup.is_sound:
            return Refusal.BAD_SETUP
        return replace(game, next_setup=None if self.setup == game.setup else self.setup)


class EndNow(Move, frozen=True):
    """Ends the game with the tokens as they lie. Words that are still hidden stay so."""

    steps = (*BEFORE_THE_REVEAL, Step.SCORED)  # once a word is out, its round is finished first

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        if not game.has_revealed:
            return Refusal.NOT_NOW
        return replace(game.at_rest(at_ms), is_cut_short=True)


class Finish(Move, frozen=True):
    steps = (Step.WON,)

    def apply(self, game: Game, at_ms: int) -> Game:
        return replace(game, is_over=True)
