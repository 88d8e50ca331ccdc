"""The card under its cover, until everyone but the drawer has looked away."""

from device.games.imago import intents
from ui.box.screens.imago.card import OpenCard
from ui.box.screens.imago.page import ImagoPage, ImagoScreen
from ui.box.screens.imago.teams import team_token
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import draw_back_title
from ui.box.widgets.secret import LOOK_AWAY_MS, draw_secret
from ui.text.imago.wording import player_name
from ui.text.translation import _


class CardCover(ImagoPage):
    def __init__(self, screen: ImagoScreen, at_ms: int) -> None:
        super().__init__(screen)
        self._opens_from_ms = at_ms + LOOK_AWAY_MS

    def draw(self, view: View) -> None:
        game = self.game
        corner, rest = draw_back_title(view, _("Everyone else, look away"))
        self.screen.home_button(view, corner)
        plate, rest = rest.centre(min(rest.width, 560), 340).cut_bottom(150, 20)
        draw_secret(view, plate, None, is_due=True, tap_prompt=_("Then tap here, or press PEEK"))
        token, words = rest.cut_top(56)
        view.art(token, team_token(game.team))
        title = _("For {name} only").format(name=player_name(game.team, game.drawer))
        view.text(words, title, 40, weight=Weight.BLACK)

    def roll(self, at_ms: int) -> None:
        self.send(intents.RollDie(), at_ms)

    def peek(self, at_ms: int) -> None:
        """Open the card. GO will not do: a table presses that from habit."""
        if at_ms >= self._opens_from_ms:
            self.screen.dismiss()
            self.screen.show(OpenCard(self.screen))
