"""Runs a game of Imago: turns presses into moves, deals and rolls."""

from msgspec.structs import replace

from device.core import Core
from device.games.host import SETTLE_MS, GameHost
from device.games.imago.dealers import Dealers
from device.games.imago.lights import Walk, imago_scene
from device.games.imago.rules import moves
from device.games.imago.rules.game import COLUMNS, Game, PlayedTurn, Seat, Step, Turn
from device.games.imago.rules.moves import Move
from device.games.imago.rules.setup import Setup
from device.games.imago.sounds import tune_for
from device.lights.scene import Scene
from device.pieces import die
from device.storage.drawing import Drawing
from device.words.areas import Language
from device.words.own_words import TYPED_PACK


def picture_names(turn: Turn | PlayedTurn) -> tuple[str, ...]:
    return tuple(f"{turn.deal}/{number}" for number in range(turn.pictures))


class Host(GameHost[Game, Move, Setup]):
    def __init__(self, core: Core) -> None:
        super().__init__(core, "imago", Game, moves.play)
        self.dealers = Dealers(core.store, core.own_words, core.chance)
        self.last_roll: die.Roll | None = None
        self.walk: Walk | None = None
        self._dealt_at_ms = 0

    @property
    def public(self) -> Game:
        return self.seen_by(Seat.TABLE)

    def seen_by(self, seat: Seat) -> Game:
        return self._game.seen_by(seat)

    def lights(self, now_ms: int) -> Scene:
        return imago_scene(self.public, self.last_roll, self.walk, now_ms, self._core.is_one_colour)

    def pictures(self, turn: Turn | PlayedTurn) -> list[Drawing]:
        return list(map(self.drawing_named, picture_names(turn)))

    def change_setup(self, **changes: object) -> None:
        if replace(self.setup, **changes).is_playable:
            super().change_setup(**changes)

    def start(self, setup: Setup) -> None:
        self._begin(Game(setup))
        self.prepare()
        self.last_roll = self.walk = None

    def prepare(self) -> None:
        if self.is_under_way:
            self.dealers.prepare(self._game.setup)

    def pause(self, at_ms: int) -> None:
        self.play(moves.Pause(), at_ms)

    def deal(self, at_ms: int) -> None:
        if self._game.step(at_ms) in moves.Deal.steps:
            self.play(moves.Deal(self.dealers.dealer(self._game.setup).deal()), at_ms)
            self._dealt_at_ms = at_ms

    def roll(self, at_ms: int, column: int | None = None) -> None:
        """The opening roll, or the roll for a term. Between turns it opens the next one first."""
        step = self._game.step(at_ms)
        if step not in (Step.OPENING, Step.BETWEEN_TURNS, Step.CHOOSING):
            return
        is_double_press = not self._game.deals and self.is_unsettled(at_ms)
        if is_double_press or not (roll := self._core.die.roll(at_ms)):
            return
        self.last_roll = roll
        if step is Step.OPENING:
            self.play(moves.OpeningRoll(roll.face), at_ms)
            return
        if step is Step.BETWEEN_TURNS:
            self.deal(at_ms)
        column = self._any_column(roll.face) if column is None else column
        self.play(moves.Roll(column, roll.face), at_ms)

    def go(self, at_ms: int) -> None:
        """Take the game's next step."""
        if self.is_unsettled(at_ms):
            return
        match self._game.step(at_ms):
            case Step.OPENING | Step.CHOOSING:
                self.roll(at_ms)
            case Step.BETWEEN_TURNS:
                self.deal(at_ms)
            case Step.COVERED | Step.PAUSED:
                self.play(moves.Run(), at_ms)
            case Step.DRAWING:
                self.play(moves.Stop(), at_ms)
            case Step.ENDED:
                self.play(moves.Reveal(), at_ms)
            case Step.WON:
                self.play(moves.Finish(), at_ms)

    def is_unsettled(self, at_ms: int) -> bool:
        """Whether this step is so new that a press was meant for the one before."""
        game, since_ms = self._game, 0
        match game.step(at_ms), game.countdown:
            case Step.DRAWING, clock if clock and clock.left_ms(at_ms) > SETTLE_MS:
                since_ms = clock.set_at_ms
            case Step.ENDED, clock if clock:
                since_ms = clock.changed_at_ms(at_ms)
            case Step.CHOOSING, _:
                since_ms = self._dealt_at_ms - SETTLE_MS // 2
            case Step.BETWEEN_TURNS | Step.WON, _ if latest := self.walk or self.last_roll:
                since_ms = latest.at_ms
        return at_ms - since_ms < SETTLE_MS

    def _usual_setup(self, language: Language) -> Setup:
        return Setup(language=language, packs=(TYPED_PACK,))

    def _moved(self, move: Move, before: Game, at_ms: int) -> None:
        game = self._game
        if game.turn and game.turn.term and isinstance(move, moves.Roll | moves.Pick):
            self.dealers.dealer(game.setup).mark_played(game.turn.term.text)
        if isinstance(move, moves.ChangeTeam):
            self.change_setup(teams=game.setup.teams)
        if game.played != before.played:
            self.walk = Walk(game.played[-1], at_ms)
        if tune := tune_for(move, self.public):
            self._core.sound(tune)

    def _any_column(self, face: int) -> int:
        """A small pack must put played terms back on its cards, but chance need not pick them."""
        turn, dealer = self._game.turn, self.dealers.dealer(self._game.setup)
        assert turn
        fresh = [n for n in range(COLUMNS) if not dealer.is_played(turn.card[n][face - 1].text)]
        return self._core.chance.choice(fresh or range(COLUMNS))
