"""The clock of a turn, with the buttons that stop, pause and resume it."""

from device.games.imago.rules.game import Game, Step, Turn
from device.pieces.countdown import Stage
from device.pieces.guess_time import Outcome
from device.touch.values import Gesture
from drivers.values import Button
from ui.box.toolkit import icons, svg, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import Look, button
from ui.box.toolkit.view import View
from ui.box.widgets.timer import draw_dial, exact_time, split_dial, timer_caption
from ui.text.imago import prompts
from ui.text.translation import _


def draw_clock(view: View, box: Box, game: Game, turn: Turn, step_ms: int) -> None:
    clock, now_ms = turn.countdown, view.now_ms
    dial, caption = split_dial(box)
    words, colour = timer_caption(clock, now_ms, game.factor)
    if clock.stage(now_ms) is Stage.STOPPED:
        is_foul = turn.outcome(now_ms) is Outcome.FOUL
        words = _("in {time}").format(time=exact_time(clock.elapsed_ms(now_ms)))
        if is_foul:
            words, colour = _("Foul!"), theme.RED
        view.art(dial, svg.line(icons.CROSS if is_foul else icons.TICK, colour, 11))
    else:
        draw_dial(view, dial, clock, step_ms=step_ms)
        if game.is_final and clock.stage(now_ms) is Stage.RUNNING:
            words = _("for the win")
    view.text(caption, words, 20 if dial.height < 150 else 24, colour)


def draw_go(view: View, box: Box, game: Game) -> None:
    step = game.step(view.now_ms)
    label = prompts.drawing(game, step).main
    gesture = Gesture.TAP if step is Step.ENDED else Gesture.SHARED_TAP
    button(view, "go", box, Button.GO, label=label, look=Look.MAIN, size=25, gesture=gesture)
