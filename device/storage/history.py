"""A list of steps that can be undone and redone, also after a restart."""

from typing import Generic, TypeVar

from msgspec import Struct

from device.storage.records import Json, decode
from device.storage.store import Reading

CLEARS_KEPT = 10
_READ_DRAFT = "SELECT CAST(record AS BLOB) FROM step WHERE history = ?"
_DROP = "DELETE FROM step WHERE history = ?"

Step = TypeVar("Step")


class Clear(Struct, frozen=True, tag="clear"):
    """The step that wipes the page or the board."""


class History(Generic[Step]):
    def __init__(self, store: Reading, name: str, kind: type[Step]) -> None:
        self._store = store
        self._name = name
        self._draft_name = f"{name}/draft"
        rows = store.read(
            "SELECT position, undone, CAST(record AS BLOB) FROM step WHERE history = ? ORDER BY 1",
            name,
        )
        stored = [
            (position, undone, step)
            for position, undone, record in rows
            if (step := decode(record, kind | Clear)) is not None
        ]
        self._positions: list[int] = [position for position, _, _ in stored]
        self._steps: list[Step | Clear] = [step for _, _, step in stored]
        self.done: tuple[Step | Clear, ...] = tuple(s for _, undone, s in stored if not undone)
        self._has_draft = False
        for (record,) in store.read(_READ_DRAFT, self._draft_name):
            self._has_draft = True
            if (draft := decode(record, kind)) is not None:
                self.add(draft)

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
        steps = []
        for step in reversed(self.done):
            if isinstance(step, Clear):
                break
            steps.append(step)
        return steps[::-1]

    def add(self, step: Step | Clear) -> None:
        del self._steps[len(self.done) :], self._positions[len(self.done) :]
        self._positions.append(self._positions[-1] + 1 if self._positions else 0)
        self._steps.append(step)
        if isinstance(step, Clear):
            self._forget_old_clears()
        self.done = tuple(self._steps)
        name, oldest, newest = self._name, self._positions[0], self._positions[-1]
        self._store.write(
            ("DELETE FROM step WHERE history = ? AND position >= ?", (name, newest)),
            ("DELETE FROM step WHERE history = ? AND position < ?", (name, oldest)),
            ("INSERT INTO step VALUES (?, ?, 0, ?)", (name, newest, Json(step))),
            *[(_DROP, (self._draft_name,))] * self._has_draft,
        )
        self._has_draft = False

    def erase(self) -> None:
        """For good, unlike a Clear."""
        self._positions, self._steps, self.done = [], [], ()
        self._store.write((_DROP, (self._name,)))

    def save_draft(self, step: Step) -> None:
        """A step that is still being made. If the power goes, it is found as the last one."""
        self._has_draft = True
        row = ("REPLACE INTO step VALUES (?, 0, 0, ?)", (self._draft_name, Json(step)))
        self._store.write(row, replacing=self._draft_name)

    def drop_draft(self) -> None:
        if self._has_draft:
            self._has_draft = False
            self._store.write((_DROP, (self._draft_name,)))

    def undo(self) -> None:
        if self.can_undo:
            self.done = self.done[:-1]
            self._mark_next(undone=True)

    def redo(self) -> None:
        if self.can_redo:
            self._mark_next(undone=False)
            self.done += (self._steps[len(self.done)],)

    def _mark_next(self, *, undone: bool) -> None:
        sql = "UPDATE step SET undone = ? WHERE history = ? AND position = ?"
        self._store.write((sql, (undone, self._name, self._positions[len(self.done)])))

    def _forget_old_clears(self) -> None:
        clears = [index for index, step in enumerate(self._steps) if isinstance(step, Clear)]
        if len(clears) > CLEARS_KEPT:
            end = clears[-CLEARS_KEPT - 1] + 1
            del self._steps[:end], self._positions[:end]
