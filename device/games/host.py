"""Holds a game with all its secrets: puts moves to its rules, saves it, and keeps its time."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from device.games.refusal import Refusal
from device.games.registry import CRASHES_TO_SET_ASIDE, OPEN_GAME
from device.games.services import Services
from device.games.state import Game
from device.lights.scene import earliest
from device.pieces.countdown import Countdown, Stage
from device.storage.drawing import Drawing
from device.storage.saved_game import SavedGame
from device.tools.chimes import Chimes
from drivers.values import Cause, Fault, Health, Part

Move = TypeVar("Move")


class Host(ABC, Generic[Game, Move]):
    """The one holder of a game's secrets.

    It trusts its caller, so only seats and the lobby may have it.
    """

    def __init__(
        self,
        services: Services,
        kind: str,
        shape: type[Game],
        rules: Callable[[Game, Move, int], Game | Refusal],
    ) -> None:
        """Take up the saved game of that kind. `rules` gives the game after a move at a moment."""
        self.services, self.kind = services, kind
        self.on_phones: set[Hashable] = set()  # the players who do not sit at the box
        self._rules = rules
        self._saved = SavedGame.current(services.store, kind, shape)
        was_open = services.store.setting(OPEN_GAME, "") == kind
        self._current = self._saved.load()
        if self._current and services.crashes >= CRASHES_TO_SET_ASIDE + (not was_open):
            self._current = None  # only for this run, since it may be innocent
            services.note_health(Health(Part.FIRMWARE, Fault(Cause.GAME_SET_ASIDE)))
        self._chimes: tuple[Countdown, Chimes] | None = None
        self._saved_readings: list[tuple[int, Stage]] = []

    @property
    @abstractmethod
    def public_clock(self) -> Countdown | None:
        """The clock that the box shows and sounds."""

    @abstractmethod
    def _moved(self, move: Move, before: Game, at_ms: int) -> None:
        """Sound and show a move that has been made."""

    @property
    def key(self) -> str:
        """Names the present game, and is empty while there is none."""
        return self._saved.key if self._current else ""

    @property
    def game(self) -> Game:
        assert self._current, "no game has been started"
        return self._current

    @property
    def drawing(self) -> Callable[[str], Drawing]:
        """Opens this game's drawings by name, and never those of a later game."""
        return self._saved.drawing

    def begin(self, game: Game) -> None:
        """Make that the present game. The one before is kept if it has anything to show."""
        if self._current and not self._current.has_revealed:
            self._saved.delete()
        store, is_dated, self._current = self.services.store, self.services.knows_date(), game
        self._saved = SavedGame.begin(store, self.kind, game, is_dated=is_dated)

    def forget(self) -> None:
        """Drop the present game, which is being deleted."""
        self._current = None

    def refusal(self, move: Move, at_ms: int) -> Refusal | None:
        """Return why the rules would refuse the move, if they would."""
        after = self._rules(self.game, move, at_ms)
        return after if isinstance(after, Refusal) else None

    def play(self, move: Move, at_ms: int) -> None:
        """Make, save and sound a move that the rules allow."""
        before, after = self.game, self._rules(self.game, move, at_ms)
        assert not isinstance(after, Refusal), after
        self._current = after
        self._saved.save(after.at_rest(at_ms))
        self._moved(move, before, at_ms)

    def keep_time(self, now_ms: int) -> int | None:
        """Save the running clocks each second, sound the public one, and return when next to."""
        clocks = self._current.countdowns if self._current else ()
        running = [clock for clock in clocks if clock.set_to is Stage.RUNNING]
        if not running:
            return None
        readings = [(clock.seconds_left(now_ms), clock.stage(now_ms)) for clock in running]
        if readings != self._saved_readings:
            self._saved_readings = readings
            self._saved.save(self.game.at_rest(now_ms))
        return earliest(self._chime(now_ms), *(c.next_step_ms(now_ms, 1000) for c in running))

    def _chime(self, now_ms: int) -> int | None:
        if not (clock := self.public_clock):
            return None
        if not self._chimes or self._chimes[0] != clock:
            self._chimes = (clock, Chimes(self.services.sound, clock))
        return self._chimes[1].sound(clock, now_ms)
