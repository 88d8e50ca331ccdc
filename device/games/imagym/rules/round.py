"""One round of Imagym. Its tokens follow from its verdicts and choices, so each can be undone."""

from msgspec import Struct

from device.games.imagym.rules.decks import Pile
from device.games.imagym.rules.judging import Verdict
from device.games.imagym.rules.setup import Setup
from device.pieces.board import Board, Side, Square, Token
from device.pieces.countdown import Countdown
from device.words.packs import BoardWord


class Hand(Struct, frozen=True):
    """One side's word, and what becomes of it."""

    side: Side
    deal: int  # counts the game's words, and names the drawing
    word: BoardWord | None  # none in the view of another side, or before the peek
    countdown: Countdown | None = None  # its own, on the box
    is_peeked: bool = False
    is_ready: bool = False  # it has drawn on the box, or on paper has its word
    is_on_paper: bool = False  # this one drawing, in a game that is not
    is_locked: bool = False  # its own guesses are in
    guesses: dict[Side, str] = {}  # the others', at this word
    answered: frozenset[Side] = frozenset()  # the guesses of the rest are drafts
    verdicts: dict[Side, Verdict] = {}

    @property
    def drawing(self) -> str:
        """The name of its drawing."""
        return str(self.deal)

    @property
    def guessed_by(self) -> list[Side]:
        return [side for side, verdict in self.verdicts.items() if verdict is Verdict.RIGHT]

    @property
    def is_judged(self) -> bool:
        return Verdict.NEAR not in self.verdicts.values()


class Round(Struct, frozen=True):
    before: Board
    hands: tuple[Hand, ...]  # in this round's order
    pile: Pile
    seen: tuple[BoardWord | None, ...] = ()  # those dealt again; a view has only their number
    countdown: Countdown | None = None  # everyone's, on paper
    is_drawn: bool = False  # on paper
    shown: int = 0  # how many hands are revealed
    is_placed: bool = False
    bonuses: tuple[Token, ...] = ()
    removals: tuple[Token, ...] = ()
    earlier_setup: Setup | None = None  # that of the round before, if it was another

    def hand(self, side: Side) -> Hand:
        return next(hand for hand in self.hands if hand.side is side)

    @property
    def earned(self) -> list[Token]:
        """A token for each right guess, on the square of the word."""
        hands = self.hands if self.is_placed else ()
        return [Token(side, h.word.square) for h in hands if h.word for side in h.guessed_by]

    @property
    def board(self) -> Board:
        return Board(self._before_removals.tokens.difference(self.removals))

    @property
    def next_bonus(self) -> Side | None:
        """A side whose word all the others guessed, and that has yet to choose its square."""
        due = [hand.side for hand in self.hands if len(hand.guessed_by) == len(self.hands) - 1]
        return next(iter(due[len(self.bonuses) :]), None)

    def bonus_squares(self, side: Side) -> set[Square]:
        return set(self.before.empty_squares()) - self.board.squares_of(side)

    @property
    def next_removal(self) -> Side | None:
        return next((hand.side for hand in self.hands if self.owed(hand.side)), None)

    def surplus(self, side: Side) -> int:
        return max(-self._before_removals.tokens_left(side), 0)

    def owed(self, side: Side) -> int:
        """Return how many tokens the side has still to take back."""
        is_fined = not self.hand(side).guessed_by and bool(self._before_removals.squares_of(side))
        return is_fined + self.surplus(side) - sum(token.side is side for token in self.removals)

    @property
    def winners(self) -> list[Side]:
        """The sides that have won, once every choice is made."""
        board, sides = self.board, [hand.side for hand in self.hands]
        is_full = len(board.empty_squares()) < len(sides)
        return board.winners() or (board.with_most_tokens(sides) if is_full else [])

    @property
    def _before_removals(self) -> Board:
        return Board(self.before.tokens.union(self.earned, self.bonuses))
