"""Runs a game of Imagym: deals, judges, and sounds the tokens."""

from collections.abc import Callable

from device import cues
from device.background import in_background
from device.core import Core
from device.games.host import GameHost
from device.games.imagym import dealer
from device.games.imagym.lights import Drop, imagym_scene
from device.games.imagym.rules import moves
from device.games.imagym.rules.game import Game, Step
from device.games.imagym.rules.judging import judge
from device.games.imagym.rules.moves import Move
from device.games.imagym.rules.round import Hand
from device.games.imagym.rules.setup import Setup
from device.lights.scene import Scene
from device.pieces.board import Side
from device.storage.drawing import Drawing
from device.words.areas import Language
from device.words.builtin import imagym_board
from device.words.lexicon import Lexicon
from device.words.packs import WordBoard
from device.words.spelling import slips, stem
from drivers.values import Tune

FACING, BOARD = "imagym.facing", "board"
_NEXT_FACING = {0: 180, 180: 90, 90: 270, 270: 0}  # the seat opposite first
_TUNES: dict[type[Move], Tune] = {
    moves.RunClock: cues.START,
    moves.PauseClock: cues.PAUSE,
    moves.Reveal: cues.REVEAL,
}


def drawing_name(hand: Hand) -> str:
    return str(hand.deal)


class Host(GameHost[Game, Move, Setup]):
    def __init__(self, core: Core) -> None:
        super().__init__(core, "imagym", Game, moves.play)
        self.facing = core.store.stored_setting(FACING, dict[Side, int]) or {}
        """How far each side has turned the screen, in degrees."""
        self.drop: Drop | None = None
        self.lit_side: Side | None = None  # whose tokens alone are on the LEDs
        self._lexicon: Lexicon | None = None
        self._prepared: tuple[WordBoard | None, Callable[[], Lexicon]] | None = None
        self._public: tuple[Game, Game] | None = None

    @property
    def public(self) -> Game:
        if not self._public or self._public[0] is not self._game:
            self._public = (self._game, self._game.seen_by(None))
        return self._public[1]

    @property
    def lexicon(self) -> Lexicon:
        """The board that this round was dealt from."""
        if not self._lexicon:
            board, in_use = self._board_of_saved_round(), self._board_in_use()
            self._lexicon = in_use if in_use.board == board else Lexicon(board)
        return self._lexicon

    def seen_by(self, side: Side) -> Game:
        return self._game.seen_by(side)

    def lights(self, now_ms: int) -> Scene:
        return imagym_scene(self.public, self.drop, self.lit_side, now_ms, self._core.is_one_colour)

    def drawing(self, hand: Hand) -> Drawing:
        return self.drawing_named(drawing_name(hand))

    def turn_to(self, side: Side) -> None:
        self._face(self.facing | {side: _NEXT_FACING[self.facing.get(side, 0)]})

    def forget_seats(self) -> None:
        self._face({})

    def start(self, setup: Setup) -> None:
        game = Game(setup)
        dealt = moves.play(game, dealer.deal(game, self._board_in_use(), self._core.chance), 0)
        assert isinstance(dealt, Game)
        self._begin(dealt)
        self._lexicon = None
        self._take_up_board()
        self.drop = None

    def prepare(self) -> None:
        own = self._core.own_words.board

        def make() -> Lexicon:
            slips("", stem("", "en"))  # loads their libraries
            return Lexicon(own or imagym_board())

        if not self._prepared or self._prepared[0] is not own:
            self._prepared = (own, in_background(make))

    def pause(self, at_ms: int) -> None:
        self.play(moves.PauseClock(), at_ms)

    def deal(self, at_ms: int) -> None:
        if self._game.step in moves.Deal.steps:
            self.play(dealer.deal(self._game, self._take_up_board(), self._core.chance), at_ms)

    def redeal(self, side: Side, at_ms: int) -> None:
        if self._game.step in moves.Redeal.steps:
            self.play(dealer.redeal(self._game, side, self.lexicon, self._core.chance), at_ms)

    def reveal(self, at_ms: int) -> None:
        """The next word, or after the last, the tokens."""
        game = self._game
        if game.round.shown == len(game.round.hands):
            self.play(moves.Place(), at_ms)
            return
        hand, language = game.round.hands[game.round.shown], game.setup.answer_language
        assert hand.word
        board, names = self.lexicon.by_spelling[language], Lexicon.names(hand.word, language)
        verdicts = {
            side: judge(hand.guesses.get(side, ""), hand.word, language, board, names)
            for side in game.setup.sides
            if side is not hand.side
        }
        self.play(moves.Reveal(verdicts), at_ms)

    def _face(self, facing: dict[Side, int]) -> None:
        self.facing = facing
        self._core.store.save_setting(FACING, facing)

    def _board_in_use(self) -> Lexicon:
        self.prepare()
        assert self._prepared
        return self._prepared[1]()

    def _take_up_board(self) -> Lexicon:
        """Deal from the board in use from now on. An own one is saved, since it may be removed."""
        if self._lexicon is not (lexicon := self._board_in_use()):
            self._lexicon = lexicon
            self._saved.save_extra(BOARD, self._core.own_words.board)
        return lexicon

    def _board_of_saved_round(self) -> WordBoard:
        """Format 2 did not save it, so there it is told from the words that were dealt."""
        dealt = {hand.word for hand in self._game.round.hands}
        boards = (
            self._saved.extra(BOARD, WordBoard | None),
            imagym_board(),
            self._core.own_words.board,
        )
        return next((each for each in boards if each and dealt <= set(each.words)), imagym_board())

    def _usual_setup(self, language: Language) -> Setup:
        return Setup(board_language=language, answer_language=language)

    def _moved(self, move: Move, before: Game, at_ms: int) -> None:
        game, tune = self.public, _TUNES.get(type(move), ())
        self.drop = self.lit_side = None
        if isinstance(move, moves.Place) or (
            isinstance(move, moves.Choose) and before.step is Step.BONUS
        ):
            tokens = game.round.bonuses[-1:] or tuple(game.round.earned)
            self.drop = Drop(tokens, at_ms)
            tune = cues.footsteps(len(tokens), Drop.FALL_MS) if tokens else ()
        elif game.board != before.board:
            tune = cues.TOKEN_TAKEN if game.board.tokens < before.board.tokens else cues.TOKEN_ADDED
        elif isinstance(move, moves.Lock) and game.setup.on_paper:
            tune = cues.PENCILS_DOWN
        if game.step is Step.WON and isinstance(move, moves.Place | moves.Choose):
            tune += cues.FANFARE
        if tune:
            self._core.sound(tune)
