"""One word with its drawing and everyone's guesses, on which the table has the last say."""

from functools import partial

from device.drawing.strokes import PAGE_SHAPE
from device.games.imagym import intents
from device.games.imagym.rules.judging import Verdict
from device.games.imagym.rules.round import Hand
from device.games.intents import Next, TakeBack
from device.pieces.board import Side
from device.storage.history import since_clear
from device.words.packs import BoardWord
from drivers.values import Button
from ui.box.ink.replay import Replay
from ui.box.screens.imagym.drawing_cards import draw_if_on_paper
from ui.box.screens.imagym.page import ImagymPage, ImagymScreen
from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import icon
from ui.box.toolkit.fonts import Align, Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import Choice, draw_foot
from ui.box.widgets.sides import colour_of, token_art
from ui.text.imagym import prompts
from ui.text.imagym.wording import both_languages
from ui.text.shortening import shortened
from ui.text.translation import _

ROW = 60
LONGEST_UNDER_A_NAME = 18  # a longer guess needs both lines


class Reveal(ImagymPage):
    def __init__(self, screen: ImagymScreen) -> None:
        super().__init__(screen)
        self._replay = Replay(since_clear(self.seat.steps(self._hand.drawing)), screen.core.now_ms)

    @property
    def _hand(self) -> Hand:
        return self.game.round.hands[self.game.round.shown - 1]

    def draw(self, view: View) -> None:
        game, hand = self.game, self._hand
        assert hand.word
        prompt = prompts.reveal(game)
        rest = self.screen.draw_title(view, prompt.headline, colour_of(prompt.side))
        back = [Choice("back", _("Previous word"), Button.BACK)] * self.seat.allows(TakeBack())
        rest = draw_foot(view, rest, prompt.main, back, question="" if prompt.main else prompt.note)
        guessers = [side for side in game.setup.sides if side is not hand.side]
        if view.is_portrait:
            page, rest = rest.cut_top(
                rest.height - (96 if game.setup.types_guesses else 124) - len(guessers) * (ROW + 4)
            )
        else:
            page, rest = rest.cut_left(min(rest.height * PAGE_SHAPE, 0.5 * rest.width), 12)
        rows, heading = rest.cut_bottom(len(guessers) * (ROW + 4) - 4, 4)
        if game.setup.on_paper:
            view.plate(page, theme.PANEL)
            self._draw_word(view, page.centre(page.width - 32, 150), hand.word, 44)
            view.text(heading, prompt.note, 24)
        else:
            self._replay.place(view, page)
            draw_if_on_paper(view, page, hand)
            if not game.setup.types_guesses:
                ask, heading = heading.cut_bottom(26, 2)
                view.text(ask, prompt.note, 20)
            self._draw_word(
                view, heading.centre(heading.width, min(heading.height, 96)), hand.word, 34
            )
        for side, row in zip(guessers, rows.rows(len(guessers), 4), strict=True):
            self._draw_guess(view, row, side, hand)

    def go_on(self) -> None:
        self.send(Next())

    def back(self, at_ms: int) -> None:
        if not self.send(TakeBack()):
            super().back(at_ms)

    def _draw_word(self, view: View, box: Box, word: BoardWord, size: float) -> None:
        square, words = box.cut_left(56, 18)
        view.plate(square.centre(56), theme.RAISED, 10, ring=theme.WHITE)
        view.text(square.centre(48), word.square.name, 25, weight=Weight.BLACK)
        first, second = words.cut_top(0.6 * words.height, 0)
        written, translated = both_languages(word, self.game.setup)
        view.text(
            first,
            written,
            size if len(written) < 16 else 0.75 * size,
            weight=Weight.BLACK,
            align=Align.LEFT,
        )
        view.text(second, translated, 23, theme.AMBER, align=Align.LEFT)

    def _draw_guess(self, view: View, box: Box, side: Side, hand: Hand) -> None:
        verdict = hand.verdicts[side]
        view.plate(box, theme.PANEL, ring=theme.AMBER if verdict is Verdict.NEAR else None)
        marks, words = box.inset(3).cut_right(2 * 56 + 2, 4)
        token, words = words.inset(8, 0).cut_left(26)
        view.art(token, token_art(side))
        name, guess = shortened(self.name(side), 24), hand.guesses.get(side)
        is_typed = self.game.setup.types_guesses
        if not is_typed:
            view.text(words, name, 21, align=Align.LEFT)
        else:
            shown, colour = (guess, theme.WHITE) if guess else (_("no guess"), theme.MUTED)
            if len(shown) <= LONGEST_UNDER_A_NAME:
                above, words = words.inset(0, 3).cut_top(18, 0)
                view.text(above, name, 15, theme.MUTED, Weight.MEDIUM, Align.LEFT)
            view.text(words, shown, 21, colour, align=Align.LEFT)
        choices = (
            (Verdict.RIGHT, icons.TICK, theme.GREEN),
            (Verdict.WRONG, icons.CROSS, theme.RED),
        )
        for (mark, symbol, colour), cell in zip(choices, marks.columns(2, 2), strict=True):
            overrule = partial(self.send, intents.Overrule(side, mark is Verdict.RIGHT))
            view.target(f"{mark.value}-{side.value}", cell, overrule)
            is_open = verdict is Verdict.NEAR or not (is_typed or hand.guessed_by)
            is_chosen = verdict is mark and not is_open
            view.plate(cell, colour if is_chosen else theme.RAISED, 11)
            icon(view, cell, symbol, theme.INK if is_chosen else colour if is_open else theme.MUTED)
