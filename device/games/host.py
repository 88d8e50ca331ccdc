"""What running any game takes: putting moves to its rules, saving it, and sounding its clock."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import Enum
from typing import Any, Generic, Protocol, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from device.core import Core
from device.lights.scene import Scene, earliest
from device.pieces.countdown import Countdown, Stage
from device.storage.drawing import Drawing
from device.storage.saved_game import SavedGame, Storable
from device.tools.chimes import Chimes
from device.words.areas import Language
from drivers.values import Cause, Fault, Health, Part

OPEN_GAME = "box.game"  # the setting that names the game on the screen
CRASHES_TO_SET_ASIDE = 3  # in a row; one more, and the games that were not on the screen go too
SETTLE_MS = 1000  # several hands go for GO, and the late ones must not take the next step


class State(Storable, Protocol):
    @property
    def setup(self) -> Any: ...

    @property
    def is_over(self) -> bool: ...

    @property
    def has_begun(self) -> bool:
        """Whether anyone would miss it."""

    @property
    def has_revealed(self) -> bool:
        """Whether it has anything for the gallery."""

    @property
    def countdown(self) -> Countdown | None: ...

    def at_rest(self, at_ms: int) -> Self:
        """The game as a restart should find it."""


Game = TypeVar("Game", bound=State)
Move = TypeVar("Move")
Setup = TypeVar("Setup", bound=Struct)


class GameHost(ABC, Generic[Game, Move, Setup]):
    """Only it holds the game with its secrets. Everything else is given a seat's view."""

    def __init__(
        self,
        core: Core,
        kind: str,
        shape: type[Game],
        rules: Callable[[Game, Move, int], Game | Enum],
    ) -> None:
        """`rules` gives the game after a move at a moment, or a refusal."""
        self._core = core
        self._kind = kind
        self._rules = rules
        self._setup = core.store.stored_setting(f"{kind}.setup", type(self._usual_setup("en")))
        self._saved = SavedGame.current(core.store, kind, shape)
        was_open = core.store.setting(OPEN_GAME, "") == kind
        self._current = self._saved.load()
        if self._current and core.crashes >= CRASHES_TO_SET_ASIDE + (not was_open):
            self._current = None  # only for this run, since it may be innocent
            core.note_health(Health(Part.FIRMWARE, Fault(Cause.GAME_SET_ASIDE)))
        self._chimes: tuple[Countdown, Chimes] | None = None
        self._saved_reading: tuple[int, Stage] | None = None

    @property
    @abstractmethod
    def public(self) -> Game:
        """What the whole table may know."""

    @abstractmethod
    def lights(self, now_ms: int) -> Scene: ...

    @abstractmethod
    def prepare(self) -> None:
        """Begin whatever slow work the game will need, off the input path."""

    @abstractmethod
    def start(self, setup: Setup) -> None: ...

    @abstractmethod
    def pause(self, at_ms: int) -> None:
        """Halt the clock, if one is running."""

    @abstractmethod
    def _usual_setup(self, language: Language) -> Setup: ...

    @abstractmethod
    def _moved(self, move: Move, before: Game, at_ms: int) -> None:
        """Sound and show a move that has been made."""

    @property
    def key(self) -> str:
        """Names the present game, and is empty while there is none."""
        return self._saved.key if self._current else ""

    @property
    def is_under_way(self) -> bool:
        return self._current is not None and not self._current.is_over

    @property
    def setup(self) -> Setup:
        """For the next game. Until a table has chosen, the words are in the language of the box."""
        return self._setup or self._usual_setup(self._core.preferences.language)

    @property
    def _game(self) -> Game:
        assert self._current, "no game has been started"
        return self._current

    def change_setup(self, **changes: object) -> None:
        self._setup = replace(self.setup, **changes)
        self._core.store.save_setting(f"{self._kind}.setup", self._setup)

    def start_again(self) -> None:
        """Another game like this one."""
        self.start(self._game.setup)

    def drawing_named(self, name: str) -> Drawing:
        return self._saved.drawing(name)

    def let_go(self, key: str) -> None:
        """That game is being deleted."""
        if key == self.key:
            self._current = None

    def allows(self, move: Move, at_ms: int) -> bool:
        return bool(self._current) and not isinstance(self._rules(self._game, move, at_ms), Enum)

    def play(self, move: Move, at_ms: int) -> bool:
        """Return whether the rules allowed it."""
        before = self._current
        if not before or isinstance(after := self._rules(before, move, at_ms), Enum):
            return False
        self._current = after
        self._saved.save(after.at_rest(at_ms))
        self._moved(move, before, at_ms)
        return True

    def keep_time(self, now_ms: int) -> int | None:
        """Sound a running clock and save it each second. Returns when that is next due."""
        clock = self._current and self._current.countdown
        if not clock or clock.set_to is not Stage.RUNNING:
            return None
        if not self._chimes or self._chimes[0] != clock:
            self._chimes = (clock, Chimes(self._core.sound, clock))
        reading = (clock.seconds_left(now_ms), clock.stage(now_ms))
        if reading != self._saved_reading:
            self._saved_reading = reading
            self._saved.save(self._game.at_rest(now_ms))
        return earliest(self._chimes[1].sound(clock, now_ms), clock.next_step_ms(now_ms, 1000))

    def _begin(self, game: Game) -> None:
        if self._current and not self._current.has_revealed:
            self._saved.delete()
        core, self._current = self._core, game
        self._saved = SavedGame.begin(core.store, self._kind, game, is_dated=core.knows_date())
