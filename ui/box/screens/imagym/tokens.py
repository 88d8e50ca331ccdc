"""The board after a reveal: tokens drop, bonuses and removals are chosen, and someone may win."""

from functools import partial

from device.games.imagym import intents
from device.games.imagym.lights import shown_board, winning_squares
from device.games.imagym.rules.game import Step
from device.games.intents import Next, TakeBack
from device.pieces.board import Board, Side, Square, Token
from drivers.values import Button
from ui.box.screens.imagym.page import ImagymPage, ImagymScreen
from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import Look, button, tile
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.board import draw_board, split_off_board
from ui.box.widgets.confetti import draw_confetti
from ui.box.widgets.frame import CORNER_WIDTH
from ui.box.widgets.sides import colour_of, token_art
from ui.text.imagym import prompts
from ui.text.prompt import Prompt
from ui.text.translation import _


class Tokens(ImagymPage):
    def __init__(self, screen: ImagymScreen) -> None:
        super().__init__(screen)
        self._chooser, self._offered = self.game.open_choice
        self._square = None if len(self._offered) != 1 else min(self._offered)

    def draw(self, view: View) -> None:
        game, prompt = self.game, prompts.tokens(self.game, self._square)
        header, board, panel = split_off_board(view, theme.SMALLEST_TARGET + 1)
        home, header = header.cut_left(CORNER_WIDTH)
        menu, title = header.cut_right(CORNER_WIDTH)
        self.screen.home_button(view, home)
        self.screen.menu_button(view, menu)
        if self._chooser and game.board.lines():
            view.text(title, _("Four in a line! Finish the round."), 17, theme.AMBER)
        else:
            view.text(title, prompts.round_title(game), 22, theme.MUTED)
        self._draw_board(view, board)

        foot, panel = panel.cut_bottom(theme.MAIN_BUTTON_HEIGHT, 6)
        back, main = foot.cut_left(CORNER_WIDTH, 6)
        button(view, "back", back, Button.BACK, symbol=icons.UNDO)
        action, look = (
            (None, Look.PLAIN) if self._chooser and not self._square else (Button.GO, Look.MAIN)
        )
        button(view, "go", main, action, label=prompt.main, look=look, size=21)
        tally, words = panel.cut_bottom(theme.SMALLEST_TARGET + 1, 4)
        self._draw_tally(view, tally)
        if game.step is Step.WON:
            draw_confetti(view, words, list(map(token_art, game.winners)), self.in_front_since_ms)
        self._draw_words(view, words, prompt)

    def go_on(self) -> None:
        if self._chooser and self._square:
            self.screen.lobby.seat(self._chooser).send(intents.Choose(self._square))
        else:
            self.send(Next())

    def back(self, at_ms: int) -> None:
        if self._square and len(self._offered) > 1:
            self._square = None
        else:
            self.send(TakeBack())

    def leave(self) -> None:
        self.screen.lit_side = None

    def _draw_board(self, view: View, box: Box) -> None:
        game, drop = self.game, self.seat.drop
        board = shown_board(game, drop, view.now_ms)
        view.redraw_at(drop.next_landing_ms(view.now_ms) if drop else None)
        lines = winning_squares(game) or board.lines()
        ringed = {square: theme.WHITE for line in lines.values() for square in line}
        if game.step is Step.SCORED:
            ringed = {
                token.square: theme.MUTED for token in board.tokens - game.round.before.tokens
            }
        if self._chooser and self._square:
            ringed[self._square] = theme.AMBER
            if game.step is Step.BONUS:
                board = Board(board.tokens | {Token(self._chooser, self._square)})
        draw_board(view, box, board, self._select, offered=self._offered, ringed=ringed)

    def _draw_tally(self, view: View, box: Box) -> None:
        """Draw each side's count of tokens on the board. A tap lights only those."""
        sides, board = self.game.setup.sides, shown_board(self.game, self.seat.drop, view.now_ms)
        for side, cell in zip(sides, box.columns(len(sides), 4), strict=True):
            look = Look.CHOSEN if side is self.screen.lit_side else Look.PLAIN
            colour = tile(view, f"light-{side.value}", cell, partial(self._light, side), look)
            token, count = cell.centre(56, 30).cut_left(24, 2)
            view.art(token, token_art(side))
            view.text(count, str(len(board.squares_of(side))), 22, colour)

    def _draw_words(self, view: View, box: Box, prompt: Prompt) -> None:
        height = min(box.height, 230)
        top, bottom = box.centre(box.width - 8, height).cut_top(0.45 * height, 0)
        size = 24 if view.is_portrait else 32
        view.text(top, prompt.headline, size, colour_of(prompt.side), Weight.BLACK)
        view.text(bottom, prompt.note, 19 if view.is_portrait else 21, theme.WHITE, Weight.MEDIUM)

    def _select(self, square: Square) -> None:
        self._square = square

    def _light(self, side: Side) -> None:
        self.screen.lit_side = None if side is self.screen.lit_side else side
