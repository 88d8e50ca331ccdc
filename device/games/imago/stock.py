"""Keeps a dealer for the words that a table has chosen, and renews it when they change."""

from collections.abc import Callable
from functools import cache, partial
from random import Random

from device.background import in_background
from device.games.imago.dealer import CARD_SIZE, Dealer, Words, own_terms
from device.games.imago.memory import Memory
from device.games.imago.rules.setup import Setup
from device.storage.records import Records
from device.words.packs import Deck
from device.words.shelf import Shelf

OWN_DECK = "own"  # all of the players' packs share one memory


class Stock:
    def __init__(self, store: Records, shelf: Shelf, chance: Random) -> None:
        self._shelf = shelf
        self._chance = chance
        self._memory = cache(partial(Memory, store))
        self._dealer: tuple[Words, Callable[[], Dealer]] | None = None

    def chosen_packs(self, setup: Setup) -> dict[str, Deck]:
        return {name: pack for name, pack in self._shelf.packs.items() if name in setup.packs}

    def can_play_alone(self, setup: Setup) -> bool:
        retired = self._shelf.retired
        enough = CARD_SIZE + len(retired)  # the rest of a large pack need not be looked at
        packs = {name: Deck(pack.terms[:enough]) for name, pack in self.chosen_packs(setup).items()}
        return len(own_terms(packs, retired)) >= CARD_SIZE

    def is_spent(self, pack: Deck) -> bool:
        """Whether it has nothing left to mix into the built-in deck."""
        played = self._memory(OWN_DECK).played
        return all(
            term.text.casefold() in played or self._shelf.is_retired(term.text)
            for term in pack.terms
        )

    def renew(self, pack: Deck) -> None:
        self._memory(OWN_DECK).renew(term.text.casefold() for term in pack.terms)
        self._dealer = None

    def prepare(self, setup: Setup) -> Callable[[], Dealer]:
        """Begin to shuffle, which takes a moment with a large pack."""
        language, retired = setup.language, self._shelf.retired
        words = Words(language, self.chosen_packs(setup), setup.packs_alone, retired)
        if not self._dealer or self._dealer[0] != words:
            memories = (self._memory(f"imago-{language}"), self._memory(OWN_DECK))
            chance = Random(self._chance.getrandbits(128))  # the system's would be slow
            self._dealer = (words, in_background(partial(Dealer, words, *memories, chance)))
        return self._dealer[1]

    def dealer(self, setup: Setup) -> Dealer:
        return self.prepare(setup)()
