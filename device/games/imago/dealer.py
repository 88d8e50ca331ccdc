"""Makes up Imago's cards as they are dealt, from the terms that have waited longest."""

from collections.abc import Collection, Iterable, Mapping
from heapq import nsmallest
from itertools import islice
from random import Random
from typing import NamedTuple

from device.games.imago.dealt_terms import DealtTerms
from device.games.imago.rules.game import CARD_SIZE, COLUMNS, Card, CardTerm
from device.words.areas import Area, Language
from device.words.builtin import imago_deck
from device.words.packs import Deck, Term

OWN_SHARE = CARD_SIZE // 3

Column = dict[Area, CardTerm]


class Words(NamedTuple):
    """All that decides which terms there are to deal."""

    language: Language
    packs: Mapping[str, Deck]
    packs_alone: bool
    retired: tuple[str, ...]


def own_terms(packs: Mapping[str, Deck], retired: Iterable[str]) -> dict[str, Term]:
    """Return each term once, by its key. Its `category` is the name of its pack."""
    terms = {
        term.text.casefold(): Term(term.text, term.area, name)
        for name, pack in packs.items()
        for term in pack.terms
    }
    for text in retired:
        terms.pop(text.casefold(), None)
    return terms


class Pile:
    """Keys of terms, in the order in which they are due."""

    def __init__(self, keys: Iterable[str], dealt: DealtTerms, chance: Random) -> None:
        self._keys = list(keys)
        self._dealt = dealt
        chance.shuffle(self._keys)
        self._line_up()

    def take(self, count: int, *, fewest: int = 0, avoid: Collection[str] = ()) -> list[str]:
        """Return unplayed terms.

        With fewer than `fewest` left, the others count as unplayed again.
        """
        taken = list(islice((key for key in self._due if key not in avoid), count))
        if len(taken) < fewest:
            self._dealt.renew(self._keys)
            self._line_up()
            others = (key for key in self._due if key not in taken and key not in avoid)
            taken += islice(others, count - len(taken))
        for key in taken:
            self._due[key] = self._due.pop(key)  # to the back
        return taken

    def played(self, count: int) -> list[str]:
        """Return those shown longest ago."""
        played = (key for key in self._keys if key not in self._due)
        return nsmallest(count, played, key=self._dealt.shown.__getitem__)

    def discard(self, key: str) -> None:
        self._due.pop(key, None)

    def _line_up(self) -> None:
        shown, played = self._dealt.shown, self._dealt.played
        new = [key for key in self._keys if key not in shown]
        seen = [key for key in self._keys if key in shown and key not in played]
        self._due = dict.fromkeys(new + sorted(seen, key=shown.__getitem__))


class Dealer:
    def __init__(self, words: Words, built_in: DealtTerms, own: DealtTerms, chance: Random) -> None:
        self.words = words
        self._built_in_dealt, self._own_dealt = built_in, own
        self._chance = chance
        self._own = own_terms(words.packs, words.retired)
        self._own_pile = Pile(self._own, own, self._chance)
        self._is_alone = words.packs_alone and len(self._own) >= CARD_SIZE
        self._built_in = {term.text.casefold(): term for term in imago_deck(words.language).terms}
        retired = set(map(str.casefold, words.retired))
        self._piles: dict[Area, Pile] = {}
        for area in Area:
            keys = [key for key, term in self._built_in.items() if term.area is area]
            wanted = [key for key in keys if key not in retired]
            is_enough = len(wanted) >= COLUMNS + OWN_SHARE  # own terms may double some of them
            self._piles[area] = Pile(wanted if is_enough else keys, built_in, self._chance)

    def deal(self) -> Card:
        if self._is_alone:
            own = self._own_pile.take(CARD_SIZE, fewest=len(Area))
            own += self._own_pile.played(CARD_SIZE - len(own))
        else:
            own = self._own_pile.take(OWN_SHARE)
        self._own_dealt.show(own)
        columns = self._place([self._own[key] for key in own])
        shown = []
        for area, pile in self._piles.items():
            gaps = [column for column in columns if area not in column]
            keys = pile.take(len(gaps), fewest=len(gaps), avoid=own)
            for column, key in zip(gaps, keys, strict=True):
                column[area] = CardTerm(self._built_in[key].text, area.title(self.words.language))
            shown += keys
        self._built_in_dealt.show(shown)
        return self._shuffled(columns)

    def is_played(self, text: str) -> bool:
        key = text.casefold()
        return key in (self._own_dealt if key in self._own else self._built_in_dealt).played

    def mark_played(self, text: str) -> None:
        key = text.casefold()
        if key in self._own:
            self._own_dealt.play(key)
        if key in self._built_in:
            self._built_in_dealt.play(key)
        for pile in (self._own_pile, *self._piles.values()):
            pile.discard(key)

    def _shuffled(self, columns: list[Column]) -> Card:
        """In any order, but with an unplayed term for each face of the die."""
        rows = len(Area)
        faces, card, unplayed = self._chance.sample(range(rows), rows), [], 0
        for column in self._chance.sample(columns, COLUMNS):
            terms = self._chance.sample(list(column.values()), rows)
            terms.sort(key=lambda term: self.is_played(term.text))
            card.append(tuple(terms[(face - unplayed) % rows] for face in faces))
            unplayed += sum(not self.is_played(term.text) for term in terms)
        return tuple(card)

    def _place(self, terms: list[Term]) -> list[Column]:
        """Spread own terms evenly. Each takes its area's place if that is free, and else any."""
        columns: list[Column] = [{} for _ in range(COLUMNS)]
        spare = [CardTerm(term.text, term.category) for term in terms if not term.area]
        for area in Area:
            title = area.title(self.words.language)
            filed = [CardTerm(term.text, title) for term in terms if term.area is area]
            for column, term in zip(sorted(columns, key=len), filed, strict=False):
                column[area] = term
            spare += filed[COLUMNS:]
        for term in spare:
            column = min(columns, key=len)
            column[self._chance.choice([area for area in Area if area not in column])] = term
        return columns
