"""Which words a game of Imago is dealt from."""

from functools import partial

from device.games.imago.rules.game import CARD_SIZE
from device.words.areas import LANGUAGES
from device.words.packs import Deck
from ui.box.pages.own_terms import TypeTerms
from ui.box.screens.imago.page import ImagoPage, ImagoScreen
from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import Look, button, chip, icon, tile
from ui.box.toolkit.fonts import Align, Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import Choice, draw_back_title, draw_foot
from ui.box.widgets.pager import Pager
from ui.text.imago.wording import area_name
from ui.text.languages import language_name
from ui.text.translation import _, ngettext


class WordChoice(ImagoPage):
    def __init__(self, screen: ImagoScreen) -> None:
        super().__init__(screen)
        self._pager = Pager()

    def draw(self, view: View) -> None:
        corner, rest = draw_back_title(view, _("Which words?"))
        self.screen.home_button(view, corner)
        typing = Choice("type", _("Type our own words"), self._type_terms)
        rest = draw_foot(view, rest, _("Done"), [typing])
        decks, rest = rest.cut_top(theme.MAIN_BUTTON_HEIGHT)
        self._draw_decks(view, decks)
        head, rest = rest.cut_top(112 if view.is_portrait else theme.SMALLEST_TARGET)
        arrows, hint = head.rows(2)[::-1] if view.is_portrait else head.cut_right(200)
        words = _(
            "Our own packs fill a third of each card. With {count} terms they can play alone."
        )
        view.text(hint, words.format(count=CARD_SIZE), 17, theme.MUTED, Weight.MEDIUM, Align.LEFT)
        rows = rest.rows(5 if view.is_portrait else 3)
        packs = self._pager.draw(
            view, arrows, list(self.screen.core.own_words.packs.items()), len(rows)
        )
        for (name, pack), row in zip(packs, rows, strict=False):
            self._draw_pack(view, row, name, pack)

    def go(self, at_ms: int) -> None:
        self.screen.dismiss()

    def _draw_decks(self, view: View, box: Box) -> None:
        setup = self.screen.lobby.setup
        can_play_alone = self.screen.lobby.can_play_packs_alone
        is_alone = setup.packs_alone and can_play_alone
        *cells, alone = box.columns(len(LANGUAGES) + 1)
        for language, cell in zip(LANGUAGES, cells, strict=True):
            choose = partial(self.screen.lobby.change_setup, language=language, packs_alone=False)
            is_chosen = language == setup.language and not is_alone
            chip(view, language, cell, choose, language_name(language), is_chosen=is_chosen)
        choose_alone = (
            partial(self.screen.lobby.change_setup, packs_alone=True) if can_play_alone else None
        )
        chip(view, "alone", alone, choose_alone, _("Only ours"), is_chosen=is_alone)

    def _draw_pack(self, view: View, box: Box, name: str, pack: Deck) -> None:
        chosen, lobby = self.screen.lobby.setup.packs, self.screen.lobby
        if lobby.can_renew(pack):
            again, box = box.cut_right(0.36 * box.width)
            label = _("All played. Deal again")
            button(view, f"again-{name}", again, partial(lobby.renew, pack), label=label, size=17)
        toggled = tuple(n for n in chosen if n != name) if name in chosen else (*chosen, name)
        look = Look.CHOSEN if name in chosen else Look.PLAIN
        colour = tile(
            view, f"pack-{name}", box, partial(self.screen.lobby.change_setup, packs=toggled), look
        )
        mark, words = box.inset(14, 2).cut_left(28, 12)
        view.plate(mark.fit(), theme.BACKGROUND, 6)
        if name in chosen:
            icon(view, mark, icons.TICK, theme.AMBER, 24)
        count, title = words.cut_right(0.28 * words.width)
        view.text(title, area_name(name), 21, colour, align=Align.LEFT)
        size = ngettext("{count} term", "{count} terms", len(pack.terms))
        view.text(count, size.format(count=len(pack.terms)), 17, theme.MUTED, align=Align.RIGHT)

    def _type_terms(self) -> None:
        self.screen.show(TypeTerms(self.screen))
