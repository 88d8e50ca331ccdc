"""After a game: the evening's drawings, and the way to another game."""

from collections.abc import Callable, Sequence

from ui.pages.album import Album, Exhibit
from ui.pages.page import Page
from ui.parts.frame import Choice, draw_foot
from ui.screens.game import GameScreen
from ui.toolkit.view import View
from ui.translation import _


class Ending(Page):
    def __init__(
        self,
        screen: GameScreen,
        title: Callable[[], tuple[str, str]],
        exhibits: Sequence[Exhibit],
        play_again: Callable[[], None],
    ) -> None:
        """`title` gives the words and their colour."""
        self._screen = screen
        self._title = title
        self._album = Album(screen, exhibits)
        self._play_again = play_again

    def draw(self, view: View) -> None:
        rest = self._screen.draw_title(view, *self._title())
        others = [Choice("set-up", _("Change the set-up"), self._screen.begin_setup)]
        self._album.draw(view, draw_foot(view, rest, _("Same again"), others))

    def go(self, at_ms: int) -> None:
        if not self.has_just_come(at_ms):
            self._play_again()

    def peek(self, at_ms: int) -> None:
        self._album.pager.turn()

    def back(self, at_ms: int) -> None:
        self._screen.go_home()
