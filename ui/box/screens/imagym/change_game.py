"""Changing a game that is under way. Nothing changes until the table has confirmed."""

from functools import partial

from device.games.imagym.intents import ChangeSetup
from device.games.imagym.rules.setup import Setup
from device.pieces.board import Side
from drivers.values import Button
from ui.box.pages.menu import Menu, Option
from ui.box.screens.imagym.choices import Choices
from ui.box.screens.imagym.page import ImagymPage, ImagymScreen
from ui.box.toolkit import icons
from ui.box.toolkit.buttons import button
from ui.box.toolkit.view import View
from ui.box.widgets.frame import draw_foot
from ui.text.imagym.wording import change_note, entrant_name
from ui.text.translation import _


class ChangeGame(ImagymPage):
    def __init__(self, screen: ImagymScreen) -> None:
        super().__init__(screen)
        self.setup = self.game.upcoming_setup

    def take(self, setup: Setup) -> None:
        self.setup = setup

    def draw(self, view: View) -> None:
        choices = Choices(self.screen, self)
        back, rest = choices.draw_header(view, _("Changes"), self._choose_count)
        button(view, "back", back, Button.BACK, symbol=icons.PREVIOUS)
        rest = draw_foot(view, rest, _("Play on like this"))
        choices.draw(view, rest, change_note(self.game, self.setup))

    def go_on(self) -> None:
        self.screen.dismiss()
        self.send(ChangeSetup(self.setup))

    def _choose_count(self, count: int) -> None:
        setup = self.setup
        if count == len(Side):
            self.take(setup.without(None))
            return
        options = [
            Option(side.value, entrant_name(setup, side), partial(self.take, setup.without(side)))
            for side in Side
        ]
        self.screen.show(Menu(self.screen, _("Who sits out?"), options))
