"""One drawing at a time, drawing itself again."""

from collections.abc import Sequence

from device.drawing.strokes import PAGE_SHAPE
from device.games.revealed import RevealedGame
from drivers.values import Button
from ui.box.ink.replay import Replay
from ui.box.pages.menu import Caution, Option
from ui.box.pages.page import Page
from ui.box.pages.screen import Screen
from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import Look, button
from ui.box.toolkit.fonts import Align, Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import CORNER_WIDTH, draw_back_title
from ui.box.widgets.sides import token_art
from ui.text.summary import RevealedWord, drawings_of
from ui.text.translation import _


class Slides(Page):
    def __init__(
        self,
        screen: Screen,
        revealed: Sequence[RevealedWord],
        played: RevealedGame,
        first: int,
    ) -> None:
        self._screen = screen
        self._revealed = revealed
        self._played = played
        self._show(first, 0)

    def draw(self, view: View) -> None:
        title = f"{self._number + 1} / {len(self._revealed)}"
        if self._drawings[1:]:
            title = _("{word}, picture {number}").format(word=title, number=self._drawing + 1)
        corner, rest = draw_back_title(view, title)
        self._screen.home_button(view, corner)
        if view.is_portrait:
            page, rest = rest.cut_top(rest.width / PAGE_SHAPE)
        else:
            page, rest = rest.cut_left(min(rest.height * PAGE_SHAPE, 0.64 * rest.width), 16)
        if self._replay:
            view.target("replay", page, lambda: self._show(self._number, self._drawing))
            self._replay.place(view, page)
        else:
            view.plate(page, theme.PANEL)
            view.text(page, _("No drawing on the box"), 21, theme.MUTED, Weight.MEDIUM)
        following, rest = rest.cut_bottom(theme.MAIN_BUTTON_HEIGHT)
        row, rest = rest.cut_bottom(theme.BUTTON_HEIGHT)
        delete, earlier = row.cut_right(CORNER_WIDTH)
        button(view, "go", following, Button.GO, label=_("Next"), look=Look.MAIN, size=23)
        button(view, "earlier", earlier, self._earlier, label=_("Previous"))
        button(
            view,
            "delete",
            delete,
            self._offer_to_delete if self._replay else None,
            symbol=icons.BIN,
        )
        self._draw_words(view, rest, self._revealed[self._number])

    def go(self, at_ms: int) -> None:
        if self._drawing + 1 < len(self._drawings):
            self._show(self._number, self._drawing + 1)
        else:
            self._show(self._number + 1, 0)

    def back(self, at_ms: int) -> None:
        self._screen.dismiss()

    def _draw_words(self, view: View, box: Box, word: RevealedWord) -> None:
        outcome, rest = box.cut_bottom(26, 0)
        drawer, words = rest.cut_bottom(52, 0)
        token, name = drawer.cut_left(26)
        view.text(words, word.words, 30, weight=Weight.BLACK, align=Align.LEFT)
        view.art(token, token_art(word.side))
        view.text(name, word.drawer, 20, theme.WHITE, Weight.MEDIUM, Align.LEFT)
        view.text(outcome, word.outcome, 18, theme.MUTED, Weight.MEDIUM, Align.LEFT)

    def _earlier(self) -> None:
        self._show(self._number - (not self._drawing), 0)

    def _show(self, number: int, drawing: int) -> None:
        self._number, self._drawing = number % len(self._revealed), drawing
        self._drawings = drawings_of(self._revealed[self._number], self._played)
        self._replay = None
        if self._drawings:
            self._replay = Replay(self._drawings[drawing].since_clear(), self._screen.core.now_ms)

    def _offer_to_delete(self) -> None:
        def delete() -> None:
            self._drawings[self._drawing].erase()
            self._show(self._number, 0)

        options = [
            Option("keep", _("Keep it"), lambda: None),
            Option("delete", _("Delete it for good"), delete),
        ]
        self._screen.show(Caution(self._screen, _("Delete this drawing?"), options))
