"""Imagym's set-up."""

from functools import partial

from msgspec.structs import replace

from device.games.imagym.host import Host
from device.games.imagym.rules.setup import SIDE_COUNTS, TIME_LIMITS_S, Entrant, Glossary
from device.pieces.board import Side
from device.words.areas import LANGUAGES
from device.words.packs import Age
from ui.box.pages.game_setup import GameSetup
from ui.box.screens.imagym.names import offer_names
from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import button, chip, icon, tile
from ui.box.toolkit.fonts import Align, Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import CORNER_WIDTH
from ui.box.widgets.setting import draw_setting, following
from ui.box.widgets.sides import token_art
from ui.text.imagym.wording import age_name, entrant_name
from ui.text.languages import language_name
from ui.text.shortening import shortened
from ui.text.translation import _, ngettext


class SetUp(GameSetup[Host]):
    def draw(self, view: View) -> None:
        setup = self.host.setup
        header, rest = view.area.cut_top(theme.BUTTON_HEIGHT)
        home, header = header.cut_left(CORNER_WIDTH, 14)
        counts, title = header.cut_right(216 if view.is_portrait else 280)
        self.screen.home_button(view, home)
        view.text(title, _("Imagym"), 29, weight=Weight.BLACK, align=Align.LEFT)
        for count, cell in zip(SIDE_COUNTS, counts.columns(len(SIDE_COUNTS)), strict=True):
            label = ngettext("{count} side", "{count} sides", count).format(count=count)
            choose = partial(self.host.change_setup, side_count=count)
            chip(view, f"sides-{count}", cell, choose, label, is_chosen=count == setup.side_count)

        rest = self.draw_foot(view, rest)
        note, rest = rest.cut_bottom(84 if view.is_portrait else 44, 4)
        view.text(note, self._note(), 17, theme.MUTED, Weight.MEDIUM)
        sides, options = rest.cut_top(0.54 * rest.height, 12)
        cells = sides.grid(2, 2) if view.is_portrait else sides.columns(setup.side_count)
        for side, cell in zip(setup.sides, cells, strict=False):
            self._draw_side(view, cell, setup.entrant(side))
        self._draw_options(view, options)

    def start(self) -> None:
        self.host.forget_seats()  # this table may sit otherwise
        super().start()

    def _note(self) -> str:
        if self.host.setup.on_paper:
            return _(
                "Each side needs paper and a pencil. Guessers can borrow the box to search the "
                "board, or read one that you print, as the manual explains."
            )
        first = _("The box goes round. Tap a side to name it, or to play as a pair.")
        if self.host.setup.crosses_languages:
            first = {
                Glossary.WHOLE_BOARD: _("Guessers can look up any word, with its translation."),
                Glossary.OWN_WORD: _("Only the word that you draw is translated."),
                Glossary.OFF: _("Nothing is translated until the reveal."),
            }[self.host.setup.glossary]
        return first + "\n" + _("Your age sets how hard the words that you draw are.")

    def _draw_side(self, view: View, box: Box, entrant: Entrant) -> None:
        side: Side = entrant.side
        age, names = box.cut_bottom(theme.SMALLEST_TARGET + 1, 3)
        tile(view, side.value, names, partial(offer_names, self.screen, side))
        token, words = names.inset(10, 2).cut_left(28, 8)
        pencil, words = words.cut_right(18, 2)
        view.art(token, token_art(side))
        icon(view, pencil, icons.PENCIL, theme.MUTED, 18)
        name = entrant_name(self.host.setup, side)
        if entrant.names[1:] and not all(entrant.names):
            name = f"{name} ×2"
        view.text(words, shortened(name, 22), 21, align=Align.LEFT)
        older = replace(entrant, age=following(entrant.age, list(Age)))

        def change_age() -> None:
            self.host.change_setup(entrants=self.host.setup.entrants_with(older))

        button(view, f"age-{side.value}", age, change_age, label=age_name(entrant.age), size=19)

    def _draw_options(self, view: View, box: Box) -> None:
        setup = self.host.setup
        limit = _("{seconds} s").format(seconds=setup.limit_s) if setup.limit_s else _("None")
        glossaries = {
            Glossary.OWN_WORD: _("My word"),
            Glossary.WHOLE_BOARD: _("All words"),
            Glossary.OFF: _("Nothing"),
        }
        options = [
            ("board_language", LANGUAGES, _("Words in"), language_name(setup.board_language)),
            ("answer_language", LANGUAGES, _("Answers in"), language_name(setup.answer_language)),
            ("glossary", list(Glossary), _("Translate"), glossaries[setup.glossary]),
            ("limit_s", TIME_LIMITS_S, _("Time limit"), limit),
            (
                "on_paper",
                (False, True),
                _("Draw on"),
                _("Paper") if setup.on_paper else _("The box"),
            ),
        ]
        cells = box.grid(3, 2) if view.is_portrait else box.columns(len(options))
        for (field, values, title, shown), cell in zip(options, cells, strict=False):
            change = partial(
                self.host.change_setup, **{field: following(getattr(setup, field), values)}
            )
            is_idle = field == "glossary" and not setup.crosses_languages
            draw_setting(
                view, field, cell, None if is_idle else change, title, "–" if is_idle else shown
            )
