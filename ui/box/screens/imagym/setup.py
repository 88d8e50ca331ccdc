"""Imagym's set-up."""

from msgspec.structs import asdict

from device.games.imagym.lobby import ImagymLobby
from device.games.imagym.rules.setup import Setup
from ui.box.pages.game_setup import GameSetup
from ui.box.screens.imagym.choices import Choices
from ui.box.screens.imagym.page import ImagymScreen
from ui.box.toolkit.view import View
from ui.text.imagym.wording import setup_note
from ui.text.translation import _


class SetUp(GameSetup[ImagymLobby]):
    screen: ImagymScreen

    @property
    def setup(self) -> Setup:
        return self.lobby.setup

    def take(self, setup: Setup) -> None:
        self.lobby.change_setup(**asdict(setup))

    def draw(self, view: View) -> None:
        choices = Choices(self.screen, self)
        home, rest = choices.draw_header(view, _("Imagym"), self._choose_count)
        self.screen.home_button(view, home)
        choices.draw(view, self.draw_foot(view, rest), setup_note(self.setup))

    def start(self) -> None:
        self.screen.facing.forget()  # this table may sit otherwise
        super().start()

    def _choose_count(self, count: int) -> None:
        self.lobby.change_setup(side_count=count)
