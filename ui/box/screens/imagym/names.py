"""Who plays on one side: one player or two, and their names."""

from functools import partial
from typing import Protocol

from msgspec.structs import replace

from device.games.imagym.rules.setup import LARGEST_SIDE, Setup
from device.pieces.board import Side
from ui.box.pages.naming import Naming
from ui.box.screens.imagym.page import ImagymScreen
from ui.box.widgets.frame import Choice
from ui.text.sides import side_name
from ui.text.translation import _


class Editor(Protocol):
    """A page that holds a set-up: the next game's, or the next round's."""

    @property
    def setup(self) -> Setup: ...

    def take(self, setup: Setup) -> None: ...


def offer_names(screen: ImagymScreen, editor: Editor, side: Side, number: int = 0) -> None:
    """Ask for the name of that player of the side, and then for any after."""
    names = editor.setup.entrant(side).names

    def keep(*changed: str) -> None:
        editor.take(editor.setup.with_entrant(replace(editor.setup.entrant(side), names=changed)))

    def keep_typed(name: str) -> None:
        keep(*names[:number], name, *names[number + 1 :])
        if number + 1 < len(names):
            offer_names(screen, editor, side, number + 1)

    def resize(size: int) -> None:
        screen.dismiss()
        typed = (*names[:number], page.typed, *names[number + 1 :], "")
        keep(*typed[:size])
        if size > len(names):
            offer_names(screen, editor, side, size - 1)

    title, other = (
        side_name(side),
        Choice("pair", _("Add a partner"), partial(resize, LARGEST_SIDE)),
    )
    if len(names) == LARGEST_SIDE:
        title = _("{side}, player {number}").format(side=side_name(side), number=number + 1)
        other = Choice("alone", _("No partner"), partial(resize, 1))
    page = Naming(screen, title, names[number], keep_typed, other, has_next=number + 1 < len(names))
    screen.show(page)
