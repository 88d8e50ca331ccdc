"""Which terms of a deck have been on a card, and which were played. It outlasts every game."""

from collections.abc import Iterable

from device.storage.store import Store


class Memory:
    """Terms are known by their text in `casefold`, so a pack can be edited or replaced."""

    def __init__(self, store: Store, deck: str) -> None:
        self._store = store
        self._deck = deck
        rows = store.read("SELECT key, shown, played FROM term WHERE deck = ?", deck)
        self.shown: dict[str, int] = {key: shown for key, shown, _ in rows}  # higher is later
        self.played: set[str] = {key for key, _, played in rows if played}
        self._latest = max(self.shown.values(), default=0)

    def show(self, keys: Iterable[str]) -> None:
        self._latest += 1
        shown = dict.fromkeys(keys, self._latest)
        self.shown |= shown
        self._save(shown)

    def play(self, key: str) -> None:
        self.played.add(key)
        self.show([key])

    def renew(self, keys: Iterable[str]) -> None:
        """Count these as unplayed again."""
        renewed = self.played.intersection(keys)
        self.played -= renewed
        self._save(renewed)

    def _save(self, keys: Iterable[str]) -> None:
        rows = ((self._deck, key, self.shown[key], key in self.played) for key in keys)
        self._store.write(*(("REPLACE INTO term VALUES (?, ?, ?, ?)", row) for row in rows))
