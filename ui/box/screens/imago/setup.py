"""Imago's set-up."""

from functools import partial

from device.games.imago.lobby import ImagoLobby
from device.games.imago.rules.scoring import expected_minutes
from ui.box.pages.game_setup import GameSetup
from ui.box.screens.imago.pace import draw_pace
from ui.box.screens.imago.players import Players
from ui.box.screens.imago.rosters import SetupRoster
from ui.box.screens.imago.teams import team_token
from ui.box.screens.imago.word_choice import WordChoice
from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import button, icon, tile
from ui.box.toolkit.fonts import Align
from ui.box.toolkit.view import View
from ui.box.widgets.frame import draw_title
from ui.box.widgets.setting import draw_setting
from ui.text.imago.wording import team_name
from ui.text.languages import language_name
from ui.text.shortening import shortened
from ui.text.translation import _, ngettext


class SetUp(GameSetup[ImagoLobby]):
    def draw(self, view: View) -> None:
        home, _corner, rest = draw_title(view, _("Set up Imago"))
        self.screen.home_button(view, home)
        rest = self.draw_foot(view, rest)
        teams, options = rest.cut_top(300 if view.is_portrait else 140, 20)
        for team, box in enumerate(teams.rows(2, 20) if view.is_portrait else teams.columns(2, 20)):
            self._draw_team(view, box, team)
        options = options.cut_bottom(4)[1]
        self._draw_options(view, options.grid(2, 2) if view.is_portrait else options.columns(4))

    def _draw_team(self, view: View, box: Box, index: int) -> None:
        roster = SetupRoster(self.lobby)
        team = roster.setup.teams[index]
        names, count = box.cut_top(76)
        tile(view, f"team-{index}", names, partial(self.screen.show, Players(self.screen, roster)))
        token, words = names.inset(14, 6).cut_left(30, 10)
        pencil, words = words.cut_right(22, 4)
        view.art(token, team_token(index))
        icon(view, pencil, icons.PENCIL, theme.MUTED, 22)
        title, players = words.cut_top(36, 0)
        name = team_name(roster.setup, index)
        view.text(title, name, 24 if len(name) < 24 else 20, align=Align.LEFT)
        named = ", ".join(player.name for player in team.players if player.name)
        first = shortened(named, 32) or _("Add names, if you like")
        view.text(players, first, 17, theme.MUTED, align=Align.LEFT)

        fewer, count = count.cut_left(64)
        more, count = count.cut_right(64)
        leaver = max(team.players, key=lambda player: (not player.name, player.number))
        shrink = roster.change(index, team.without(leaver.number))
        button(view, f"fewer-{index}", fewer, shrink, symbol=icons.MINUS)
        button(view, f"more-{index}", more, roster.change(index, team.joined()), symbol=icons.PLUS)
        words_for_size = ngettext("{count} player", "{count} players", len(team.players))
        view.text(count, words_for_size.format(count=len(team.players)), 22)

    def _draw_options(self, view: View, cells: list[Box]) -> None:
        setup = self.lobby.setup
        packs = len(self.lobby.chosen_packs)
        with_packs = ngettext("and {count} pack of ours", "and {count} packs of ours", packs)
        deck = (language_name(setup.language), with_packs.format(count=packs) if packs else "")
        if setup.packs_alone and self.lobby.can_play_packs_alone:
            deck = (_("Only ours"), "")
        minutes = expected_minutes(setup.limit_s, setup.multiplier)
        words, limit, pace, surface = cells
        choose_words = partial(self.screen.show, WordChoice(self.screen))
        draw_setting(view, "deck", words, choose_words, _("Words"), *deck)
        length = _("about {minutes} minutes").format(minutes=minutes)
        draw_pace(view, limit, pace, setup, self._change_pace, length)
        draw_setting(
            view,
            "surface",
            surface,
            partial(self.lobby.change_setup, on_paper=not setup.on_paper),
            _("Draw on"),
            _("Paper") if setup.on_paper else _("The screen"),
            "",
        )

    def _change_pace(self, limit_s: int, multiplier: int) -> None:
        self.lobby.change_setup(limit_s=limit_s, multiplier=multiplier)
