"""Changes to the store, and those of them that have yet to reach the disk.

The store is a tree. A record has a parent and a name, and "parent/name" is the parent of others.
"""

import threading
from collections.abc import Iterable
from typing import NamedTuple


class Put(NamedTuple):
    parent: str
    name: str
    value: object  # it is made into JSON later, off the input path, so it must not change


class Delete(NamedTuple):
    parent: str
    name: str


class Erase(NamedTuple):
    """A deletion that someone asked for, of a record and all below it.

    It goes ahead of other changes, works on a full disk, and reaches the spare at once.
    """

    parent: str
    name: str

    def covers(self, parent: str, name: str) -> bool:
        return (parent, name) == self or f"{parent}/".startswith(f"{self.parent}/{self.name}/")


Change = Put | Delete | Erase


class Backlog:
    """The latest waiting change to each record. Any thread may use it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._erasures: list[Erase] = []
        self._edits: dict[tuple[str, str], Put | Delete] = {}

    def __bool__(self) -> bool:
        return bool(self._erasures or self._edits)

    def add(self, changes: Iterable[Change]) -> None:
        with self._lock:
            for change in changes:
                if isinstance(change, Erase):
                    self._edits = {k: e for k, e in self._edits.items() if not change.covers(*k)}
                    self._erasures.append(change)
                else:
                    self._edits[change.parent, change.name] = change

    def waiting(self) -> tuple[list[Erase], list[Put | Delete]]:
        """Return the erasures, and the edits that are to follow them."""
        with self._lock:
            return list(self._erasures), list(self._edits.values())

    def drop(self, done: Iterable[Change]) -> None:
        """Forget these very changes. A later one to the same record stays."""
        with self._lock:
            for change in done:
                if isinstance(change, Erase):
                    self._erasures = [each for each in self._erasures if each is not change]
                elif self._edits.get((change.parent, change.name)) is change:
                    del self._edits[change.parent, change.name]
