"""The players' packs: listing, renaming and deleting them."""

from functools import partial

from device.words.own_packs import LONGEST_NAME
from ui.box.pages.menu import Caution, LongMenu, Menu, Option
from ui.box.pages.naming import Naming
from ui.box.pages.reading import Message
from ui.box.pages.screen import Screen
from ui.box.toolkit.fonts import legible
from ui.text.shortening import shortened
from ui.text.translation import _
from ui.text.word_lists import size_of


def show_packs(screen: Screen) -> None:
    screen.core.own_words.refresh()
    options = [
        Option(f"pack-{number}", legible(name), partial(_offer_for, screen, name), size_of(pack))
        for number, (name, pack) in enumerate(screen.core.own_words.named.items())
    ]
    nothing = _("None yet. Add a word list from a USB stick or a phone.")
    title = _("Our word packs")
    screen.show(LongMenu(screen, title, options) if options else Message(screen, title, nothing))


def _offer_for(screen: Screen, name: str) -> None:
    keep = partial(_rename, screen, name)
    naming = Naming(screen, _("Rename"), legible(name), keep, longest=LONGEST_NAME)
    options = [
        Option("rename", _("Rename"), partial(screen.show, naming)),
        Option("delete", _("Delete"), partial(_ask_to_delete, screen, name)),
    ]
    if any(lobby.is_dealing_from(name) for lobby in screen.core.table.lobbies.values()):
        screen.show(
            Message(
                screen,
                _("Our word packs"),
                _("A game that is under way deals from it. Finish that first."),
            )
        )
        return
    screen.show(Menu(screen, legible(shortened(name, 24)), options))


def _rename(screen: Screen, name: str, typed: str) -> None:
    own_words, new_name = screen.core.own_words, typed.lstrip("- ") or name
    own_words.refresh()
    if new_name.casefold() != name.casefold() and own_words.is_taken(new_name):
        screen.show(Message(screen, _("Rename"), _("That name is taken")))
        return
    if name in own_words.named:
        own_words.rename_pack(name, new_name)
        for lobby in screen.core.table.lobbies.values():
            lobby.choose_pack(new_name, instead_of=name)
    show_packs(screen)


def _ask_to_delete(screen: Screen, name: str) -> None:
    def delete() -> None:
        screen.core.own_words.refresh()
        if name in screen.core.own_words.named:
            screen.core.own_words.remove_pack(name)
        show_packs(screen)

    options = [
        Option("keep", _("Keep it"), partial(show_packs, screen)),
        Option("delete", _("Delete it for good"), delete, legible(name)),
    ]
    screen.show(Caution(screen, _("Delete this pack?"), options))
