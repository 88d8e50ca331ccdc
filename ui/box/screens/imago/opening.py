"""The opening roll."""

from device.games.imago import intents
from device.games.intents import Next
from device.pieces.die import Roll
from drivers.values import Button
from ui.box.screens.imago.page import ImagoPage
from ui.box.screens.imago.teams import team_colour, team_token
from ui.box.toolkit.box import Box
from ui.box.toolkit.view import View
from ui.box.widgets.die import draw_die
from ui.box.widgets.frame import draw_foot
from ui.box.widgets.sides import colour_of
from ui.text.imago import prompts
from ui.text.imago.wording import team_name


class Opening(ImagoPage):
    def draw(self, view: View) -> None:
        game, roll = self.game, self.seat.last_roll
        is_tumbling = roll is not None and roll.tumble_step(view.now_ms) is not None
        prompt = prompts.opening(game, is_tumbling=is_tumbling)
        rest = self.screen.draw_title(view, prompt.headline, colour_of(prompt.side))
        rest = draw_foot(view, rest, prompt.main, cap=None if prompt.side else Button.ROLL)
        faces = game.opening[max(len(game.opening) - 1, 0) // 2 * 2 :]
        for team, box in enumerate(rest.inset(0, 10).along(2, 24)):
            shown = Roll(faces[team], 0) if team < len(faces) else None
            self._draw_team(view, box, team, roll if roll and team == len(faces) - 1 else shown)

    def roll(self, at_ms: int) -> None:
        self.send(intents.RollDie(), at_ms)

    def go(self, at_ms: int) -> None:
        self.send(Next(), at_ms)

    def back(self, at_ms: int) -> None:
        self.screen.begin_setup()

    def _draw_team(self, view: View, box: Box, team: int, roll: Roll | None) -> None:
        name, rest = box.cut_bottom(40, 4)
        token, die = rest.cut_bottom(30, 16)
        draw_die(view, die.inset(8), roll)
        view.art(token, team_token(team))
        view.text(name, team_name(self.game.setup, team), 26, team_colour(team))
