"""The opening roll."""

from device.pieces.die import Roll
from drivers.values import Button
from ui.box.screens.imago.page import ImagoPage
from ui.box.screens.imago.teams import team_colour, team_token
from ui.box.toolkit import theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.view import View
from ui.box.widgets.die import draw_die
from ui.box.widgets.frame import draw_foot
from ui.text.imago.wording import team_name
from ui.text.translation import _


class Opening(ImagoPage):
    def draw(self, view: View) -> None:
        game, roll = self.game, self.host.last_roll
        is_tumbling = roll is not None and roll.tumble_step(view.now_ms) is not None
        settled = len(game.opening) - is_tumbling
        title, colour = _("Who begins? The higher roll."), theme.WHITE
        label = _("Roll for {name}").format(name=team_name(game.setup, settled % 2))
        is_decided = game.first_team is not None and not is_tumbling
        if is_decided:
            title = _("{team} begins!").format(team=team_name(game.setup, game.team))
            colour, label = team_colour(game.team), _("First turn")
        elif settled and settled % 2 == 0:
            title = _("A tie! Roll again.")
        rest = self.screen.draw_title(view, title, colour)
        rest = draw_foot(view, rest, label, cap=None if is_decided else Button.ROLL)
        faces = game.opening[max(len(game.opening) - 1, 0) // 2 * 2 :]
        for team, box in enumerate(rest.inset(0, 10).along(2, 24)):
            shown = Roll(faces[team], 0) if team < len(faces) else None
            self._draw_team(view, box, team, roll if roll and team == len(faces) - 1 else shown)

    def roll(self, at_ms: int) -> None:
        self.host.roll(at_ms)

    def go(self, at_ms: int) -> None:
        self.host.go(at_ms)

    def back(self, at_ms: int) -> None:
        self.screen.begin_setup()

    def _draw_team(self, view: View, box: Box, team: int, roll: Roll | None) -> None:
        name, rest = box.cut_bottom(40, 4)
        token, die = rest.cut_bottom(30, 16)
        draw_die(view, die.inset(8), roll)
        view.art(token, team_token(team))
        view.text(name, team_name(self.game.setup, team), 26, team_colour(team))
