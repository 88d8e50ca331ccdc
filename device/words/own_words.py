"""The players' words as a running box has them: their packs, and the terms they have retired."""

from msgspec import Struct

from device.storage.changes import Erase, Put
from device.storage.records import PACKS, Records
from device.words.own_packs import (
    BUILT_IN_NAMES,
    OwnPack,
    add_pack,
    new_record,
    read_packs,
    remove_pack,
    rename_pack,
)
from device.words.packs import Deck, Pack, Term, WordBoard

TYPED_PACK = "Our words"  # the one that is typed on the box


class _Retired(Struct, frozen=True):
    terms: tuple[str, ...] = ()


class OwnWords:
    def __init__(self, store: Records) -> None:
        self._store = store
        self._own: list[OwnPack] = []
        self.packs: dict[str, Deck] = {}  # replaced on each change, never altered
        self.board: WordBoard | None = None  # their newest, which replaces the built-in one
        self.retired = store.setting("imago.retired", _Retired()).terms
        self.refresh()

    @property
    def typed(self) -> tuple[str, ...]:
        return tuple(term.text for term in self._typed_terms())

    def refresh(self) -> None:
        """Take in what the command line has changed."""
        own = read_packs(self._store, self._own)
        if own != self._own:
            self._own = own
            self.board = next((e.pack for e in own[::-1] if isinstance(e.pack, WordBoard)), None)
            self.packs = {
                TYPED_PACK if each.is_called(TYPED_PACK) else each.name: each.pack
                for each in own
                if isinstance(each.pack, Deck)
            }

    def add(self, text: str) -> None:
        self.restore(text)
        self.refresh()
        self._set_typed((*self._typed_terms(), Term(text)))

    def remove(self, text: str) -> None:
        self.refresh()
        self._set_typed(tuple(term for term in self._typed_terms() if term.text != text))

    @property
    def named(self) -> dict[str, Pack | None]:
        """Every pack of theirs, the newest first. One that cannot be used is None."""
        return {each.name: each.pack for each in self._own[::-1]}

    def is_taken(self, name: str) -> bool:
        return name.casefold() in (*BUILT_IN_NAMES, *map(str.casefold, self.named))

    def add_pack(self, name: str, pack: Pack) -> None:
        """Add it, in the place of any of that name."""
        add_pack(self._store, name, pack, replace=True)
        self.refresh()

    def rename_pack(self, name: str, new_name: str) -> None:
        """Raises InputError if the new name is taken."""
        rename_pack(self._store, name, new_name)
        self.refresh()

    def remove_pack(self, name: str) -> None:
        remove_pack(self._store, name)
        self.refresh()

    def is_retired(self, text: str) -> bool:
        return text.casefold() in map(str.casefold, self.retired)

    def retire(self, text: str) -> None:
        if not self.is_retired(text):
            self._set_retired((*self.retired, text))

    def restore(self, text: str) -> None:
        if self.is_retired(text):
            self._set_retired(tuple(t for t in self.retired if t.casefold() != text.casefold()))

    def _typed_terms(self) -> tuple[Term, ...]:
        return self.packs.get(TYPED_PACK, Deck(())).terms

    def _set_typed(self, terms: tuple[Term, ...]) -> None:
        typed = (e for e in self._own[::-1] if e.is_called(TYPED_PACK) and isinstance(e.pack, Deck))
        record = next((each.record for each in typed), new_record(self._own, TYPED_PACK))
        self._store.write(Put(PACKS, record, Deck(terms)) if terms else Erase(PACKS, record))
        self.refresh()

    def _set_retired(self, terms: tuple[str, ...]) -> None:
        self.retired = terms
        self._store.save_setting("imago.retired", _Retired(terms))
