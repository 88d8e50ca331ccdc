"""Every pack that a box has: the built-in ones, and the players' own in its store."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from device.errors import InputError
from device.storage.changes import Erase, Put
from device.storage.records import PACKS
from device.storage.visiting import editing, reading
from device.words import builtin
from device.words.own_packs import OwnPack, new_record, read_packs
from device.words.packs import Pack, WordBoard

BUILT_IN_BOARD = "imagym"
BUILT_IN: dict[str, Callable[[], Pack]] = {
    "imago-en": partial(builtin.imago_deck, "en"),
    "imago-fr": partial(builtin.imago_deck, "fr"),
    BUILT_IN_BOARD: builtin.imagym_board,
}


class InstalledPacks:
    """The packs of one data folder.

    Each call is one transaction, so it is safe beside a running box. Names ignore case.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def own(self) -> dict[str, Pack]:
        """Return the players' packs, oldest first. One that cannot be used is left out."""
        return {each.name: each.pack for each in self._read() if each.pack}

    def get(self, name: str) -> Pack:
        if load := BUILT_IN.get(name.casefold()):
            return load()
        if pack := _require(self._read(), name).pack:
            return pack
        raise InputError(f"the pack {name!r} cannot be read; add it again, or remove it")

    def add(self, name: str, pack: Pack, *, replace: bool = False) -> None:
        if name.casefold() in BUILT_IN:
            raise InputError(f"{name!r} is a built-in pack; choose another name with --name")
        with editing(self._folder) as store:
            packs = read_packs(store)
            same = [
                Erase(PACKS, each.record) for each in packs if each.pack and each.is_called(name)
            ]
            if same and not replace:
                raise InputError(f"there is already a pack {name!r}; use --replace or --name")
            store.write(*same, Put(PACKS, new_record(packs, name), pack))

    def remove(self, name: str) -> None:
        if name.casefold() in BUILT_IN:
            raise InputError(f"{name!r} is built in, and cannot be removed")
        record = _require(self._read(), name).record
        with editing(self._folder) as store:
            store.write(Erase(PACKS, record))

    def _read(self) -> list[OwnPack]:
        with reading(self._folder) as store:
            return read_packs(store)


def board_in_use(own: dict[str, Pack]) -> str:
    """Return its name. The players' newest board replaces the built-in one."""
    boards = [name for name, pack in own.items() if isinstance(pack, WordBoard)]
    return boards[-1] if boards else BUILT_IN_BOARD


def _require(packs: list[OwnPack], name: str) -> OwnPack:
    """Of two with that name, the one that can be used."""
    if found := [each for each in packs[::-1] if each.is_called(name)]:
        return max(found, key=lambda each: each.pack is not None)
    raise InputError(f"there is no pack {name!r}; `sketchbox packs list` names them")
