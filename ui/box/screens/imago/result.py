"""The term with its drawing, the score, and who is next."""

import math

from device.drawing.strokes import PAGE_SHAPE
from device.games.imago.rules.game import PlayedTurn
from device.games.imago.rules.scoring import EVENT_FACTOR, GOAL
from device.pieces.guess_time import Outcome
from drivers.values import Button
from ui.box.ink.picture import Picture
from ui.box.screens.imago import menus
from ui.box.screens.imago.card_cover import CardCover
from ui.box.screens.imago.page import ImagoPage, ImagoScreen
from ui.box.screens.imago.teams import team_colour, team_token
from ui.box.screens.imago.track import TRACK_HEIGHT, draw_track
from ui.box.toolkit import theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.fonts import Align, Weight
from ui.box.toolkit.view import View
from ui.box.widgets.confetti import draw_confetti
from ui.box.widgets.frame import CORNER_WIDTH, Choice, draw_foot
from ui.text.imago.wording import area_name, outcome_name, player_name, team_name, what_is_special
from ui.text.translation import _, ngettext


def explain_score(turn: PlayedTurn) -> str:
    if not turn.spaces:
        return outcome_name(turn.outcome)
    guess = _("fast {spaces}") if turn.outcome is Outcome.FAST else _("in time {spaces}")
    factors = [guess.format(spaces=turn.outcome.spaces)]
    if turn.is_event:
        factors.append(_("star {factor}").format(factor=EVENT_FACTOR))
    if turn.multiplier > 1:
        factors.append(_("speed {factor}").format(factor=turn.multiplier))
    if factors[1:]:
        return f"{' × '.join(factors)} = {turn.spaces}"
    if turn.outcome is Outcome.FAST:
        return _("fast, within 30 s = {spaces}").format(spaces=turn.spaces)
    return _("in time, after 30 s = {spaces}").format(spaces=turn.spaces)


class Result(ImagoPage):
    def __init__(self, screen: ImagoScreen) -> None:
        super().__init__(screen)
        self._pictures: list[Picture] = []
        for history in self.host.pictures(self.game.played[-1]):
            if history.done:
                self._pictures.append(Picture())
                self._pictures[-1].show(history.done)

    def draw(self, view: View) -> None:
        game, turn = self.game, self.game.played[-1]
        header, rest = view.area.cut_top(TRACK_HEIGHT)
        home, header = header.cut_left(CORNER_WIDTH)
        menu, track = header.cut_right(CORNER_WIDTH)
        self.screen.home_button(view, home)
        self.screen.menu_button(view, menu)
        if view.is_portrait:
            track, rest = rest.cut_top(TRACK_HEIGHT)
        draw_track(view, track, game, self.host.walk)
        others = [Choice("correct", _("Change result"), Button.BACK)]
        if turn.wins:
            label = _("Tonight’s terms") if game.setup.on_paper else _("All the drawings")
        elif game.is_event:
            label = _("Next turn")
        else:
            others.append(Choice("card", _("Read the card"), Button.PEEK))
            label = _("Next roll")
        rest = draw_foot(view, rest, label, others, cap=Button.ROLL if self._rolls_next else None)
        if view.is_portrait:
            score, card = rest.cut_bottom(200)
        else:
            card, score = rest.cut_left(min(rest.height * PAGE_SHAPE, 0.54 * rest.width), 16)
        self._draw_card(view, card, turn)
        if turn.wins and self.host.walk:
            draw_confetti(view, score, [team_token(turn.team)], self.host.walk.at_ms)
        self._draw_score(view, score, turn)

    def roll(self, at_ms: int) -> None:
        """On a star it only opens the turn, or habit would roll the choice away."""
        if self._rolls_next:
            self.host.roll(at_ms)
        else:
            self.host.deal(at_ms)

    def go(self, at_ms: int) -> None:
        if not self._rolls_next:
            self.host.go(at_ms)
        elif not self.host.is_unsettled(at_ms):
            self.host.roll(at_ms)

    def peek(self, at_ms: int) -> None:
        if self.game.winner is None:
            self.host.deal(at_ms)
            self.screen.show(CardCover(self.screen, at_ms))

    def back(self, at_ms: int) -> None:
        menus.offer_correction(self.screen)

    @property
    def _rolls_next(self) -> bool:
        return self.game.winner is None and not self.game.is_event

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

    def _draw_score(self, view: View, box: Box, turn: PlayedTurn) -> None:
        game, team = self.game, team_name(self.game.setup, turn.team)
        if turn.wins:
            cheer = _("{team} wins!").format(team=team)
            view.text(box.inset(8), cheer, 50, theme.WHITE, Weight.BLACK)
            return
        score, following = box.cut_top(0.6 * box.height, 0)
        sums, headline = score.centre(score.width, min(score.height, 170)).cut_bottom(30, 0)
        moves = ngettext(
            "{team} moves {count}\u00a0space", "{team} moves {count}\u00a0spaces", turn.spaces
        )
        words, gain = moves if turn.spaces else _("{team} stays"), ""
        if turn.spaces and turn.end == GOAL:
            words, gain = _("{team} is on the cross!"), _("One more term wins the game.")
        elif turn.earns_event:
            words, gain = _("{team} lands on a star!"), _("Their next term counts double.")
        if gain:
            note, headline = headline.cut_bottom(28, 0)
            view.text(note, gain, 20, theme.AMBER)
        words = words.format(team=team, count=turn.spaces)
        view.text(
            headline, words, 26 if view.is_portrait else 34, team_colour(turn.team), Weight.BLACK
        )
        view.text(sums, explain_score(turn), 21, theme.WHITE, Weight.MEDIUM)

        view.plate(following, theme.PANEL)
        token, lines = following.inset(14, 4).cut_left(34, 12)
        view.art(token, team_token(game.team))
        if special := what_is_special(game):
            note, lines = lines.cut_bottom(0.45 * lines.height, 0)
            view.text(note, special, 18, theme.AMBER, align=Align.LEFT)
        drawer = _("Next, {name} draws").format(name=player_name(game.team, game.drawer))
        view.text(lines, drawer, 24, align=Align.LEFT)
