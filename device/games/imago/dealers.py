"""Keeps a dealer for the words that a table has chosen, and renews it when they change."""

from collections.abc import Callable
from functools import cache, partial
from random import Random

from device.background import in_background
from device.games.imago.dealer import Dealer, Words, own_terms
from device.games.imago.dealt_terms import DealtTerms
from device.games.imago.rules.game import CARD_SIZE
from device.games.imago.rules.setup import Setup
from device.storage.records import Records
from device.words.own_words import OwnWords
from device.words.packs import Deck

OWN_DECK = "own"  # all of the players' packs count as one deck


class Dealers:
    def __init__(self, store: Records, own_words: OwnWords, chance: Random) -> None:
        self._own_words = own_words
        self._chance = chance
        self._dealt = cache(partial(DealtTerms, store))
        self._dealer: tuple[Words, Callable[[], Dealer]] | None = None

    def chosen_packs(self, setup: Setup) -> dict[str, Deck]:
        return {name: pack for name, pack in self._own_words.packs.items() if name in setup.packs}

    def can_play_alone(self, setup: Setup) -> bool:
        retired = self._own_words.retired
        enough = CARD_SIZE + len(retired)  # the rest of a large pack need not be looked at
        packs = {name: Deck(pack.terms[:enough]) for name, pack in self.chosen_packs(setup).items()}
        return len(own_terms(packs, retired)) >= CARD_SIZE

    def is_spent(self, pack: Deck) -> bool:
        """Return whether it has nothing left to mix into the built-in deck."""
        played = self._dealt(OWN_DECK).played
        return all(
            term.text.casefold() in played or self._own_words.is_retired(term.text)
            for term in pack.terms
        )

    def renew(self, pack: Deck) -> None:
        self._dealt(OWN_DECK).renew(term.text.casefold() for term in pack.terms)
        self._dealer = None

    def prepare(self, setup: Setup) -> Callable[[], Dealer]:
        """Begin to shuffle, which takes a moment with a large pack."""
        language, retired = setup.language, self._own_words.retired
        words = Words(language, self.chosen_packs(setup), setup.packs_alone, retired)
        if not self._dealer or self._dealer[0] != words:
            dealt = (self._dealt(f"imago-{language}"), self._dealt(OWN_DECK))
            chance = Random(self._chance.getrandbits(128))  # the system's would be slow
            self._dealer = (words, in_background(partial(Dealer, words, *dealt, chance)))
        return self._dealer[1]

    def dealer(self, setup: Setup) -> Dealer:
        return self.prepare(setup)()
