"""The die and the timer, for people who play Imago with the cardboard."""

from functools import partial

from device.lights.scene import Scene
from device.pieces.countdown import Stage
from device.pieces.guess_time import TIME_LIMITS_S
from device.touch.values import Gesture
from drivers.values import Button
from ui.box.pages.screen import HOME_BUTTON_WIDTH
from ui.box.pages.tool_screen import ToolScreen
from ui.box.toolkit import theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import Look, button
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.die import draw_die
from ui.box.widgets.timer import draw_dial, exact_time, go_label, timer_caption
from ui.text.translation import _

DIAL_STEP_MS = 200
NOTE_HEIGHT = 28


class DieAndTimer(ToolScreen):
    def draw(self, view: View) -> None:
        header, rest = view.area.inset(12, 4).cut_top(theme.BUTTON_HEIGHT, 16)
        home, header = header.cut_left(68 if view.is_portrait else HOME_BUTTON_WIDTH, 16)
        self.home_button(view, home)
        die, timer = (
            rest.cut_top(0.44 * rest.height, 16) if view.is_portrait else rest.columns(2, 40)
        )
        self._draw_limits(view, header.cut_right(min(header.width, timer.width))[0])
        self._draw_die(view, die)
        self._draw_timer(view, timer)

    def lights(self, now_ms: int) -> Scene:
        return self.core.die_or_timer_scene(now_ms)

    def peek(self, at_ms: int) -> None:
        self.core.timer.next_limit(at_ms)

    def back(self, at_ms: int) -> None:
        stage = self.core.timer.countdown.stage(at_ms)
        if stage is Stage.PAUSED:
            self.core.timer.abandon(at_ms)
        elif stage is Stage.STOPPED:
            self._carry_on()
        else:
            super().back(at_ms)

    def _draw_limits(self, view: View, box: Box) -> None:
        timer = self.core.timer
        is_locked = timer.countdown.is_under_way(view.now_ms)
        for limit_s, chip in zip(TIME_LIMITS_S, box.columns(len(TIME_LIMITS_S)), strict=True):
            action = None if is_locked else partial(timer.choose_limit, limit_s, view.now_ms)
            label = _("{seconds} s").format(seconds=limit_s)
            look = Look.CHOSEN if limit_s == timer.limit_s else Look.PLAIN
            button(view, f"limit-{limit_s}", chip, action, label=label, look=look)

    def _draw_die(self, view: View, box: Box) -> None:
        action, note, face = _split(box)
        roll = self.core.die.last
        view.target("die", face.fit(), Button.ROLL)
        draw_die(view, face, roll)
        if roll and roll.is_repeat and roll.tumble_step(view.now_ms) is None:
            view.text(note, _("{face} again!").format(face=roll.face), 20, theme.AMBER)
        button(view, "roll", action, Button.ROLL, label=_("Roll"), size=23)

    def _draw_timer(self, view: View, box: Box) -> None:
        timer, now_ms = self.core.timer, view.now_ms
        stage = timer.countdown.stage(now_ms)
        actions, note, dial = _split(box)
        dial = dial.fit()
        view.target("dial", dial, Button.GO, Gesture.SHARED_TAP)
        draw_dial(view, dial, timer.countdown, step_ms=DIAL_STEP_MS, lift=0.06)
        caption = Box(dial.x, dial.y + 0.675 * dial.height, dial.width, 28)
        words, colour = timer_caption(timer.countdown, now_ms)
        view.text(caption.inset(0.22 * dial.width, 0), words, 22, colour)
        view.text(note, self._note(now_ms), 18, theme.MUTED, Weight.MEDIUM)
        if stage in (Stage.RUNNING, Stage.PAUSED):
            back, actions = actions.cut_left(112)
            label = _("Pause") if stage is Stage.RUNNING else _("Reset")
            button(view, "back", back, Button.BACK, label=label)
        elif timer.cut_short:
            back, actions = actions.cut_left(112)
            button(view, "carry-on", back, self._carry_on, label=_("No, go on"), size=19)
        label, shared = go_label(timer, now_ms), Gesture.SHARED_TAP
        button(view, "go", actions, Button.GO, label=label, look=Look.MAIN, size=23, gesture=shared)

    def _carry_on(self) -> None:
        self.core.timer.carry_on(self.core.now_ms)

    def _note(self, now_ms: int) -> str:
        countdown = self.core.timer.countdown
        time = exact_time(countdown.elapsed_ms(now_ms))
        notes = {
            Stage.READY: _("PEEK changes the time"),
            Stage.RUNNING: _("Stop at the right guess"),
            Stage.PAUSED: _("Reset it to change the time"),
            Stage.STOPPED: _("Guessed in {time}").format(time=time),
            Stage.EXPIRED: _("No move this turn"),
        }
        return notes[countdown.stage(now_ms)]


def _split(box: Box) -> tuple[Box, Box, Box]:
    """Buttons at the bottom, a line of text above them, and the rest."""
    actions, rest = box.cut_bottom(theme.MAIN_BUTTON_HEIGHT, 6)
    return actions, *rest.cut_bottom(NOTE_HEIGHT, 6)
