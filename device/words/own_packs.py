"""The players' packs in the store. A record's name is its number, oldest first, and the pack's."""

from collections.abc import Iterable
from typing import NamedTuple

from device.storage.records import PACKS, Records
from device.words.packs import Pack


class OwnPack(NamedTuple):
    record: str
    stored: bytes
    pack: Pack | None  # none if it cannot be used

    @property
    def name(self) -> str:
        return self.record.partition(" ")[2]

    def is_called(self, name: str) -> bool:
        return self.name.casefold() == name.casefold()


def read_packs(store: Records, known: Iterable[OwnPack] = ()) -> list[OwnPack]:
    """Return them, oldest first. Those that are `known` and unchanged are not decoded again."""
    earlier = {each.record: each for each in known}
    return [
        earlier[record]
        if record in earlier and earlier[record].stored == stored
        else OwnPack(record, stored, store.decode(PACKS, record, stored, Pack))
        for record, stored in store.read(PACKS).items()
    ]


def new_record(packs: Iterable[OwnPack], name: str) -> str:
    number = max((int(each.record.partition(" ")[0]) for each in packs), default=0) + 1
    return f"{number:08} {name}"
