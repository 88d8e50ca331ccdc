"""Every pack that a box has: the built-in ones, and the players' own in its store."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from device.errors import InputError
from device.storage.visiting import editing, reading
from device.words import builtin
from device.words.own_packs import (
    OwnPack,
    add_pack,
    read_packs,
    remove_pack,
    rename_pack,
    require,
)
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
        if pack := require(self._read(), name).pack:
            return pack
        raise InputError(f"the pack {name!r} cannot be read; add it again, or remove it")

    def board(self, name: str | None = None) -> tuple[str, WordBoard]:
        """Return that board, or the one in use, with its name."""
        name = name or board_in_use(self.own())
        if not isinstance(board := self.get(name), WordBoard):
            raise InputError(f"{name!r} holds Imago terms, and is not an Imagym board")
        return name, board

    def add(self, name: str, pack: Pack, *, replace: bool = False) -> None:
        with editing(self._folder) as store:
            add_pack(store, name, pack, replace=replace)

    def rename(self, name: str, new_name: str) -> None:
        require(self._read(), name)  # before anything is made or mended
        with editing(self._folder) as store:
            rename_pack(store, name, new_name)

    def remove(self, name: str) -> None:
        require(self._read(), name)
        with editing(self._folder) as store:
            remove_pack(store, name)

    def _read(self) -> list[OwnPack]:
        with reading(self._folder) as store:
            return read_packs(store)


def board_in_use(own: dict[str, Pack]) -> str:
    """Return its name. The players' newest board replaces the built-in one."""
    boards = [name for name, pack in own.items() if isinstance(pack, WordBoard)]
    return boards[-1] if boards else BUILT_IN_BOARD
