"""Which terms of a deck have been on a card, and which were played. It outlasts every game."""

from collections.abc import Iterable

from device.storage.changes import Put
from device.storage.records import TERMS, Records


class DealtTerms:
    """What has been dealt and played of one deck.

    Terms are known by their text in `casefold`, so a pack can be edited or replaced.
    """

    def __init__(self, store: Records, deck: str) -> None:
        self._store = store
        self._parent = f"{TERMS}/{deck}"
        terms = store.load_all(self._parent, tuple[int, bool])
        self.shown: dict[str, int] = {key: shown for key, (shown, _) in terms.items()}  # by card
        self.played: set[str] = {key for key, (_, is_played) in terms.items() if is_played}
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
        terms = {key: (self.shown[key], key in self.played) for key in keys}
        self._store.write(*(Put(self._parent, key, term) for key, term in terms.items()))
