"""The gallery: past games with their results, and their drawings."""

from collections.abc import Callable
from functools import partial

from device.core import Core
from device.drawing.strokes import PAGE_SHAPE
from device.storage.archive import Entry
from ui.box.ink.picture import Picture
from ui.box.pages.page import Page
from ui.box.pages.poster import poster_of
from ui.box.pages.screen import Screen
from ui.box.screens.past_game import PastGame, PastGamePage
from ui.box.toolkit import theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import tile
from ui.box.toolkit.fonts import Align, Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import draw_title
from ui.box.widgets.pager import Pager
from ui.box.widgets.sides import colour_of_winners
from ui.text.days import day_name
from ui.text.summary import GameSummary, drawings_of, summarise
from ui.text.translation import _, ngettext


class Gallery(Screen, Page):
    can_be_interrupted = True

    def __init__(self, core: Core, open_screen: Callable[[str], None]) -> None:
        super().__init__(core, open_screen)
        self.exit()

    def base_page(self) -> Page:
        return self

    def enter(self, coming_from: str) -> None:
        self._entries = self.core.table.past_games()

    def exit(self) -> None:
        super().exit()
        self._entries = []
        self._shown: dict[Entry, PastGame] = {}
        self._pictures: list[Picture] = []
        self._pager = Pager()

    def draw(self, view: View) -> None:
        home, _corner, rest = draw_title(view, _("Gallery"))
        self.home_button(view, home)
        if not self._entries:
            words = _("Games of Imago and Imagym that you play on the box will be here.")
            view.text(rest.inset(24), words, 24, theme.MUTED, Weight.MEDIUM)
        per_page, arrows = 6 if view.is_portrait else 4, rest
        if len(self._entries) > per_page:
            arrows, rest = rest.cut_bottom(56) if view.is_portrait else rest.cut_right(64)
        entries = self._pager.draw(view, arrows, self._entries, per_page)
        self._shown = {entry: self._shown.get(entry) or self._read(entry) for entry in entries}
        self._pictures += [Picture() for _entry in entries[len(self._pictures) :]]
        for number, (game, row) in enumerate(
            zip(self._shown.values(), rest.rows(per_page), strict=False)
        ):
            tile(view, f"game-{number}", row, partial(self._open, game))
            self._draw_row(view, row.inset(8), game, self._pictures[number])

    def peek(self, at_ms: int) -> None:
        self._pager.turn()

    def back(self, at_ms: int) -> None:
        self.go_home()

    def _draw_row(self, view: View, box: Box, game: PastGame, picture: Picture) -> None:
        small, words = box.cut_left(min(box.height, 84) * PAGE_SHAPE, 14)
        revealed = game.summary.revealed
        if drawings := revealed and game.played and drawings_of(revealed[-1], game.played):
            picture.show(drawings[0].done)
            picture.place(view, small, 8, theme.PANEL)
        else:
            view.plate(small.fit(PAGE_SHAPE), theme.PAPER, 8)
            view.art(small.fit(PAGE_SHAPE).inset(6), poster_of(self.core, game.entry.kind).doodle)
        count = ngettext("{count} word", "{count} words", len(revealed)).format(count=len(revealed))
        line = ", ".join(filter(None, (game.summary.title, day_name(game.entry), count)))
        note, result = words.cut_bottom(26, 0)
        view.text(
            result,
            game.summary.result,
            24,
            colour_of_winners(game.summary.winners),
            align=Align.LEFT,
        )
        view.text(note, line, 18, theme.MUTED, Weight.MEDIUM, Align.LEFT)

    def _read(self, entry: Entry) -> PastGame:
        if played := self.core.table.revealed(entry):
            return PastGame(entry, summarise(played), played)
        title = poster_of(self.core, entry.kind).title
        return PastGame(entry, GameSummary(title, _("This game cannot be read"), [], []), None)

    def _open(self, game: PastGame) -> None:
        self.show(PastGamePage(self, game, partial(self._delete, game.entry)))

    def _delete(self, entry: Entry) -> None:
        self.core.table.delete(entry)
        self._entries.remove(entry)
        self.dismiss_all()
