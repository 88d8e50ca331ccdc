"""The terms that were typed on the box, or those that were retired."""

from functools import partial

from ui.box.pages.page import Page
from ui.box.pages.screen import Screen
from ui.box.toolkit import theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import button
from ui.box.toolkit.fonts import Align, Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import draw_back_title
from ui.box.widgets.pager import Pager
from ui.text.translation import _


class TermList(Page):
    """A list of terms.

    A row stays until the page is left, so whatever is done to it can be undone.
    """

    def __init__(self, screen: Screen, shown: str) -> None:
        self._screen = screen
        self._own_words = screen.core.own_words
        self._shown = shown
        self._terms = (self._own_words.typed if shown == "typed" else self._own_words.retired)[::-1]
        self._pager = Pager()

    def draw(self, view: View) -> None:
        title, nothing = _("Terms typed here"), _("None yet.")
        if self._shown == "retired":
            title = _("Retired terms")
            nothing = _("None. To retire a term, open the menu once it is revealed.")
        corner, rest = draw_back_title(view, title)
        self._screen.home_button(view, corner)
        arrows, rest = rest.cut_bottom(theme.BUTTON_HEIGHT)
        rows = rest.rows(9 if view.is_portrait else 5)
        terms = self._pager.draw(view, arrows, self._terms, len(rows))
        for number, (text, row) in enumerate(zip(terms, rows, strict=False)):
            self._draw_row(view, row, f"term-{number}", text)
        if not terms:
            view.text(rest.inset(20), nothing, 21, theme.MUTED, Weight.MEDIUM)

    def peek(self, at_ms: int) -> None:
        self._pager.turn()

    def back(self, at_ms: int) -> None:
        self._screen.dismiss()

    go = back

    def _draw_row(self, view: View, box: Box, name: str, text: str) -> None:
        own_words = self._own_words
        if self._shown == "typed":
            is_in_play = text in own_words.typed
            label, act = (
                (_("Delete"), own_words.remove) if is_in_play else (_("Put back"), own_words.add)
            )
        else:
            is_in_play = not own_words.is_retired(text)
            label, act = (
                (_("Retire"), own_words.retire)
                if is_in_play
                else (_("Put back"), own_words.restore)
            )
        action, words = box.cut_right(130)
        colour = theme.WHITE if is_in_play == (self._shown == "typed") else theme.DISABLED
        view.text(words.inset(8, 0), text, 21, colour, Weight.MEDIUM, Align.LEFT)
        button(view, name, action, partial(act, text), label=label, size=19)
