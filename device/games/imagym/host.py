"""Runs a game of Imagym: deals, judges, sounds the tokens, and says who is next at the box."""

from collections.abc import Callable

from device import cues
from device.background import in_background
from device.games.host import Host
from device.games.imagym import dealer
from device.games.imagym.lights import Drop
from device.games.imagym.rules import moves
from device.games.imagym.rules.game import Game, Step
from device.games.imagym.rules.judging import judge
from device.games.imagym.rules.moves import Move
from device.games.imagym.rules.setup import Setup
from device.games.services import Services
from device.pieces.board import Side
from device.pieces.countdown import Countdown
from device.words.builtin import imagym_board
from device.words.lexicon import Lexicon
from device.words.packs import WordBoard
from device.words.spelling import slips, stem
from drivers.values import Tune

BOARD = "board"
_TUNES: dict[type[Move], Tune] = {
    moves.RunClock: cues.START,
    moves.PauseClock: cues.PAUSE,
    moves.Reveal: cues.REVEAL,
}


class ImagymHost(Host[Game, Move]):
    def __init__(self, services: Services) -> None:
        super().__init__(services, "imagym", Game, moves.play)
        self.drop: Drop | None = None
        self._has_box: Side | None = None
        self._lexicon: Lexicon | None = None
        self._prepared: tuple[WordBoard | None, Callable[[], Lexicon]] | None = None

    @property
    def next_at_box(self) -> Side | None:
        """Of the awaited sides with no phone, the one that has begun, or else the first."""
        queue = [side for side in self.game.awaited if side not in self.on_phones]
        return self._has_box if self._has_box in queue else next(iter(queue), None)

    @property
    def public_clock(self) -> Countdown | None:
        return self.game.clock_of(self.next_at_box)

    @property
    def lexicon(self) -> Lexicon:
        """The board that this round was dealt from."""
        if not self._lexicon:
            board, in_use = self._board_of_saved_round(), self._board_in_use()
            self._lexicon = in_use if in_use.board == board else Lexicon(board)
        return self._lexicon

    def start(self, setup: Setup) -> None:
        game = Game(setup)
        dealt = moves.play(game, dealer.deal(game, self._board_in_use(), self.services.chance), 0)
        assert isinstance(dealt, Game)
        self.begin(dealt)
        self._lexicon = self.drop = self._has_box = None
        self._take_up_board()

    def prepare(self) -> None:
        """Begin to index the board in use, off the input path."""
        own = self.services.own_words.board

        def make() -> Lexicon:
            slips("", stem("", "en"))  # loads their libraries
            return Lexicon(own or imagym_board())

        if not self._prepared or self._prepared[0] is not own:
            self._prepared = (own, in_background(make))

    def deal(self, at_ms: int) -> None:
        self.play(dealer.deal(self.game, self._take_up_board(), self.services.chance), at_ms)

    def redeal(self, side: Side, at_ms: int) -> None:
        self.play(dealer.redeal(self.game, side, self.lexicon, self.services.chance), at_ms)

    def change_setup(self, setup: Setup, at_ms: int) -> None:
        """Change it from the next round, or from this one if nobody has yet looked."""
        self.play(moves.ChangeSetup(setup), at_ms)
        if self.game.next_setup and self.game.is_round_untouched:
            deal = dealer.deal(self.game.before_the_deal(), self.lexicon, self.services.chance)
            self.play(moves.DealAgain(deal.words, deal.pile), at_ms)

    def reveal(self, at_ms: int) -> None:
        """Judge and show the next word."""
        game = self.game
        hand, language = game.round.hands[game.round.shown], game.setup.answer_language
        assert hand.word
        board, names = self.lexicon.by_spelling[language], Lexicon.names(hand.word, language)
        verdicts = {
            side: judge(hand.guesses.get(side, ""), hand.word, language, board, names)
            for side in game.setup.sides
            if side is not hand.side
        }
        self.play(moves.Reveal(verdicts), at_ms)

    def _board_in_use(self) -> Lexicon:
        self.prepare()
        assert self._prepared
        return self._prepared[1]()

    def _take_up_board(self) -> Lexicon:
        """Deal from the board in use from now on. An own one is saved, since it may be removed."""
        if self._lexicon is not (lexicon := self._board_in_use()):
            self._lexicon = lexicon
            self._saved.save_extra(BOARD, self.services.own_words.board)
        return lexicon

    def _board_of_saved_round(self) -> WordBoard:
        """Return the board of a resumed round. Format 2 did not save it, so the words must tell."""
        dealt = {hand.word for hand in self.game.round.hands}
        boards = (
            self._saved.extra(BOARD, WordBoard | None),
            imagym_board(),
            self.services.own_words.board,
        )
        return next((each for each in boards if each and dealt <= set(each.words)), imagym_board())

    def _follow_the_box(self, move: Move) -> None:
        """Let a side that has begun keep the box until it is done, or another asks for it back."""
        side = getattr(move, "side", None)
        if isinstance(move, moves.Peek | moves.Guess) and side is self.next_at_box:
            self._has_box = side
        elif isinstance(move, moves.Ready | moves.Lock | moves.Reopen | moves.Deal):
            self._has_box = self._has_box if side in self.on_phones else None

    def _moved(self, move: Move, before: Game, at_ms: int) -> None:
        game, tune = self.game.public(), _TUNES.get(type(move), ())
        self.drop = None
        self._follow_the_box(move)
        if isinstance(move, moves.RunClock | moves.PauseClock) and move.side in self.on_phones:
            tune = ()  # it is no concern of the table
        elif isinstance(move, moves.Place) or (
            isinstance(move, moves.Choose) and before.step is Step.BONUS
        ):
            tokens = game.round.bonuses[-1:] or tuple(game.round.earned)
            self.drop = Drop(tokens, at_ms)
            tune = cues.footsteps(len(tokens), Drop.FALL_MS) if tokens else ()
        elif game.board != before.board:
            tune = cues.TOKEN_TAKEN if game.board.tokens < before.board.tokens else cues.TOKEN_ADDED
        elif isinstance(move, moves.Lock) and not move.side:
            tune = cues.PENCILS_DOWN
        if game.step is Step.WON and isinstance(move, moves.Place | moves.Choose | moves.EndNow):
            tune += cues.FANFARE
        if tune:
            self.services.sound(tune)
