"""Home: what the box can do, and anything that is wrong with it."""

from functools import partial
from typing import NamedTuple

from device.lights.scene import RESTING, Scene
from drivers.values import Button
from ui.parts.notices import draw_notice, notice_height
from ui.parts.timer import draw_timer_button
from ui.screens import doodles
from ui.screens.screen import DIE_AND_TIMER, SKETCH, TOKEN_BOARD, Screen
from ui.toolkit import theme
from ui.toolkit.box import Box
from ui.toolkit.fonts import Align, Weight
from ui.toolkit.view import View
from ui.toolkit.widgets import Look, button, tile
from ui.translation import _

SPACING = 14
SMALLEST_DOODLE = 50  # notices can leave less


class Card(NamedTuple):
    screen: str
    title: str
    blurb: str
    doodle: str


def _cards() -> list[Card]:
    return [
        Card(
            DIE_AND_TIMER, _("Die & timer"), _("Roll, then beat the clock"), doodles.DIE_AND_TIMER
        ),
        Card(TOKEN_BOARD, _("Token board"), _("Line up four in lights"), doodles.TOKENS),
        Card(SKETCH, _("Sketch pad"), _("Draw without paper"), doodles.BALLOON),
    ]


class Home(Screen):
    def draw(self, view: View) -> None:
        title, rest = view.area.inset(12, 6).cut_top(52)
        view.text(title, _("What shall we play?"), 33, weight=Weight.BLACK, align=Align.LEFT)
        for part, fault in self.core.faults.items():
            notice, rest = rest.cut_top(notice_height(view), 6)
            draw_notice(view, notice, part, fault)
        actions, rest = rest.cut_bottom(142 if view.is_portrait else 72, SPACING)
        split = Box.rows if view.is_portrait else Box.columns
        cards = _cards()
        for card, box in zip(cards, split(rest, len(cards), SPACING), strict=True):
            self._draw_card(view, box, card)
        roll, go = split(actions, 2, SPACING)
        button(view, "roll", roll, Button.ROLL, label=_("Roll the die"), size=23)
        draw_timer_button(view, go, self.core.timer)

    def lights(self, now_ms: int) -> Scene:
        is_counting = self.core.timer.countdown.is_under_way(now_ms)
        return super().lights(now_ms) if is_counting else RESTING

    def _draw_card(self, view: View, box: Box, card: Card) -> None:
        tile(view, card.screen, box, partial(self.open_screen, card.screen), Look.CARD)
        if view.is_portrait:
            doodle, words = box.inset(18, 10).cut_right(min(box.height - 20, 150))
            words = words.centre(words.width, 66)
        else:
            words, doodle = box.inset(18, 14).cut_bottom(66, 4)
        if doodle.height >= SMALLEST_DOODLE:
            view.art(doodle, card.doodle)
        title, blurb = words.cut_top(40, 0)
        view.text(title, card.title, 32, theme.INK, Weight.BLACK, Align.LEFT)
        view.text(blurb, card.blurb, 18, theme.FAINT_INK, Weight.MEDIUM, Align.LEFT)
