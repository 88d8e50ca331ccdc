"""A turn from GO until its term is revealed: drawing, paused, or stopped.

It is one page throughout, so that nothing moves under a pen that is still scribbling at the horn.
"""

from functools import partial

from device.games.imago import intents
from device.games.imago.rules.game import Step
from device.games.imago.seat import SETTLE_MS
from device.games.intents import Next, Pause, TakeBack
from device.pieces.countdown import Stage
from device.touch.values import Gesture
from drivers.values import Button
from ui.box.screens.imago.clock_panel import draw_clock, draw_go
from ui.box.screens.imago.cover import secret_term
from ui.box.screens.imago.drawing_tools import DrawingTools
from ui.box.screens.imago.page import ImagoPage, ImagoScreen
from ui.box.screens.imago.teams import team_colour, team_token
from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import button, icon, tile
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.desk import DIAL_STEP_MS, draw_page_hint, split_desk
from ui.box.widgets.secret import LOOK_AWAY_MS, draw_open_secret
from ui.text.imago import prompts
from ui.text.imago.wording import area_name, look_away, player_name
from ui.text.shortening import shortened
from ui.text.translation import _

LOOK_AWAY_LASTS_MS = 6000
PAPER_DIAL_STEP_MS = 200


class DrawingPage(ImagoPage):
    def __init__(self, screen: ImagoScreen) -> None:
        super().__init__(screen)
        tools = partial(DrawingTools, screen.lobby.drawer, screen.core.phones, screen.lobby.key)
        self._tools = None if self.game.setup.on_paper else tools()
        self._asked_at_ms: int | None = None  # for another look at the term
        self._cover_term()

    def draw(self, view: View) -> None:
        step = self.game.step(view.now_ms)
        if self._asked_at_ms is not None:
            ends_at_ms = self._asked_at_ms + LOOK_AWAY_LASTS_MS
            is_timed = step is Step.DRAWING and not self._is_held
            if step is Step.ENDED or (is_timed and view.now_ms >= ends_at_ms):
                self._cover_term()
            elif is_timed:
                view.redraw_at(ends_at_ms)
        tools, page, clock, panel = view.handed(*self._lay_out(view))
        if self.pad:
            self.pad.lock(step is not Step.DRAWING)
        if self._asked_at_ms is not None:
            self._draw_look_away(view, page)
            if self._tools:  # away from the first eye, so that no hand can lie on both
                self._draw_eye_to_hold(view, tools)
        elif self._tools:
            self._draw_page(view, page, self._tools, step)
            self._tools.draw(view, tools)
        else:
            self._draw_drawer(view, page, step)
        step_ms = DIAL_STEP_MS if self._tools else PAPER_DIAL_STEP_MS
        draw_clock(view, clock, self.game, self.turn, step_ms)
        self._draw_panel(view, panel, step)

    def go(self, at_ms: int) -> None:
        self._cover_term()
        if self.pad and self.game.step(at_ms) is Step.ENDED:
            self.pad.lift_pen()  # after the reveal, the drawing takes nothing more
        self.send(Next(), at_ms)

    def peek(self, at_ms: int) -> None:
        if self._asked_at_ms is None:
            self._ask_for_term(at_ms)
        else:
            self._is_held = at_ms >= self._asked_at_ms + LOOK_AWAY_MS

    def end_peek(self) -> None:
        if self._is_held:
            self._cover_term()

    def back(self, at_ms: int) -> None:
        step, clock = self.game.step(at_ms), self.turn.countdown
        if self._asked_at_ms is not None and step is not Step.DRAWING:
            self._cover_term()
        elif step is Step.DRAWING:
            self.send(Pause(), at_ms)
        elif clock.stage(at_ms) is Stage.STOPPED:
            self.send(TakeBack(), at_ms)
        elif at_ms - clock.changed_at_ms(at_ms) >= SETTLE_MS:
            self.screen.show_menu()

    def _ask_for_term(self, at_ms: int) -> None:
        self.leave()
        self._asked_at_ms, self.pad = at_ms, None

    def _cover_term(self) -> None:
        self._asked_at_ms, self._is_held = None, False
        self.pad = self._tools.pad if self._tools else None

    def _lay_out(self, view: View) -> tuple[Box, Box, Box, Box]:
        """Return the tools, the page, the clock and the panel of buttons."""
        tools, page, rest = split_desk(view, view.area)
        if view.is_portrait:
            return tools, page, *rest.cut_left(0.5 * rest.width)
        if self._tools:
            return tools, page, *rest.cut_top(148, 4)
        page, rest = view.area.cut_left(0.62 * view.area.width, 16)
        panel, clock = rest.cut_top(6, 0)[1].cut_bottom(208, 12)
        return tools, page, clock, panel

    def _draw_page(self, view: View, box: Box, tools: DrawingTools, step: Step) -> None:
        tools.place(view, box)
        if hint := self._hint(tools, step):
            draw_page_hint(view, box, hint)

    def _hint(self, tools: DrawingTools, step: Step) -> str:
        note = prompts.drawing(self.game, step).note
        return (
            note if step is not Step.DRAWING else tools.hint() or (note if tools.is_blank else "")
        )

    def _drawer(self) -> str:
        return player_name(self.game.team, self.game.drawer)

    def _draw_drawer(self, view: View, box: Box, step: Step) -> None:
        """Draw what stands in for the page when the table draws on paper."""
        game = self.game
        view.plate(box, theme.PANEL)
        token, rest = box.centre(box.width - 32, 290).cut_top(56, 12)
        name, rest = rest.cut_top(100)
        area, reminder = rest.rows(2)
        view.art(token, team_token(game.team))
        prompt = prompts.drawing(game, step)
        view.text(name, prompt.headline, 40, weight=Weight.BLACK)
        if self.turn.told_area:
            view.text(area, area_name(self.turn.told_area), 26, theme.AMBER)
        view.text(reminder, prompt.note, 20, theme.MUTED, Weight.MEDIUM)

    def _draw_look_away(self, view: View, box: Box) -> None:
        if self._tools:  # a stroke there inks nothing, but its hand is still a hand
            view.paper = self._tools.pad.rect
        title, rest = box.inset(8).cut_top(80)
        back, plate = rest.cut_bottom(theme.BUTTON_HEIGHT)
        view.text(title, look_away(self.game), 30, team_colour(self.game.team), Weight.BLACK)
        plate = plate.centre(plate.width, 190)  # it takes no touch, as the pen may still be there
        if self._is_held:
            draw_open_secret(view, plate, secret_term(self.screen.lobby.drawer))
        else:
            view.plate(plate, theme.PANEL)
            prompt = _("Hold PEEK again, or the amber eye")
            view.text(plate.inset(12), prompt, 23, theme.AMBER, Weight.MEDIUM)
        button(view, "never-mind", back, self._cover_term, label=_("Never mind"))

    def _draw_eye(self, view: View, box: Box) -> None:
        if self._asked_at_ms is None:
            button(view, "peek", box, lambda: self._ask_for_term(self.now_ms), symbol=icons.EYE)
        elif not self._tools:
            self._draw_eye_to_hold(view, box)

    def _draw_eye_to_hold(self, view: View, box: Box) -> None:
        tile(view, "secret", box, Button.PEEK, ring=theme.AMBER, gesture=Gesture.HOLD)
        icon(view, box, icons.EYE, theme.AMBER)

    def _draw_panel(self, view: View, box: Box, step: Step) -> None:
        go, rest = box.cut_bottom(80)
        buttons, rest = rest.cut_bottom(theme.BUTTON_HEIGHT)
        draw_go(view, go, self.game)
        if step is not Step.ENDED:
            foul, rest = rest.cut_bottom(theme.BUTTON_HEIGHT)
            button(view, "foul", foul, partial(self.send, intents.Foul()), label=_("Foul!"))
            eye, buttons = buttons.columns(2)
            self._draw_eye(view, eye)
        if step is Step.DRAWING:
            button(view, "back", buttons, Button.BACK, symbol=icons.PAUSE)
        elif step is Step.PAUSED:
            self.screen.menu_button(view, buttons)
        elif self.seat.allows(TakeBack()):
            button(view, "back", buttons, Button.BACK, label=_("No, go on"), size=20)
        else:
            menu, rest = rest.cut_bottom(theme.BUTTON_HEIGHT)
            self.screen.menu_button(view, menu)
            late = partial(self.send, intents.LateGuess())
            button(view, "just", buttons, late, label=_("Just got it"), size=20)
        if self._tools:
            if self.turn.pictures > 1:
                earlier, rest = rest.cut_bottom(60, 4)
                self._tools.draw_earlier(view, earlier)
            if self.turn.told_area and rest.height >= 40:
                view.text(rest, shortened(area_name(self.turn.told_area), 26), 18, theme.AMBER)
            elif rest.height >= 40:
                view.text(rest, self._drawer(), 19, team_colour(self.game.team))
