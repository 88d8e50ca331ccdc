"""Typing one guess, beside the drawing."""

from collections.abc import Callable
from functools import partial

from device.drawing.strokes import PAGE_SHAPE
from device.pieces.board import Side
from device.words.areas import Language
from device.words.packs import LONGEST_WORD, BoardWord
from device.words.spelling import fold
from drivers.values import Button
from ui.box.screens.imagym.close_up import CloseUp
from ui.box.screens.imagym.drawing_cards import DrawingCards
from ui.box.screens.imagym.page import ImagymPage, ImagymScreen
from ui.box.screens.imagym.search import Search
from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import Look, button
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.keyboard import Keyboard
from ui.text.imagym.wording import entry
from ui.text.translation import _

ROW = theme.SMALLEST_TARGET + 1
SUGGESTIONS = 4


def _write_it_in(language: Language, word: str = "") -> str:
    prompts = {"en": _("Now write it in English"), "fr": _("Now write it in French")}
    if word:
        prompts = {"en": _("In English, write: {word}"), "fr": _("In French, write: {word}")}
    return prompts[language].format(word=word)


class GuessEntry(ImagymPage):
    is_private = True
    keyboard: Keyboard

    def __init__(
        self, screen: ImagymScreen, drawer: Side, text: str, keep: Callable[[str, bool], None]
    ) -> None:
        """`keep` takes the text, and whether it is only a draft."""
        super().__init__(screen)
        setup = self.game.setup
        self._drawer = drawer
        self._keep = keep
        self.keyboard = Keyboard(text, LONGEST_WORD, on_change=lambda typed: keep(typed, True))
        self._drawings = DrawingCards(self.host)
        self._age = setup.entrant(drawer).age
        self._words = self.host.lexicon.possible(
            setup.board_language, self._age, self.game.board.owners()
        )
        self._found: BoardWord | None = None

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
        prompts = {"en": _("What is it, in English?"), "fr": _("What is it, in French?")}
        language = self.game.setup.answer_language
        prompt = _write_it_in(language) if self._found else prompts[language]
        self.keyboard.draw_field(view, field, prompt)
        self._draw_hints(view, hints)
        main = self.keyboard.draw_keys(view, keys)
        label = _("Next") if self.keyboard.typed or self._found else _("No idea")
        button(view, "go", main, Button.GO, label=label, look=Look.MAIN, size=23)

    def go_on(self) -> None:
        self.screen.dismiss()
        untranslated = self._found.spelt(self.game.setup.board_language) if self._found else ""
        self._keep(self.keyboard.typed or untranslated, False)

    def _draw_hints(self, view: View, box: Box) -> None:
        setup, language = self.game.setup, self.game.setup.board_language
        if setup.crosses_languages:
            self._draw_translation(view, box)
            return
        words = self.host.lexicon.suggest(self.keyboard.typed, self._words, language)
        if not words:
            hint = (
                _("That cannot be their word")
                if self.keyboard.typed[2:]
                else _("Type two letters, and tap your word")
            )
            view.text(box, hint, 18, theme.MUTED, Weight.MEDIUM)
        cells = box.columns(SUGGESTIONS - view.is_portrait, 4)
        if len(words) > len(cells):
            more, box = box.cut_right(ROW, 4)
            button(view, "more", more, partial(self._search, self.keyboard.typed), label="…")
            cells = box.columns(len(cells), 4)
        for number, (word, cell) in enumerate(zip(words, cells, strict=False)):
            take = partial(self._take, word)
            button(
                view,
                f"suggestion-{number}",
                cell,
                take,
                label=word.spelt(language),
                look=Look.CHOSEN,
                size=19,
            )

    def _draw_translation(self, view: View, box: Box) -> None:
        setup, typed = self.game.setup, fold(self.keyboard.typed)
        is_an_answer = typed in self.host.lexicon.by_spelling[setup.answer_language]
        untranslated = None if is_an_answer else self._words.get(typed)
        if word := untranslated or self._found:
            written, translated = entry(word, setup)
            words = f"{written} = {translated}" if translated else written
            if untranslated:
                words = _write_it_in(setup.answer_language, translated)
            view.text(box, words, 22, theme.AMBER)

    def _enlarge(self) -> None:
        self.screen.show(CloseUp(self.screen, self._drawer))

    def _search(self, typed: str = "") -> None:
        self.screen.show(Search(self.screen, [self._age], self._take, typed))

    def _take(self, word: BoardWord) -> None:
        """Across languages it only stays in view, since writing the answer is the lesson."""
        self._found = word
        if not self.game.setup.crosses_languages:
            self.keyboard.replace(word.spelt(self.game.setup.board_language))
