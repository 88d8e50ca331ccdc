"""One game of the gallery: its drawings, and the way to delete it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from device.games.revealed import RevealedGame
from device.storage.archive import Entry
from ui.box.pages.album import Album
from ui.box.pages.menu import Caution, Option
from ui.box.pages.page import Page
from ui.box.pages.phones import PhonesPage
from ui.box.pages.screen import Screen
from ui.box.toolkit import icons, theme
from ui.box.toolkit.buttons import button
from ui.box.toolkit.view import View
from ui.box.widgets.frame import draw_back_title
from ui.text.summary import GameSummary
from ui.text.translation import _


class PastGame(NamedTuple):
    entry: Entry
    summary: GameSummary
    played: RevealedGame | None  # none if it cannot be read


class PastGamePage(Page):
    def __init__(self, screen: Screen, game: PastGame, delete: Callable[[], None]) -> None:
        self._screen = screen
        self._summary = game.summary
        self._album = game.played and Album(screen, game.summary.revealed, game.played)
        self._key = game.entry.key
        self._delete = delete

    def draw(self, view: View) -> None:
        corner, rest = draw_back_title(view, self._summary.result)
        button(view, "delete", corner, self._offer_to_delete, symbol=icons.BIN)
        if self._album:
            foot, rest = rest.cut_bottom(theme.SMALLEST_TARGET + 1, 6)
            label, share = (
                _("Take the drawings home"),
                partial(self._screen.show, PhonesPage(self._screen, self._key)),
            )
            button(
                view,
                "share",
                foot.centre(min(foot.width, 360), foot.height),
                share,
                label=label,
                symbol=icons.PHONE,
                size=19,
            )
            self._album.draw(view, rest)

    def peek(self, at_ms: int) -> None:
        if self._album:
            self._album.pager.turn()

    def back(self, at_ms: int) -> None:
        self._screen.dismiss()

    def _offer_to_delete(self) -> None:
        options = [
            Option("keep", _("Keep it"), lambda: None),
            Option("delete", _("Delete it for good"), self._delete, _("Its drawings go with it.")),
        ]
        self._screen.show(Caution(self._screen, _("Delete this game?"), options))
