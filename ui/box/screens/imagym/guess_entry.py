"""Typing one guess, beside the drawing."""

from collections.abc import Callable
from functools import partial

from device.drawing.strokes import PAGE_SHAPE
from device.games.imagym import intents
from device.pieces.board import Side
from device.words.packs import LONGEST_WORD, BoardWord
from drivers.values import Button
from ui.box.screens.imagym.close_up import CloseUp
from ui.box.screens.imagym.drawing_cards import DrawingCards
from ui.box.screens.imagym.page import ImagymScreen, SidePage
from ui.box.screens.imagym.search import Errand, Search
from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import Look, button
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.keyboard import Keyboard
from ui.text.imagym.guess_help import GuessHelper, Help
from ui.text.translation import _

ROW = theme.SMALLEST_TARGET + 1
SUGGESTIONS = 4


class GuessEntry(SidePage):
    keyboard: Keyboard

    def __init__(
        self, screen: ImagymScreen, side: Side, drawer: Side, then: Callable[[], None]
    ) -> None:
        """`then` is called once the guess has been handed in."""
        super().__init__(screen, side)
        guessed = self.game.round.hand(drawer)
        self._drawer, self._drawing, self._then = drawer, guessed.drawing, then
        self.keyboard = Keyboard(guessed.guesses.get(side, ""), LONGEST_WORD, on_change=self._keep)
        self._drawings = DrawingCards(self.seat)
        self._helper = GuessHelper(self.seat, drawer)
        self._found: BoardWord | None = None

    def lasts(self, *, has_step_changed: bool) -> bool:
        is_open = self.seat.allows(intents.Guess(self._drawing, ""))
        return is_open and super().lasts(has_step_changed=has_step_changed)

    def draw(self, view: View) -> None:
        if view.is_portrait:
            top, keys = view.area.cut_top(176 + 2 * (ROW + 4), 6)
            top, rows = top.cut_top(176, 4)
            picture, tools = top.cut_left(176 * PAGE_SHAPE)
            field, hints = rows.rows(2, 4)
            search, back = tools.centre(tools.width, 136).rows(2)
        else:
            top, keys = view.area.cut_top(3 * ROW + 8, 6)
            picture, rows = top.cut_left(top.height * PAGE_SHAPE)
            tools, field, hints = rows.rows(3, 4)
            back, search = tools.cut_right(0.44 * tools.width)
        view.target("picture", picture, self._enlarge)
        self._drawings.draw_alone(view, picture, self._drawer)
        button(
            view,
            "search",
            search,
            self._search,
            label=_("Search the board"),
            symbol=icons.LENS,
            size=19,
        )
        button(view, "back", back, Button.BACK, label=_("All drawings"), size=19)
        offered = self._helper.help(self.keyboard.typed, self._found)
        self.keyboard.draw_field(view, field, offered.prompt)
        self._draw_hints(view, hints, offered)
        main = self.keyboard.draw_keys(view, keys)
        button(view, "go", main, Button.GO, label=offered.main, look=Look.MAIN, size=23)

    def go_on(self) -> None:
        self.screen.dismiss()
        text = self._helper.final_guess(self.keyboard.typed, self._found)
        self.send(intents.Guess(self._drawing, text))
        self._then()

    def _draw_hints(self, view: View, box: Box, offered: Help) -> None:
        suggestions, crosses = offered.suggestions, self.game.setup.crosses_languages
        if not suggestions and crosses:
            view.text(box, offered.note, 22, theme.AMBER)
        elif not suggestions:
            view.text(box, offered.note, 18, theme.MUTED, Weight.MEDIUM)
        count = SUGGESTIONS - view.is_portrait
        if crosses:  # their labels are longer
            count = min(len(suggestions), 2) or 1
        elif len(suggestions) > count:
            more, box = box.cut_right(ROW, 4)
            button(view, "more", more, partial(self._search, self.keyboard.typed), label="…")
        for number, (each, cell) in enumerate(
            zip(suggestions, box.columns(count, 4), strict=False)
        ):
            name, take = f"suggestion-{number}", partial(self._take, each.word, each.text)
            button(view, name, cell, take, label=each.label, look=Look.CHOSEN, size=19)

    def _keep(self, typed: str) -> None:
        if not typed:  # rubbing it all out is starting afresh
            self._found = None
        self.send(intents.Guess(self._drawing, typed, is_draft=True))

    def _enlarge(self) -> None:
        self.screen.show(CloseUp(self.screen, self.seat, self._drawer))

    def _search(self, typed: str = "") -> None:
        errand = Errand(self, self._drawer, self._take_found)
        self.screen.show(Search(self.screen, [self._helper.age], errand, typed))

    def _take_found(self, word: BoardWord) -> None:
        self._take(word, self._helper.text_for(word))

    def _take(self, word: BoardWord, text: str | None) -> None:
        if text is not None:
            self.keyboard.replace(text)
        self._found = word
