"""The time to draw and the speed, in the set-up and during a game."""

from collections.abc import Callable
from functools import partial

from device.games.imago.intents import ChangePace
from device.games.imago.rules.scoring import GAME_LIMITS_S, MULTIPLIERS
from device.games.imago.rules.setup import Setup
from ui.box.screens.imago.page import ImagoPage
from ui.box.toolkit import theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import draw_back_title, draw_foot
from ui.box.widgets.setting import draw_setting, following
from ui.text.imago.wording import speed_name
from ui.text.translation import _


def draw_pace(
    view: View,
    limit: Box,
    speed: Box,
    setup: Setup,
    change: Callable[[int, int], object],
    note: str,
) -> None:
    """Draw the two tiles. `change` takes the seconds and the multiplier."""
    limit_s, multiplier = setup.limit_s, setup.multiplier
    longer = partial(change, following(limit_s, GAME_LIMITS_S), multiplier)
    faster = partial(change, limit_s, following(multiplier, MULTIPLIERS))
    seconds = _("{seconds} s").format(seconds=limit_s)
    draw_setting(view, "limit", limit, longer, _("Time to draw"), seconds, "")
    draw_setting(view, "speed", speed, faster, _("Speed"), speed_name(multiplier), note)


class PacePage(ImagoPage):
    def draw(self, view: View) -> None:
        corner, rest = draw_back_title(view, _("Change the game"))
        self.screen.home_button(view, corner)
        rest = draw_foot(view, rest, _("Done"))
        note, tiles = rest.centre(min(rest.width, 520), 220).cut_bottom(70)
        words = _("The pieces stay where they are. It holds from the next clock that starts.")
        view.text(note, words, 19, theme.MUTED, Weight.MEDIUM)
        limit, speed = tiles.columns(2)
        draw_pace(view, limit, speed, self.game.setup, self._change, "")

    def go(self, at_ms: int) -> None:
        self.screen.dismiss()

    def _change(self, limit_s: int, multiplier: int) -> None:
        self.send(ChangePace(limit_s, multiplier))
