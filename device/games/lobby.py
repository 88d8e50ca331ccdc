"""The way into one kind of game: its set-up, starting it, and its seats."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from msgspec.structs import replace

from device.games.revealed import RevealedGame
from device.games.seat import AnyHost, Seat, Who
from device.words.areas import Language


class Choices(Protocol):
    @property
    def is_sound(self) -> bool:
        """Whether a table could have chosen it."""


AnySeat = TypeVar("AnySeat", bound=Seat[Any, Any, Any])
Setup = TypeVar("Setup", bound=Choices)


class Place(Enum):
    BOX = auto()
    PHONE = auto()


class Lobby(ABC, Generic[AnyHost, AnySeat, Who, Setup]):
    PHONES_PER_SEAT: ClassVar[int] = 1

    def __init__(self, host: AnyHost, make_seat: Callable[[AnyHost, Who | None], AnySeat]) -> None:
        self._host, self._make_seat = host, make_seat
        self.kind = host.kind
        self._services = host.services
        self._setting = f"{host.kind}.setup"
        shape = type(self._usual_setup("en"))
        self._setup = self._services.store.stored_setting(self._setting, shape)
        self._seats: dict[Who, AnySeat] = {}
        self.public = make_seat(host, None)
        self.is_setting_up = not self.is_under_way

    @property
    @abstractmethod
    def players(self) -> dict[str, Who]:
        """Those who can be seated, each under a lasting name for the seat."""

    @abstractmethod
    def add_name(self, who: Who, name: str, others: Sequence[str]) -> None:
        """Note who has sat down there, beside those `others`."""

    @abstractmethod
    def remove_name(self, who: Who, name: str) -> None:
        """Undo `add_name`, while the next game is being set up."""

    def identity(self, who: Who) -> str:
        """Return what shows that a seat is still the same player's, if its name may not."""
        return ""

    def choose_pack(self, name: str, instead_of: str = "") -> None:
        """Deal from a new pack in the next game, or from a renamed one if it was chosen."""

    def is_dealing_from(self, pack: str) -> bool:
        return False

    @abstractmethod
    def prepare(self) -> None:
        """Begin whatever slow work the game will need, off the input path."""

    @abstractmethod
    def _start(self, setup: Setup) -> None: ...

    @abstractmethod
    def _usual_setup(self, language: Language) -> Setup: ...

    @property
    def key(self) -> str:
        """Names the present game, and is empty while there is none."""
        return self._host.key

    @property
    def is_under_way(self) -> bool:
        return bool(self.key) and not self._host.game.is_over

    @property
    def setup(self) -> Setup:
        """That of the next game. Until a table has chosen, its words are in the box's language."""
        return self._setup or self._usual_setup(self._services.preferences.language)

    @property
    def has_game_to_lose(self) -> bool:
        return self.is_under_way and self._host.game.has_begun

    @property
    def shown_setup(self) -> Setup:
        """That of the game that the table is looking at: the present one, or the next."""
        is_next = self.is_setting_up or not self.key
        setup: Setup = self.setup if is_next else self._host.game.setup
        return setup

    def change_setup(self, **changes: object) -> None:
        """Change and remember the next game's set-up, unless it could then not be played."""
        setup: Any = self.setup
        if (changed := replace(setup, **changes)).is_sound:
            self._setup = changed
            self._services.store.save_setting(self._setting, changed)

    def start(self) -> None:
        """Start a game, in place of the present one."""
        self._start(self.setup)
        self.is_setting_up = False

    def start_again(self) -> None:
        """Start another game like the present one."""
        self._start(self._host.game.upcoming_setup)

    def seat(self, who: Who) -> AnySeat:
        """Return that player's seat, which serves from one game to the next."""
        if who not in self._seats:
            self._seats[who] = self._make_seat(self._host, who)
        return self._seats[who]

    def place_of(self, who: Who) -> Place:
        return Place.PHONE if who in self._host.on_phones else Place.BOX

    def move(self, who: Who, place: Place) -> None:
        """Seat a player elsewhere. One who comes to the box waits for it like the others."""
        if place is not self.place_of(who):
            self._host.on_phones ^= {who}

    def revealed(self) -> RevealedGame:
        """Return the present game, as the gallery may have it."""
        return RevealedGame(self._host.kind, self._host.game, self._host.drawing)

    def keep_time(self, now_ms: int) -> int | None:
        """Sound and save the clocks, and return when that is next due."""
        return self._host.keep_time(now_ms)

    def forget(self) -> None:
        """Drop the present game, which is being deleted."""
        self._host.forget()
        self.is_setting_up = True


AnyLobby = Lobby[Any, Any, Any, Any]
