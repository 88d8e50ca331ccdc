"""The choices of Imagym's set-up, for a new game or for the next round."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from device.games.imagym.round_length import expected_minutes
from device.games.imagym.rules.setup import SIDE_COUNTS, TIME_LIMITS_S, Entrant, Glossary, Way
from device.pieces.board import Side
from device.words.areas import LANGUAGES
from device.words.packs import Age
from ui.box.screens.imagym.names import Editor, offer_names
from ui.box.screens.imagym.page import ImagymScreen
from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import Look, button, chip, icon, tile
from ui.box.toolkit.fonts import Align, Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import CORNER_WIDTH
from ui.box.widgets.setting import draw_setting, following
from ui.box.widgets.sides import token_art
from ui.text.imagym.wording import age_name, entrant_name, way_name
from ui.text.languages import language_name
from ui.text.shortening import shortened
from ui.text.translation import _, ngettext

ROW = theme.SMALLEST_TARGET + 1


class Choices:
    def __init__(self, screen: ImagymScreen, editor: Editor) -> None:
        self._screen, self._editor = screen, editor

    def draw_header(
        self, view: View, title: str, choose_count: Callable[[int], None]
    ) -> tuple[Box, Box]:
        """Draw the title and the number of sides. Return the left corner, and all below."""
        header, rest = view.area.cut_top(theme.BUTTON_HEIGHT)
        corner, header = header.cut_left(CORNER_WIDTH, 14)
        counts, words = header.cut_right(216 if view.is_portrait else 280)
        view.text(words, title, 29, weight=Weight.BLACK, align=Align.LEFT)
        for count, cell in zip(SIDE_COUNTS, counts.columns(len(SIDE_COUNTS)), strict=True):
            label = ngettext("{count} side", "{count} sides", count).format(count=count)
            is_chosen = count == self._editor.setup.side_count
            chip(
                view,
                f"sides-{count}",
                cell,
                partial(choose_count, count),
                label,
                is_chosen=is_chosen,
            )
        return corner, rest

    def draw(self, view: View, box: Box, note: str) -> None:
        setup = self._editor.setup
        line, rest = box.cut_bottom(66 if view.is_portrait else 44, 4)
        view.text(line, note, 17, theme.MUTED, Weight.MEDIUM)
        ways, rest = rest.cut_bottom(86 if view.is_portrait else 62)
        options, sides = rest.cut_bottom(rest.height - (2 * ROW + 12) * (1 + view.is_portrait))
        cells = sides.grid(2, 2) if view.is_portrait else sides.columns(setup.side_count)
        for side, cell in zip(setup.sides, cells, strict=False):
            self._draw_side(view, cell, setup.entrant(side))
        self._draw_options(view, options)
        for way, cell in zip(Way, ways.columns(len(Way)), strict=True):
            self._draw_way(view, cell, way)

    def _draw_side(self, view: View, box: Box, entrant: Entrant) -> None:
        side: Side = entrant.side
        age, names = box.cut_bottom(theme.SMALLEST_TARGET + 1, 3)
        tile(view, side.value, names, partial(offer_names, self._screen, self._editor, side))
        token, words = names.inset(10, 2).cut_left(28, 8)
        pencil, words = words.cut_right(18, 2)
        view.art(token, token_art(side))
        icon(view, pencil, icons.PENCIL, theme.MUTED, 18)
        name = entrant_name(self._editor.setup, side)
        if entrant.names[1:] and not all(entrant.names):
            name = f"{name} ×2"
        view.text(words, shortened(name, 22), 21, align=Align.LEFT)
        older = replace(entrant, age=following(entrant.age, list(Age)))

        def change_age() -> None:
            self._editor.take(self._editor.setup.with_entrant(older))

        button(view, f"age-{side.value}", age, change_age, label=age_name(entrant.age), size=19)

    def _draw_way(self, view: View, box: Box, way: Way) -> None:
        chosen = self._editor.setup.with_way(way)
        look, ring = (
            (Look.CHOSEN, theme.WHITE) if way is self._editor.setup.way else (Look.PLAIN, None)
        )
        colour = tile(view, way.value, box, partial(self._editor.take, chosen), look, ring=ring)
        length, name = box.inset(6, 5).cut_bottom(22, 0)
        view.text(name, way_name(way), 19 if view.is_portrait else 22, colour)
        minutes = _("about {minutes} min a round").format(minutes=expected_minutes(chosen))
        view.text(length, minutes, 17, theme.AMBER, Weight.MEDIUM)

    def _draw_options(self, view: View, box: Box) -> None:
        setup = self._editor.setup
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
        ]
        cells = box.grid(2, 2) if view.is_portrait else box.columns(len(options))
        for (field, values, title, shown), cell in zip(options, cells, strict=True):
            changed = replace(setup, **{field: following(getattr(setup, field), values)})
            is_idle = field == "glossary" and not setup.crosses_languages
            change = None if is_idle else partial(self._editor.take, changed)
            draw_setting(view, field, cell, change, title, "–" if is_idle else shown)
