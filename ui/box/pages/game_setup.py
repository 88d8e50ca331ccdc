"""What the set-up of any game does. Every choice has a default, so GO alone starts a game."""

from typing import Generic

from ui.box.pages.game_screen import GameScreen, Lobby
from ui.box.pages.menu import Menu, Option
from ui.box.pages.page import Page
from ui.box.pages.phones import phones_label
from ui.box.toolkit.box import Box
from ui.box.toolkit.view import View
from ui.box.widgets.frame import Choice, draw_foot
from ui.text.translation import _


class GameSetup(Page, Generic[Lobby]):
    def __init__(self, screen: GameScreen[Lobby]) -> None:
        self.screen = screen
        self.lobby = screen.lobby

    def draw_foot(self, view: View, box: Box) -> Box:
        others = [Choice("rules", _("How to play"), self.screen.show_rules)]
        others.append(
            Choice("phones", phones_label(self.screen.core.phones), self.screen.show_phones)
        )
        if self.lobby.key:
            label = _("Back to the game") if self.lobby.is_under_way else _("The last game")
            others.append(Choice("resume", label, self.screen.end_setup))
        return draw_foot(view, box, _("Start"), others)

    def go(self, at_ms: int) -> None:
        if not self.lobby.has_game_to_lose:
            self.start()
            return
        options = [
            Option("resume", _("Back to that game"), self.screen.end_setup),
            Option("anew", _("Give it up, and start a new one"), self.start),
        ]
        self.screen.show(Menu(self.screen, _("A game is still under way"), options))

    def back(self, at_ms: int) -> None:
        if self.lobby.has_game_to_lose:
            self.screen.end_setup()
        else:
            self.screen.go_home()

    def start(self) -> None:
        self.lobby.start()
