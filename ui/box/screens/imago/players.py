"""Who plays in each team, before a game or during it."""

from functools import partial

from msgspec.structs import replace

from device.games.imago.rules.setup import LARGEST_TEAM, Player, Team
from ui.box.pages.menu import Menu, Option
from ui.box.pages.naming import Naming
from ui.box.screens.imago.page import ImagoPage, ImagoScreen
from ui.box.screens.imago.rosters import Roster
from ui.box.screens.imago.teams import team_colour, team_token
from ui.box.toolkit import icons
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import button, tile
from ui.box.toolkit.fonts import Align
from ui.box.toolkit.view import View
from ui.box.widgets.frame import Choice, draw_back_title, draw_foot
from ui.text.imago.wording import player_name, team_name
from ui.text.translation import _


class Players(ImagoPage):
    def __init__(self, screen: ImagoScreen, roster: Roster) -> None:
        super().__init__(screen)
        self._roster = roster

    def draw(self, view: View) -> None:
        corner, rest = draw_back_title(view, _("The players, in drawing order"))
        self.screen.home_button(view, corner)
        rest = draw_foot(view, rest, _("Done"))
        for index, box in enumerate(rest.rows(2) if view.is_portrait else rest.columns(2, 24)):
            self._draw_team(view, box, index)

    def go(self, at_ms: int) -> None:
        self.screen.dismiss()

    def _draw_team(self, view: View, box: Box, index: int) -> None:
        team = self._roster.setup.teams[index]
        head, *rows = box.rows(1 + LARGEST_TEAM // 2, 4)
        tile(view, f"team-{index}", head, partial(self._name_team, index))
        token, title = head.inset(14, 2).cut_left(28, 10)
        view.art(token, team_token(index))
        name = team_name(self._roster.setup, index)
        view.text(title, name, 24 if len(name) < 24 else 20, team_colour(index), align=Align.LEFT)
        cells = iter([cell for row in rows for cell in row.columns(2, 4)])
        for player in team.players:
            label = player.name or _("Player {number}").format(number=player.number)
            edit = partial(self._name_player, index, player)
            button(view, f"player-{index}-{player.number}", next(cells), edit, label=label, size=20)
        if self._roster.change(index, team.joined()):
            cell, join = next(cells), partial(self._join, index)
            button(
                view, f"join-{index}", cell, join, label=_("Add one"), symbol=icons.PLUS, size=19
            )

    def _join(self, index: int) -> None:
        team = self._roster.setup.teams[index]

        def keep(name: str) -> None:
            self._apply(index, team.joined(name))

        self.screen.show(Naming(self.screen, _("A new player"), "", keep))

    def _name_team(self, index: int) -> None:
        team = self._roster.setup.teams[index]

        def keep(name: str) -> None:
            self._apply(index, replace(team, name=name))

        self.screen.show(Naming(self.screen, team_name(self._roster.setup, index), team.name, keep))

    def _name_player(self, index: int, player: Player) -> None:
        team = self._roster.setup.teams[index]
        everyone = [(n, p) for n, t in enumerate(self._roster.setup.teams) for p in t.players]
        later = [] if player.name else everyone[everyone.index((index, player)) + 1 :]
        unnamed = [(n, other) for n, other in later if not other.name]

        def keep(name: str) -> None:
            self._apply(index, team.with_name(player.number, name))
            if name and unnamed:
                self._name_player(*unnamed[0])

        can_leave = self._roster.change(index, team.without(player.number))
        offer = partial(self._offer_to_leave, index, player) if can_leave else None
        title, other = player_name(index, player), Choice("leave", _("Move or remove"), offer)
        self.screen.show(
            Naming(self.screen, title, player.name, keep, other, has_next=bool(unnamed))
        )

    def _offer_to_leave(self, index: int, player: Player) -> None:
        teams = self._roster.setup.teams

        def leave(*, joins_others: bool) -> None:
            self.screen.dismiss()
            self._apply(index, teams[index].without(player.number))
            if joins_others:
                self._apply(1 - index, teams[1 - index].joined(player.name))

        options = [Option("remove", _("Leave the game"), partial(leave, joins_others=False))]
        if self._roster.allows_moves and len(teams[1 - index].players) < LARGEST_TEAM:
            move = partial(leave, joins_others=True)
            options.insert(0, Option("move", _("Join the other team"), move))
        self.screen.show(Menu(self.screen, player_name(index, player), options))

    def _apply(self, index: int, team: Team) -> None:
        if change := self._roster.change(index, team):
            change()
