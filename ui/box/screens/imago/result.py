"""The term with its drawing, the score, and who is next."""

import math

from device.drawing.strokes import PAGE_SHAPE
from device.games.imago import intents
from device.games.imago.rules.game import PlayedTurn, picture_names
from device.games.intents import Next
from drivers.values import Button
from ui.box.ink.picture import Picture
from ui.box.screens.imago.card_cover import CardCover
from ui.box.screens.imago.page import ImagoPage, ImagoScreen
from ui.box.screens.imago.teams import team_token
from ui.box.screens.imago.track import TRACK_HEIGHT, draw_track
from ui.box.toolkit import theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.fonts import Align, Weight
from ui.box.toolkit.view import View
from ui.box.widgets.confetti import draw_confetti
from ui.box.widgets.frame import CORNER_WIDTH, Choice, draw_foot
from ui.box.widgets.sides import colour_of
from ui.text.imago import prompts, questions
from ui.text.imago.wording import area_name
from ui.text.prompt import Prompt
from ui.text.translation import _


class Result(ImagoPage):
    def __init__(self, screen: ImagoScreen) -> None:
        super().__init__(screen)
        self._pictures: list[Picture] = []
        for steps in filter(None, map(self.seat.steps, picture_names(self.game.played[-1]))):
            self._pictures.append(Picture())
            self._pictures[-1].show(steps)

    def draw(self, view: View) -> None:
        game, turn = self.game, self.game.played[-1]
        header, rest = view.area.cut_top(TRACK_HEIGHT)
        home, header = header.cut_left(CORNER_WIDTH)
        menu, track = header.cut_right(CORNER_WIDTH)
        self.screen.home_button(view, home)
        self.screen.menu_button(view, menu)
        if view.is_portrait:
            track, rest = rest.cut_top(TRACK_HEIGHT)
        draw_track(view, track, game, self.seat.walk)
        others = [Choice("correct", _("Change result"), Button.BACK)]
        prompt, cap = prompts.result(game), None
        if not turn.wins and not game.is_event:
            others.append(Choice("card", _("Read the card"), Button.PEEK))
            cap = Button.ROLL
        rest = draw_foot(view, rest, prompt.main, others, cap=cap)
        if view.is_portrait:
            score, card = rest.cut_bottom(200)
        else:
            card, score = rest.cut_left(min(rest.height * PAGE_SHAPE, 0.54 * rest.width), 16)
        self._draw_card(view, card, turn)
        if turn.wins and self.seat.walk:
            draw_confetti(view, score, [team_token(turn.team)], self.seat.walk.at_ms)
        self._draw_score(view, score, turn, prompt)

    def roll(self, at_ms: int) -> None:
        self.send(intents.RollDie(), at_ms)

    def go(self, at_ms: int) -> None:
        self.send(Next(), at_ms)

    def peek(self, at_ms: int) -> None:
        if self.send(intents.TakeCard(), at_ms):
            self.screen.show(CardCover(self.screen, at_ms))

    def back(self, at_ms: int) -> None:
        self.screen.ask(questions.correction(self.game), self.seat)

    def _draw_card(self, view: View, box: Box, turn: PlayedTurn) -> None:
        view.plate(box, theme.PAPER)
        if not self._pictures:
            area, term = box.inset(16).cut_bottom(28)
            view.text(term, turn.term.text, 44, theme.INK, Weight.BLACK)
            view.text(area, area_name(turn.term.area), 19, theme.FAINT_INK, Weight.MEDIUM)
            return
        term, pictures = box.inset(8, 4).cut_bottom(62, 0)
        view.text(
            term, turn.term.text, 34 if len(turn.term.text) < 28 else 24, theme.INK, Weight.BLACK
        )
        across = math.ceil(math.sqrt(len(self._pictures)))
        cells = pictures.grid(across, -(-len(self._pictures) // across), 0)
        for picture, cell in zip(self._pictures, cells, strict=False):
            picture.place(view, cell, 1, theme.PAPER)

    def _draw_score(self, view: View, box: Box, turn: PlayedTurn, prompt: Prompt) -> None:
        if turn.wins:
            view.text(box.inset(8), prompt.headline, 50, theme.WHITE, Weight.BLACK)
            return
        score, following = box.cut_top(0.6 * box.height, 0)
        sums, headline = score.centre(score.width, min(score.height, 170)).cut_bottom(30, 0)
        if prompt.note:
            note, headline = headline.cut_bottom(28, 0)
            view.text(note, prompt.note, 20, theme.AMBER)
        size = 26 if view.is_portrait else 34
        view.text(headline, prompt.headline, size, colour_of(prompt.side), Weight.BLACK)
        view.text(sums, prompts.explain_score(turn), 21, theme.WHITE, Weight.MEDIUM)

        view.plate(following, theme.PANEL)
        token, lines = following.inset(14, 4).cut_left(34, 12)
        view.art(token, team_token(self.game.team))
        upcoming = prompts.next_turn(self.game)
        if upcoming.note:
            note, lines = lines.cut_bottom(0.45 * lines.height, 0)
            view.text(note, upcoming.note, 18, theme.AMBER, align=Align.LEFT)
        view.text(lines, upcoming.headline, 24, align=Align.LEFT)
