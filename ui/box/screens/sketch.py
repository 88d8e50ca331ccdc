"""The sketch pad. It keeps the die and the timer in view, so that a turn needs no paper."""

from collections.abc import Callable

from device.core import Core
from device.lights.scene import Scene
from device.pieces.countdown import Stage
from device.touch.values import Gesture
from drivers.values import Button
from ui.box.ink.pad import Pad
from ui.box.pages.tool_screen import ToolScreen
from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import Look, button, tile
from ui.box.toolkit.view import View
from ui.box.widgets.brushes import draw_brushes
from ui.box.widgets.desk import DIAL_STEP_MS, split_desk
from ui.box.widgets.die import draw_die
from ui.box.widgets.timer import draw_dial, go_label, split_dial, timer_caption
from ui.text.translation import _


class Sketch(ToolScreen):
    pad: Pad

    def __init__(self, core: Core, open_screen: Callable[[str], None]) -> None:
        super().__init__(core, open_screen)
        self.pad = Pad(core.sketch)

    def draw(self, view: View) -> None:
        if view.is_portrait:
            tools, rest = view.area.cut_top(theme.BUTTON_HEIGHT)
            brushes, page, rest = split_desk(view, rest)
            dial, controls = rest.columns(2, 16)
            controls = controls.centre(controls.width, 144)
            tool_cells = tools.columns(4)
        else:
            left, page, rest = split_desk(view, view.area)
            home, brushes = left.cut_top(theme.SMALLEST_TARGET, 10)
            history, rest = rest.cut_top(theme.BUTTON_HEIGHT)
            clear, rest = rest.cut_top(theme.BUTTON_HEIGHT)
            controls, dial = rest.cut_bottom(144)
            tool_cells = [home, *history.columns(2), clear]
        page, brushes, dial, controls, *tool_cells = view.handed(
            page, brushes, dial, controls, *tool_cells
        )
        self.pad.place(view, page)
        draw_brushes(view, brushes, self.pad)
        self._draw_tools(view, tool_cells)
        self._draw_dial(view, dial)
        self._draw_controls(view, controls)

    def lights(self, now_ms: int) -> Scene:
        return self.core.die_or_timer_scene(now_ms)

    def show_die_and_timer(self) -> None:
        pass

    def back(self, at_ms: int) -> None:
        self.pad.lift_pen()
        if self.pad.can_undo:
            self.pad.undo()
        else:
            super().back(at_ms)

    def _draw_tools(self, view: View, cells: list[Box]) -> None:
        pad = self.pad
        home, *arrows, clear = cells
        undo, redo = sorted(arrows)  # also for the left hand
        button(view, "undo", undo, pad.undo if pad.can_undo else None, symbol=icons.UNDO)
        button(
            view, "redo", redo, self._redo if self.core.sketch.can_redo else None, symbol=icons.REDO
        )
        wipe = None if pad.is_blank else pad.clear
        button(view, "clear", clear, wipe, label=_("Clear"), symbol=icons.BIN)
        self.home_button(view, home)

    def _draw_dial(self, view: View, box: Box) -> None:
        dial, caption = split_dial(box)
        draw_dial(view, dial, self.core.timer.countdown, step_ms=DIAL_STEP_MS)
        words, colour = timer_caption(self.core.timer.countdown, view.now_ms)
        view.text(caption.inset(3, 0), words, 18, colour)

    def _draw_controls(self, view: View, box: Box) -> None:
        timer = self.core.timer
        stage = timer.countdown.stage(view.now_ms)
        small, go = box.cut_top(60)
        die, back = small.columns(2)
        tile(view, "roll", die, Button.ROLL)
        draw_die(view, die.centre(40), self.core.die.last)
        if stage is Stage.PAUSED:
            button(view, "back", back, lambda: timer.reset(view.now_ms), label=_("Reset"), size=17)
        else:
            pause = Button.BACK if stage is Stage.RUNNING else None
            button(view, "back", back, pause, symbol=icons.PAUSE)
        label, shared = go_label(timer, view.now_ms), Gesture.SHARED_TAP
        button(view, "go", go, Button.GO, label=label, look=Look.MAIN, size=23, gesture=shared)

    def _redo(self) -> None:
        self.pad.lift_pen()
        self.core.sketch.redo()
        self.pad.open(self.core.sketch)
