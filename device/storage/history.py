"""A list of steps that can be undone and redone, also after a restart."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Generic, TypeVar, cast

from msgspec import Struct

from device.storage.changes import Change, Delete, Erase, Put
from device.storage.records import Records

CLEARS_KEPT = 10
UNDONE = "undone"  # the record that holds the position of the first step that is undone

Step = TypeVar("Step")


class Clear(Struct, frozen=True, tag="clear"):
    """The step that wipes the page or the board."""


def since_clear(steps: Sequence[Step | Clear]) -> list[Step]:
    """Return the steps that still show: those after the last Clear."""
    showing = takewhile(lambda step: not isinstance(step, Clear), reversed(steps))
    return cast(list[Step], list(showing)[::-1])


def step_name(position: int) -> str:
    return f"{position:08}"


class History(Generic[Step]):
    def __init__(self, store: Records, parent: str, kind: type[Step]) -> None:
        self._store, self._parent = store, parent
        self.done: tuple[Step | Clear, ...] = ()
        self._steps: list[Step | Clear] = []
        self._positions: list[int] = []
        self._take(store.read(parent), kind)

    @property
    def can_undo(self) -> bool:
        return bool(self.done)

    @property
    def can_redo(self) -> bool:
        return len(self.done) < len(self._steps)

    @property
    def last_undone(self) -> Step | Clear | None:
        return self._steps[len(self.done)] if self.can_redo else None

    @property
    def ends_in_clear(self) -> bool:
        return self.can_undo and isinstance(self.done[-1], Clear)

    def since_clear(self) -> list[Step]:
        return since_clear(self.done)

    def add(self, step: Step | Clear, *along_with: Change) -> None:
        """Add a step, in place of any that are undone."""
        dropped = self._drop(slice(len(self.done), None))
        self._positions.append(self._next_position)
        self._steps.append(step)
        put = Put(self._parent, step_name(self._next_position), step)
        self._next_position += 1
        if isinstance(step, Clear):
            clears = [index for index, each in enumerate(self._steps) if isinstance(each, Clear)]
            if len(clears) > CLEARS_KEPT:
                dropped += self._drop(slice(clears[-CLEARS_KEPT - 1] + 1))
        self.done = tuple(self._steps)
        self._store.write(*dropped, put, Delete(self._parent, UNDONE), *along_with)

    def clear(self) -> None:
        self.add(Clear())

    def erase(self) -> None:
        """Delete every step for good, unlike a Clear."""
        self._positions, self._steps, self.done = [], [], ()
        self._store.write(Erase(*self._parent.rpartition("/")[::2]))

    def undo(self) -> None:
        if self.can_undo:
            self._stand_after(len(self.done) - 1)

    def redo(self) -> None:
        if self.can_redo:
            self._stand_after(len(self.done) + 1)

    def _take(self, records: dict[str, bytes], kind: type[Step]) -> None:
        decode, parent = self._store.decode, self._parent
        stored = {
            int(name): decode(parent, name, record, kind | Clear)
            for name, record in records.items()
            if name.isdecimal()
        }
        self._next_position = max(stored, default=-1) + 1
        self._positions = [position for position, step in stored.items() if step is not None]
        self._steps = [stored[position] for position in self._positions]
        undone = decode(parent, UNDONE, records[UNDONE], int) if UNDONE in records else None
        count = sum(undone is None or position < undone for position in self._positions)
        self.done = tuple(self._steps[:count])

    def _stand_after(self, count: int) -> None:
        self.done = tuple(self._steps[:count])
        undone = self._positions[count] if self.can_redo else self._next_position
        self._store.write(Put(self._parent, UNDONE, undone))

    def _drop(self, which: slice) -> list[Delete]:
        dropped = [Delete(self._parent, step_name(each)) for each in self._positions[which]]
        del self._steps[which], self._positions[which]
        return dropped
