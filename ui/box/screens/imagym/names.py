"""Who plays on one side: one player or two, and their names."""

from functools import partial

from msgspec.structs import replace

from device.games.imagym.rules.setup import LARGEST_SIDE
from device.pieces.board import Side
from ui.box.pages.naming import Naming
from ui.box.screens.imagym.page import ImagymScreen
from ui.box.widgets.frame import Choice
from ui.text.sides import side_name
from ui.text.translation import _


def offer_names(screen: ImagymScreen, side: Side, number: int = 0) -> None:
    host = screen.host
    names = host.setup.entrant(side).names

    def keep(*changed: str) -> None:
        entrant = replace(host.setup.entrant(side), names=changed)
        host.change_setup(entrants=host.setup.entrants_with(entrant))

    def keep_typed(name: str) -> None:
        keep(*names[:number], name, *names[number + 1 :])
        if number + 1 < len(names):
            offer_names(screen, side, number + 1)

    def resize(size: int) -> None:
        screen.dismiss()
        typed = (*names[:number], page.typed, *names[number + 1 :], "")
        keep(*typed[:size])
        if size > len(names):
            offer_names(screen, side, size - 1)

    title, other = (
        side_name(side),
        Choice("pair", _("Add a partner"), partial(resize, LARGEST_SIDE)),
    )
    if len(names) == LARGEST_SIDE:
        title = _("{side}, player {number}").format(side=side_name(side), number=number + 1)
        other = Choice("alone", _("No partner"), partial(resize, 1))
    page = Naming(screen, title, names[number], keep_typed, other, has_next=number + 1 < len(names))
    screen.show(page)
