"""What the table needs of any game's state."""

from collections.abc import Iterable
from typing import Any, Protocol, Self, TypeVar

from device.pieces.countdown import Countdown
from device.storage.saved_game import Storable


class State(Storable, Protocol):
    @property
    def upcoming_setup(self) -> Any:
        """The set-up with every change that the table has made since the start."""

    @property
    def is_over(self) -> bool: ...

    @property
    def has_begun(self) -> bool:
        """Whether anyone would miss it."""

    @property
    def has_revealed(self) -> bool:
        """Whether it has anything for the gallery."""

    @property
    def revealed_drawings(self) -> Iterable[str]:
        """The names of the drawings whose words are out."""

    @property
    def countdowns(self) -> Iterable[Countdown]:
        """Every clock that may be running."""

    def public(self) -> Self:
        """Return the game without any secret."""

    def at_rest(self, at_ms: int) -> Self:
        """Return the game as a restart should find it, with its clocks halted."""


Game = TypeVar("Game", bound=State)
