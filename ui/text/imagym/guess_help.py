"""The help that a side gets while it types one guess."""

from typing import NamedTuple

from device.games.imagym.rules.setup import Glossary
from device.games.imagym.seat import ImagymSeat
from device.pieces.board import Side
from device.words.areas import Language
from device.words.packs import BoardWord
from device.words.spelling import fold
from ui.text.imagym.search import BoardSearch
from ui.text.imagym.wording import entry
from ui.text.translation import _


class Suggestion(NamedTuple):
    word: BoardWord
    label: str
    text: str  # what taking it leaves in the field


class Help(NamedTuple):
    prompt: str  # for the empty field
    suggestions: list[Suggestion]
    note: str  # for when there are none
    main: str


class GuessHelper:
    def __init__(self, seat: ImagymSeat, drawer: Side) -> None:
        self._setup, self._lexicon = seat.game.setup, seat.lexicon
        self.age = self._setup.entrant(drawer).age
        self._search = BoardSearch(seat, self.age)

    def help(self, typed: str, found: BoardWord | None) -> Help:
        """Return the help for that text. `found` is the word that the side has settled on."""
        language = self._setup.answer_language
        prompt = {"en": _("What is it, in English?"), "fr": _("What is it, in French?")}[language]
        main = _("Next") if typed or found else _("No idea")
        if self._setup.crosses_languages:
            suggestions, note = self._across_languages(typed, found)
            return Help(_write_it_in(language) if found else prompt, suggestions, note, main)
        spellings = {each.word: each.word.spelt(language) for each in self._search.matching(typed)}
        suggestions = [Suggestion(word, text, text) for word, text in spellings.items()]
        note = _("Type two letters, and tap your word")
        return Help(
            prompt, suggestions, _("That cannot be their word") if typed[2:] else note, main
        )

    def text_for(self, found: BoardWord) -> str | None:
        """Return what a search puts in the field. Across languages, writing it is the lesson."""
        return None if self._setup.crosses_languages else found.spelt(self._setup.board_language)

    def final_guess(self, typed: str, found: BoardWord | None) -> str:
        """Return what is handed in. A word that was found and never translated goes as it is."""
        return typed or (found.spelt(self._setup.board_language) if found else "")

    def _across_languages(
        self, typed: str, found: BoardWord | None
    ) -> tuple[list[Suggestion], str]:
        """With the glossary closed, nothing here may show how a word is written in the answer."""
        setup, words = self._setup, self._search.words
        is_open = setup.glossary is Glossary.WHOLE_BOARD
        is_an_answer = self._lexicon.knows(typed, setup.answer_language)
        if not is_an_answer and (word := words.get(fold(typed))):
            order = _write_it_in(setup.answer_language, entry(word, setup)[1])
            return [self._suggestion(word)._replace(label=order)] if is_open else [], order
        meant = [found] if found else []
        if not is_an_answer:
            for language in (setup.board_language, *[setup.answer_language] * is_open):
                meant += self._lexicon.meant_by(typed, words.values(), language)
        if found and not is_open:
            return [], entry(found, setup)[0]
        return list(map(self._suggestion, dict.fromkeys(meant))), ""

    def _suggestion(self, word: BoardWord) -> Suggestion:
        written, translated = entry(word, self._setup)
        if translated:
            answer = word.spelt(self._setup.answer_language)
            return Suggestion(word, f"{written} = {translated}", answer)
        return Suggestion(word, written, "")


def _write_it_in(language: Language, word: str = "") -> str:
    prompts = {"en": _("Now write it in English"), "fr": _("Now write it in French")}
    if word:
        prompts = {"en": _("In English, write: {word}"), "fr": _("In French, write: {word}")}
    return prompts[language].format(word=word)
