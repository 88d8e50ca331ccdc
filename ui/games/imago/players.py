"""Who plays in each team, before a game or between its turns."""

from functools import partial

from msgspec.structs import replace

from device.rules.imago.setup import LARGEST_TEAM, Player, Team
from ui.games.imago.page import ImagoPage, ImagoScreen
from ui.games.imago.rosters import Roster
from ui.games.imago.teams import player_name, team_colour, team_name, team_token
from ui.pages.naming import Naming
from ui.parts.frame import Choice, draw_back_title, draw_foot
from ui.toolkit import icons
from ui.toolkit.box import Box
from ui.toolkit.fonts import Align
from ui.toolkit.view import View
from ui.toolkit.widgets import button, tile
from ui.translation import _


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
        view.text(title, name, 24, team_colour(index), align=Align.LEFT)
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
        self._apply(index, self._roster.setup.teams[index].joined())
        self._name_player(index, self._roster.setup.teams[index].players[-1])

    def _name_team(self, index: int) -> None:
        team = self._roster.setup.teams[index]

        def keep(name: str) -> None:
            self._apply(index, replace(team, name=name))

        self.screen.show(Naming(self.screen, team_name(self._roster.setup, index), team.name, keep))

    def _name_player(self, index: int, player: Player) -> None:
        team = self._roster.setup.teams[index]
        smaller = team.without(player.number)
        everyone = [(n, p) for n, t in enumerate(self._roster.setup.teams) for p in t.players]
        later = [] if player.name else everyone[everyone.index((index, player)) + 1 :]
        unnamed = [(n, other) for n, other in later if not other.name]

        def keep(name: str) -> None:
            self._apply(index, team.with_name(player.number, name))
            if name and unnamed:
                self._name_player(*unnamed[0])

        def leave() -> None:
            self.screen.dismiss()
            self._apply(index, smaller)

        other = Choice(
            "leave", _("Is leaving"), leave if self._roster.change(index, smaller) else None
        )
        self.screen.show(
            Naming(
                self.screen,
                player_name(index, player),
                player.name,
                keep,
                other,
                has_next=bool(unnamed),
            )
        )

    def _apply(self, index: int, team: Team) -> None:
        if change := self._roster.change(index, team):
            change()
