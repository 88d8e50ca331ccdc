"""The players' words as a running box has them: their packs, and the terms they have retired."""

from msgspec import Struct

from device.storage.records import Json, decode
from device.storage.store import Store
from device.words.packs import Deck, Pack, Term, WordBoard

TYPED_PACK = "Our words"  # the one that is typed on the box

# Each edit is one statement on the stored pack, so it cannot undo what the command line has done.
_THE_PACK = """
    name = ?1 COLLATE NOCASE AND CASE WHEN json_valid(record) THEN
        json_extract(record, '$.type') = 'imago' AND json_type(record, '$.terms') = 'array'
    END
"""
_CREATE = (
    "INSERT INTO pack (name, record) SELECT ?1, ?2 "
    f"WHERE NOT EXISTS (SELECT 1 FROM pack WHERE {_THE_PACK})"
)
_APPEND = f"UPDATE pack SET record = json_insert(record, '$.terms[#]', json(?2)) WHERE {_THE_PACK}"
_REMOVE = f"""
    UPDATE pack SET record = json_set(record, '$.terms', (
        SELECT json_group_array(json(value)) FROM json_each(record, '$.terms')
        WHERE json_extract(value, '$.text') != ?2
    )) WHERE {_THE_PACK}
"""
_DROP_IF_EMPTY = f"DELETE FROM pack WHERE {_THE_PACK} AND json_array_length(record, '$.terms') = 0"


class _Retired(Struct, frozen=True):
    terms: tuple[str, ...] = ()


class Shelf:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._records: list[tuple[str, bytes]] | None = None
        self._is_edited = False
        self.packs: dict[str, Deck] = {}  # replaced on each change, never altered
        self.board: WordBoard | None = None  # their newest, which replaces the built-in one
        self.retired = store.setting("imago.retired", _Retired()).terms
        self.refresh()

    @property
    def typed(self) -> tuple[str, ...]:
        return tuple(term.text for term in self._typed_terms())

    def refresh(self) -> None:
        """Take in what the command line has changed."""
        if self._is_edited and not self._store.is_settled:
            return
        self._is_edited = False
        records = self._store.read("SELECT name, CAST(record AS BLOB) FROM pack ORDER BY id")
        if records != self._records:
            self._records = records
            packs = [(name, decode(record, Pack)) for name, record in records]
            self.board = next((p for _, p in packs[::-1] if isinstance(p, WordBoard)), None)
            self.packs = {
                TYPED_PACK if name.casefold() == TYPED_PACK.casefold() else name: pack
                for name, pack in packs
                if isinstance(pack, Deck)
            }

    def add(self, text: str) -> None:
        self.restore(text)
        self._set_typed((*self._typed_terms(), Term(text)))
        self._store.write(
            (_CREATE, (TYPED_PACK, Json(Deck(())))), (_APPEND, (TYPED_PACK, Json(Term(text))))
        )

    def remove(self, text: str) -> None:
        self._set_typed(tuple(term for term in self._typed_terms() if term.text != text))
        self._store.write((_REMOVE, (TYPED_PACK, text)), (_DROP_IF_EMPTY, (TYPED_PACK,)))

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
        packs = self.packs | {TYPED_PACK: Deck(terms)}
        self.packs = {name: pack for name, pack in packs.items() if pack.terms}
        self._records, self._is_edited = None, True

    def _set_retired(self, terms: tuple[str, ...]) -> None:
        self.retired = terms
        self._store.save_setting("imago.retired", _Retired(terms))
