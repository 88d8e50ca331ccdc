"""Runs a game of Imago: deals, rolls, and sounds each move."""

from collections.abc import Callable

from device.games.host import Host
from device.games.imago.dealers import Dealers
from device.games.imago.lights import Walk
from device.games.imago.rules import moves
from device.games.imago.rules.game import COLUMNS, Game, Step
from device.games.imago.rules.moves import Move
from device.games.imago.rules.setup import Setup
from device.games.imago.sounds import tune_for
from device.games.services import Services
from device.pieces.countdown import Countdown
from device.pieces.die import Roll


class ImagoHost(Host[Game, Move]):
    def __init__(self, services: Services, on_new_teams: Callable[[Setup], None]) -> None:
        super().__init__(services, "imago", Game, moves.play)
        self.dealers = Dealers(services.store, services.own_words, services.chance)
        self.last_roll: Roll | None = None
        self.walk: Walk | None = None
        self.dealt_at_ms = 0
        self._on_new_teams = on_new_teams

    @property
    def public_clock(self) -> Countdown | None:
        return self.game.countdown

    def begin(self, game: Game) -> None:
        super().begin(game)
        self.last_roll = self.walk = None

    def deal(self, at_ms: int) -> None:
        self.play(moves.Deal(self.dealers.dealer(self.game.setup).deal()), at_ms)
        self.dealt_at_ms = at_ms

    def roll(self, at_ms: int, column: int | None = None) -> None:
        """Make the opening roll, or the roll for a term. Between turns, open the next one first."""
        step = self.game.step(at_ms)
        if not (roll := self.services.die.roll(at_ms)):
            return
        self.last_roll = roll
        if step is Step.OPENING:
            self.play(moves.OpeningRoll(roll.face), at_ms)
            return
        if step is Step.BETWEEN_TURNS:
            self.deal(at_ms)
        column = self._any_column(roll.face) if column is None else column
        self.play(moves.Roll(column, roll.face), at_ms)

    def redeal(self, at_ms: int, *, retires: bool) -> None:
        """Begin the turn again with another term, or on a star with another card."""
        if retires and self.game.turn and self.game.turn.term:
            self.services.own_words.retire(self.game.turn.term.text)
        self.deal(at_ms)
        if not self.game.is_event:
            self.roll(at_ms)

    def _moved(self, move: Move, before: Game, at_ms: int) -> None:
        game = self.game
        if game.turn and game.turn.term and isinstance(move, moves.Roll | moves.Pick):
            self.dealers.dealer(game.setup).mark_played(game.turn.term.text)
        if isinstance(move, moves.ChangeTeam):
            self._on_new_teams(game.setup)
        if game.played != before.played:
            self.walk = Walk(game.played[-1], at_ms)
        if tune := tune_for(move, game.public()):
            self.services.sound(tune)

    def _any_column(self, face: int) -> int:
        """Pick one by chance. A small pack puts played terms on its cards, which this avoids."""
        turn, dealer = self.game.turn, self.dealers.dealer(self.game.setup)
        assert turn
        fresh = [n for n in range(COLUMNS) if not dealer.is_played(turn.card[n][face - 1].text)]
        return self.services.chance.choice(fresh or range(COLUMNS))
