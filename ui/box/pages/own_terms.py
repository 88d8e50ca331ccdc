"""Typing the family's own Imago terms."""

from functools import partial

from device.words.packs import LONGEST_TERM
from drivers.values import Button
from ui.box.pages.menu import Menu, Option
from ui.box.pages.packs import show_packs
from ui.box.pages.page import Page
from ui.box.pages.screen import Screen
from ui.box.pages.term_list import TermList
from ui.box.toolkit import icons, theme
from ui.box.toolkit.buttons import Look, button
from ui.box.toolkit.view import View
from ui.box.widgets.frame import draw_back_title
from ui.box.widgets.keyboard import Keyboard
from ui.text.translation import _, ngettext


class TypeTerms(Page):
    """The page for typing terms.

    It shows no term once it is added, so that the others can still guess it.
    """

    keyboard: Keyboard

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._own_words = screen.core.own_words
        self.keyboard = Keyboard("", LONGEST_TERM)
        self._prompt = _("Type a word or a saying to draw")

    def draw(self, view: View) -> None:
        count = len(self._own_words.typed)
        title = ngettext("Our words: {count} term", "Our words: {count} terms", count)
        corner, rest = draw_back_title(view, title.format(count=count))
        button(view, "list", corner, self._offer_lists, symbol=icons.MENU)
        field, rest = rest.cut_top(theme.BUTTON_HEIGHT)
        self.keyboard.draw_field(view, field, self._prompt)
        main = self.keyboard.draw_keys(view, rest)
        label = _("Add") if self.keyboard.typed else _("Done")
        button(view, "go", main, Button.GO, label=label, look=Look.MAIN, size=23)

    def go(self, at_ms: int) -> None:
        text = self.keyboard.typed
        if not text:
            self.back(at_ms)
        elif text.casefold() in map(str.casefold, self._own_words.typed):
            self._own_words.restore(text)
            self._prompt = _("You have that one already. Another?")
        else:
            self._own_words.add(text)
            self._prompt = _("Added, and hidden. Another?")
        self.keyboard.replace("")

    def back(self, at_ms: int) -> None:
        self._screen.go_back()

    def _offer_lists(self) -> None:
        def option(name: str, label: str, note: str = "") -> Option:
            return Option(
                name, label, partial(self._screen.show, TermList(self._screen, name)), note
            )

        options = [
            option("retired", _("Show the retired terms")),
            option("typed", _("Show the terms typed here"), _("Whoever looks will know them.")),
            Option("packs", _("Our word packs"), partial(show_packs, self._screen)),
        ]
        self._screen.show(Menu(self._screen, _("Our words"), options))
