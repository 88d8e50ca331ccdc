"""After a game: the evening's drawings, and the way to another game."""

from typing import Any

from ui.box.pages.album import Album
from ui.box.pages.game_screen import GameScreen
from ui.box.pages.page import Page
from ui.box.toolkit.view import View
from ui.box.widgets.frame import Choice, draw_foot
from ui.box.widgets.sides import colour_of_winners
from ui.text.summary import summarise
from ui.text.translation import _


class Ending(Page):
    def __init__(self, screen: GameScreen[Any]) -> None:
        self._screen = screen
        played = screen.lobby.revealed()
        self._summary = summarise(played)
        self._album = Album(screen, self._summary.revealed, played)

    def draw(self, view: View) -> None:
        rest = self._screen.draw_title(
            view, self._summary.result, colour_of_winners(self._summary.winners)
        )
        others = [Choice("set-up", _("Change the set-up"), self._screen.begin_setup)]
        self._album.draw(view, draw_foot(view, rest, _("Same again"), others))

    def go(self, at_ms: int) -> None:
        if not self.has_just_come(at_ms):
            self._screen.lobby.start_again()

    def peek(self, at_ms: int) -> None:
        self._album.pager.turn()

    def back(self, at_ms: int) -> None:
        self._screen.go_home()
