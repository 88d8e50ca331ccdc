"""The players' packs in the store. A record's name is its number, oldest first, and the pack's."""

from collections.abc import Iterable
from typing import NamedTuple

from device.errors import InputError
from device.storage.changes import Delete, Erase, Put
from device.storage.records import PACKS, Records
from device.words.packs import Pack

BUILT_IN_NAMES = ("imago-en", "imago-fr", "imagym")
LONGEST_NAME = 40


class NameTakenError(InputError):
    pass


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


def add_pack(store: Records, name: str, pack: Pack, *, replace: bool = False) -> None:
    """Store it as the newest. Raises InputError if the name is taken."""
    packs = read_packs(store)
    if not replace or name.casefold() in BUILT_IN_NAMES:
        _check_free(packs, name)
    same = [Erase(PACKS, each.record) for each in packs if each.pack and each.is_called(name)]
    store.write(*same, Put(PACKS, new_record(packs, name), pack))


def rename_pack(store: Records, name: str, new_name: str) -> None:
    """Rename it, keeping its age. Raises InputError."""
    packs = read_packs(store)
    own = require(packs, name)
    _check_free([each for each in packs if each is not own], new_name)
    if (record := f"{own.record.partition(' ')[0]} {new_name}") != own.record:
        store.write(Delete(PACKS, own.record), Put(PACKS, record, own.stored))


def remove_pack(store: Records, name: str) -> None:
    store.write(Erase(PACKS, require(read_packs(store), name).record))


def require(packs: list[OwnPack], name: str) -> OwnPack:
    """Return the pack of that name; of two, the one that can be used. Raises InputError."""
    if name.casefold() in BUILT_IN_NAMES:
        raise InputError(f"{name!r} is built in, and cannot be changed")
    if found := [each for each in packs[::-1] if each.is_called(name)]:
        return max(found, key=lambda each: each.pack is not None)
    raise InputError(f"there is no pack {name!r}; `sketchbox packs list` names them")


def _check_free(packs: list[OwnPack], name: str) -> None:
    if name.casefold() in BUILT_IN_NAMES:
        raise NameTakenError(f"{name!r} is a built-in pack")
    if any(each.pack and each.is_called(name) for each in packs):
        raise NameTakenError(f"there is already a pack {name!r}")
