"""Our words: where a family types its own Imago terms."""

from ui.box.pages.own_terms import TypeTerms
from ui.box.pages.page import Page
from ui.box.pages.screen import Screen


class OurWords(Screen):
    can_be_interrupted = True

    def enter(self, coming_from: str) -> None:
        self.core.own_words.refresh()
        self._typing = TypeTerms(self)

    def base_page(self) -> Page:
        return self._typing
