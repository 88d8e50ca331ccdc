"""Runs a game of Imago: turns presses into moves, deals, rolls, sounds the cues and saves."""

from device.core import Core
from device.drawing.strokes import Stroke
from device.games.imago.sounds import tune_for
from device.games.imago.stock import Stock
from device.lights.imago import Walk, imago_scene
from device.lights.scene import RESTING, Scene, earliest
from device.rules import die
from device.rules.countdown import Stage
from device.rules.imago import moves
from device.rules.imago.game import COLUMNS, Game, PlayedTurn, Seat, Step, Turn
from device.rules.imago.moves import Move, Refusal
from device.rules.imago.setup import Setup
from device.storage.history import History
from device.storage.saved_game import SavedGame
from device.tools.chimes import Chimes
from device.tools.timer import QUICKEST_GUESS_MS
from device.words.shelf import TYPED_PACK

SETTLE_MS = 1000  # several hands go for GO, and the late ones must not take the next step


class Host:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._saved = SavedGame(core.store, "imago", Game)
        self._game = self._saved.found
        self._chimes: Chimes | None = None
        self._saved_reading: tuple[int, Stage] | None = None
        self.stock = Stock(core.store, core.shelf, core.chance)
        self.setup = core.store.setting("imago.setup", Setup(packs=(TYPED_PACK,)))
        self.last_roll: die.Roll | None = None
        self.walk: Walk | None = None

    @property
    def key(self) -> str:
        """Names the present game, and is empty while there is none."""
        return self._saved.key if self._game else ""

    @property
    def public(self) -> Game:
        return self.seen_by(Seat.TABLE)

    def seen_by(self, seat: Seat) -> Game:
        assert self._game, "no game has been started"
        return self._game.seen_by(seat)

    def pictures(self, turn: Turn | PlayedTurn) -> list[History[Stroke]]:
        return [self._saved.drawing(f"{turn.deal}/{number}") for number in range(turn.pictures)]

    def change_setup(self, setup: Setup) -> None:
        self.setup = setup
        self._core.store.save_setting("imago.setup", setup)

    def start(self, setup: Setup) -> None:
        self._saved.begin_anew()
        self._game = Game(setup)
        self._saved.save(self._game)
        self.last_roll = self.walk = None

    def allows(self, move: Move, at_ms: int) -> bool:
        return self._game is not None and isinstance(moves.play(self._game, move, at_ms), Game)

    def play(self, move: Move, at_ms: int) -> bool:
        """Return whether the rules allowed it."""
        before = self._game
        after = moves.play(before, move, at_ms) if before else Refusal.NOT_NOW
        if not before or isinstance(after, Refusal):
            return False
        self._game = after
        self._saved.save(after.at_rest(at_ms))
        if after.turn and after.turn.term and isinstance(move, moves.Roll | moves.Pick):
            self.stock.dealer(after.setup).mark_played(after.turn.term.text)
        if isinstance(move, moves.ChangeTeam):
            self.change_setup(self.setup.with_team(move.index, move.team))
        if after.played != before.played:
            self.walk = Walk(after.played[-1], at_ms)
        if tune := tune_for(move, after.seen_by(Seat.TABLE)):
            self._core.buzzer.play(tune)
        return True

    def deal(self, at_ms: int) -> None:
        if self.public.step(at_ms) in moves.Deal.steps:
            self.play(moves.Deal(self.stock.dealer(self.public.setup).deal()), at_ms)
            self._chimes = None

    def roll(self, at_ms: int, column: int | None = None) -> None:
        """The opening roll, or the roll for a term. Between turns it opens the next one first."""
        step = self.public.step(at_ms)
        if step not in (Step.OPENING, Step.BETWEEN_TURNS, Step.CHOOSING):
            return
        is_double_press = not self.public.deals and self._is_unread(at_ms)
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
        game = self.public
        match game.step(at_ms), game.turn:
            case Step.OPENING | Step.CHOOSING, _:
                self.roll(at_ms)
            case Step.COVERED | Step.PAUSED, _:
                self.play(moves.Run(), at_ms)
            case Step.DRAWING, Turn(countdown=clock):
                if clock.elapsed_ms(at_ms) >= QUICKEST_GUESS_MS:
                    self.play(moves.Stop(), at_ms)
            case Step.ENDED, Turn(countdown=clock):
                if at_ms - clock.changed_at_ms(at_ms) >= SETTLE_MS:
                    self.play(moves.Reveal(), at_ms)
            case Step.BETWEEN_TURNS, _ if not self._is_unread(at_ms):
                self.deal(at_ms)
            case Step.WON, _ if not self._is_unread(at_ms):
                self.play(moves.Finish(), at_ms)

    def keep_time(self, now_ms: int) -> int | None:
        """Sound a running clock and save it each second. Returns when that is next due."""
        if not self._game or not self._game.turn:
            return None
        clock = self._game.turn.countdown
        self._chimes = self._chimes or Chimes(self._core.buzzer, clock)
        reading = (clock.seconds_left(now_ms), clock.stage(now_ms))
        if reading != self._saved_reading:
            self._saved_reading = reading
            self._saved.save(self._game.at_rest(now_ms))
        return earliest(self._chimes.sound(clock, now_ms), clock.next_step_ms(now_ms, 1000))

    def lights(self, now_ms: int) -> Scene:
        return imago_scene(self.public, self.last_roll, self.walk, now_ms) if self.key else RESTING

    def _is_unread(self, at_ms: int) -> bool:
        """Whether a result has only just come up."""
        game, roll = self.public, self.last_roll
        if game.played:
            return self.walk is not None and at_ms - self.walk.at_ms < SETTLE_MS
        is_decided = game.first_team is not None
        return is_decided and roll is not None and at_ms - roll.at_ms < SETTLE_MS

    def _any_column(self, face: int) -> int:
        """A small pack must put played terms back on its cards, but chance need not pick them."""
        game = self.seen_by(Seat.DRAWER)
        assert game.turn
        played = {turn.term for turn in game.played}
        fresh = [n for n, column in enumerate(game.turn.card) if column[face - 1] not in played]
        return self._core.chance.choice(fresh or range(COLUMNS))
