"""The settings. PEEK steps through them and GO changes one, so they work with no touch at all."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from device.system.preferences import DIM_AFTER_MINUTES, LED_GAINS, SCREEN_LEVELS
from device.words.areas import LANGUAGES
from ui.box.pages.menu import Menu, Option
from ui.box.pages.page import Page
from ui.box.pages.reading import Message
from ui.box.pages.screen import DIE_AND_TIMER, STICK
from ui.box.screens.settings.calibrating import Calibrating
from ui.box.screens.settings.check_up import CheckUp
from ui.box.screens.settings.hardware_test import HardwareTest
from ui.box.screens.settings.parts import (
    BuzzerKind,
    MatrixKind,
    MatrixTurn,
    buzzer_kind,
    buzzer_kinds,
    matrix_kinds,
)
from ui.box.screens.settings.switching_off import SwitchingOff
from ui.box.screens.settings.wiring_screen import WiringScreen
from ui.box.toolkit import theme
from ui.box.toolkit.buttons import button
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import draw_title
from ui.box.widgets.setting import draw_setting, following
from ui.box.widgets.timer import draw_timer_button
from ui.text.languages import OWN_NAMES
from ui.text.translation import _, ngettext


class Item(NamedTuple):
    name: str
    title: str
    value: str  # empty for something to do
    change: Callable[[], object]


class Settings(WiringScreen, Page):
    _focus: int | None = None

    @property
    def can_be_interrupted(self) -> bool:
        return not self.overlays

    def base_page(self) -> Page:
        return self

    def enter(self, coming_from: str) -> None:
        self._focus = None

    def draw(self, view: View) -> None:
        home, _corner, rest = draw_title(view, _("Settings"))
        self.home_button(view, home)
        tasks, rest = rest.cut_top(220 if view.is_portrait else 136, 14)
        *cells, hint = rest.grid(2, 4) if view.is_portrait else rest.grid(4, 2)
        cells = [*(tasks.grid(2, 3) if view.is_portrait else tasks.grid(3, 2)), *cells]
        for number, (item, cell) in enumerate(zip(self._items(), cells, strict=True)):
            if number == self._focus:
                view.plate(cell.inset(-4), theme.AMBER, theme.RADIUS + 4)
            if item.value:
                draw_setting(view, item.name, cell, item.change, item.title, item.value)
            else:
                button(view, item.name, cell, item.change, label=item.title)
        if self._focus is None and self.core.timer.countdown.is_under_way(view.now_ms):
            draw_timer_button(view, hint, self.core.timer)
        else:
            words = _("With the buttons: PEEK picks, and GO changes.")
            view.text(hint.inset(8), words, 17, theme.MUTED, Weight.MEDIUM)

    def peek(self, at_ms: int) -> None:
        self._focus = 0 if self._focus is None else (self._focus + 1) % len(self._items())

    def go(self, at_ms: int) -> None:
        if self._focus is not None:
            self._items()[self._focus].change()
        elif self.core.timer.countdown.is_under_way(at_ms):
            self.core.timer.go(at_ms)
            self.open_screen(DIE_AND_TIMER)

    def back(self, at_ms: int) -> None:
        self.go_home()

    def _items(self) -> list[Item]:
        now = self.core.preferences

        def cycle(field: str, title: str, values: Sequence[object], shown: str) -> Item:
            change = {field: following(getattr(now, field), values)}
            return Item(field, title, shown, partial(self.core.prefer, **change))

        def out_of(level: float, levels: Sequence[float]) -> str:
            return f"{sum(each <= level for each in levels)} / {len(levels)}"

        minutes = now.dim_after_minutes
        delay = ngettext("{count} minute", "{count} minutes", minutes).format(count=minutes)
        hand = _("Left") if now.is_left_handed else _("Right")
        return [
            Item("calibrate", _("Calibrate touch"), "", lambda: self.show(Calibrating(self))),
            Item("test", _("Test the parts"), "", lambda: self.show(HardwareTest(self))),
            Item("parts", _("LEDs and buzzer"), "", self._offer_parts),
            Item("check", _("Check the box"), "", lambda: self.show(CheckUp(self))),
            Item(STICK, _("USB stick"), "", partial(self.open_screen, STICK)),
            Item("power", _("Switch off"), "", self._offer_to_switch_off),
            cycle("language", _("Language"), LANGUAGES, OWN_NAMES[now.language]),
            cycle("has_sound", _("Sound"), (True, False), _("On") if now.has_sound else _("Off")),
            cycle("led_gain", _("LED brightness"), LED_GAINS, out_of(now.led_gain, LED_GAINS)),
            cycle(
                "screen_level",
                _("Screen brightness"),
                SCREEN_LEVELS[::-1],
                out_of(now.screen_level, SCREEN_LEVELS),
            ),
            Item("degrees", _("Turn the screen"), f"{now.degrees}°", self._offer_to_turn),
            cycle("is_left_handed", _("Drawing hand"), (False, True), hand),
            cycle(
                "dim_after_minutes",
                _("Dim when idle"),
                DIM_AFTER_MINUTES,
                delay if minutes else _("Never"),
            ),
        ]

    def _offer_to_turn(self) -> None:
        """A menu, since a tile that turned the screen would run from the finger."""
        labels = {
            0: _("Upright"),
            90: _("A quarter turn right"),
            180: _("Upside down"),
            270: _("A quarter turn left"),
        }
        options = [
            Option(f"turn-{degrees}", label, partial(self.core.prefer, degrees=degrees))
            for degrees, label in labels.items()
        ]
        self.show(Menu(self, _("Turn the screen"), options, self.core.preferences.degrees // 90))

    def _offer_parts(self) -> None:
        if not (wiring := self.core.upkeep.wiring):
            words = _("Mend the configuration first. “Check the box” says how.")
            self.show(Message(self, _("LEDs and buzzer"), words))
            return
        matrix, buzzer = wiring.config.matrix.kind, buzzer_kind(wiring.config)
        options = [
            Option(
                "matrix",
                _("Which LED matrix?"),
                partial(self.show, MatrixKind(self)),
                matrix_kinds()[matrix][0],
            ),
            *[Option("turn", _("Turn the LEDs"), partial(self.show, MatrixTurn(self)))]
            * (matrix != "none"),
            Option(
                "buzzer",
                _("Which buzzer?"),
                partial(self.show, BuzzerKind(self)),
                buzzer_kinds()[buzzer][0],
            ),
        ]
        self.show(Menu(self, _("LEDs and buzzer"), options))

    def _offer_to_switch_off(self) -> None:
        def leave(*, restarts: bool) -> None:
            self.show(SwitchingOff(self, restarts=restarts))

        note = _("Games, tokens and drawings are kept.")
        if self.core.upkeep.is_stick_busy:
            note = _("This cancels the work on the stick.")
        options = [
            Option("off", _("Switch off"), partial(leave, restarts=False), note),
            Option("stay", _("Stay on"), lambda: None),
            Option("restart", _("Restart"), partial(leave, restarts=True)),
        ]
        self.show(Menu(self, _("Switch the box off?"), options))
