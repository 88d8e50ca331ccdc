"""A game's rules, in a few pictures."""

from collections.abc import Sequence
from typing import NamedTuple

from ui.box.pages.page import Page
from ui.box.pages.screen import Screen
from ui.box.toolkit import theme
from ui.box.toolkit.fonts import Align, Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import draw_back_title, draw_foot
from ui.text.translation import _


class Lesson(NamedTuple):
    art: str  # on a square of 100 by 100, for paper
    headline: str
    text: str


class HowToPlay(Page):
    def __init__(self, screen: Screen, lessons: Sequence[Lesson]) -> None:
        self._screen = screen
        self._lessons = lessons
        self._number = 0

    def draw(self, view: View) -> None:
        lesson, count = self._lessons[self._number], len(self._lessons)
        title = _("How to play, {number} of {count}").format(number=self._number + 1, count=count)
        corner, rest = draw_back_title(view, title)
        self._screen.home_button(view, corner)
        rest = draw_foot(view, rest, _("Next") if self._number + 1 < count else _("Done"))
        card, words = rest.cut_top(290, 12) if view.is_portrait else rest.cut_left(300, 24)
        view.plate(card, theme.PAPER)
        view.art(card.inset(22), lesson.art)
        headline, text = words.centre(words.width - 8, min(words.height, 240)).cut_top(84, 0)
        view.text(headline, lesson.headline, 32, theme.AMBER, Weight.BLACK, Align.LEFT)
        view.text(text, lesson.text, 24, theme.WHITE, Weight.MEDIUM, Align.LEFT)

    def go(self, at_ms: int) -> None:
        self._turn_to(self._number + 1)

    def back(self, at_ms: int) -> None:
        self._turn_to(self._number - 1)

    def _turn_to(self, number: int) -> None:
        if 0 <= number < len(self._lessons):
            self._number = number
        else:
            self._screen.dismiss()
