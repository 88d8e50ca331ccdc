"""Saying which matrix and buzzer the box has. Each choice acts at once, so it can be tried."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial

from device import cues
from device.core import Core
from device.errors import InputError
from device.system.config import Config
from drivers.values import Button, Part
from ui.box.pages.menu import Option
from ui.box.pages.page import Page
from ui.box.pages.screen import Screen
from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import Look, button, icon, tile
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import draw_back_title
from ui.box.widgets.led_pattern import draw_led_pattern
from ui.box.widgets.notices import explain_fault
from ui.text.translation import _, said

Values = dict[str, str | int | bool]


def matrix_kinds() -> dict[str, tuple[str, str]]:
    """Return the label and the note of each kind."""
    return {
        "auto": (_("Find it"), _("Sense HAT or USB")),
        "adalight": (_("On USB"), _("Adalight or WLED")),
        "sense-hat": (_("Sense HAT"), ""),
        "ws2812": (_("WS2812"), _("In colour, on the pins")),
        "max7219": (_("MAX7219"), _("One colour, on the pins")),
        "none": (_("I have none"), ""),
    }


def buzzer_kinds() -> dict[str, tuple[str, str]]:
    low = _("Sounds while its pin is low")
    return {
        "passive": (_("Passive"), _("Plays tunes")),
        "active": (_("Active"), _("Has one pitch")),
        "passive-low": (_("Passive, inverted"), low),
        "active-low": (_("Active, inverted"), low),
        "none": (_("I have none"), ""),
    }


def buzzer_kind(config: Config) -> str:
    is_low = config.buzzer.kind != "none" and not config.buzzer.active_high
    return config.buzzer.kind + "-low" * is_low


def wiring_of(core: Core) -> Config:
    assert core.upkeep.wiring
    return core.upkeep.wiring.config


class PartPage(Page):
    """PEEK steps through its options and then the way on, and GO takes the amber one."""

    part: Part

    def __init__(self, screen: Screen, onward: Callable[[], None] | None = None) -> None:
        """With `onward`, it is a step of the first start."""
        self._screen, self._core, self._onward = screen, screen.core, onward
        self._focus: int | None = None
        self._refusal = ""

    @abstractmethod
    def options(self) -> list[Option]: ...

    def peek(self, at_ms: int) -> None:
        stops = [None, *range(len(self.options()))]
        self._focus = stops[(stops.index(self._focus) + 1) % len(stops)]

    def go(self, at_ms: int) -> None:
        if self._focus is not None:
            self.options()[self._focus].action()
        elif not self.has_just_come(at_ms):
            self._go_on()

    def back(self, at_ms: int) -> None:
        self._screen.go_back()

    def _go_on(self) -> None:
        (self._onward or self._screen.dismiss)()

    def _draw_frame(self, view: View, title: str, hint: str) -> Box:
        corner, rest = draw_back_title(view, title)
        self._screen.home_button(view, corner)
        main, rest = rest.cut_bottom(theme.MAIN_BUTTON_HEIGHT)
        status, main = (
            main.cut_left(0.6 * main.width)
            if not view.is_portrait
            else (rest.cut_bottom(80)[0], main)
        )
        trouble = self._trouble()
        view.text(
            status, trouble or hint, 18, theme.AMBER if trouble else theme.MUTED, Weight.MEDIUM
        )
        action, look = (Button.GO, Look.MAIN) if self._focus is None else (self._go_on, Look.PLAIN)
        button(
            view,
            "go",
            main,
            action,
            label=_("Next") if self._onward else _("Done"),
            look=look,
            size=23,
        )
        return rest.cut_bottom(80)[1] if view.is_portrait else rest

    def _draw_options(self, view: View, cells: list[Box], chosen: str = "") -> None:
        for number, ((name, label, action, note), cell) in enumerate(
            zip(self.options(), cells, strict=False)
        ):
            look = (
                Look.MAIN
                if number == self._focus
                else Look.CHOSEN
                if name == chosen
                else Look.PLAIN
            )
            colour, words = (
                tile(view, name, cell, action, look),
                cell.centre(cell.width - 16, min(cell.height - 8, 100)),
            )
            if name == chosen:
                icon(view, cell.inset(8).cut_top(22)[0].cut_right(22)[0], icons.TICK, colour, 22)
            if note:
                below, words = words.cut_bottom(words.height / 2, 0)
                view.text(
                    below, note, 17, theme.MUTED if look is Look.PLAIN else colour, Weight.MEDIUM
                )
            view.text(words, label, 23, colour)

    def _choose(self, section: str, values: Values) -> None:
        try:
            self._core.choose_part(section, **values)
            self._refusal = ""
        except InputError as error:
            self._refusal = said(error.phrase)

    def _trouble(self) -> str:
        upkeep, fault = self._core.upkeep, self._core.faults.get(self.part)
        outcome = upkeep.wiring_job and upkeep.wiring_job.outcome
        if self._refusal:
            return self._refusal
        if outcome and outcome.message:
            return said(outcome.message)
        if upkeep.needs_restart and self.part is Part.MATRIX:
            return _("This matrix works after a restart.")
        return explain_fault(self.part, fault) if fault else ""


class MatrixKind(PartPage):
    part = Part.MATRIX

    def options(self) -> list[Option]:
        kinds = matrix_kinds().items()
        return [
            Option(kind, label, partial(self._choose, "matrix", {"kind": kind}), note)
            for kind, (label, note) in kinds
        ]

    def draw(self, view: View) -> None:
        kind = wiring_of(self._core).matrix.kind
        hint = (
            _("The box plays without one.")
            if kind == "none"
            else _("When it is right, the LEDs light up.")
        )
        box = self._draw_frame(view, _("Which LED matrix?"), hint)
        self._draw_options(view, box.grid(2, 3) if view.is_portrait else box.grid(3, 2), kind)


class MatrixTurn(PartPage):
    part = Part.MATRIX

    def options(self) -> list[Option]:
        now = wiring_of(self._core).matrix
        changes: list[tuple[str, str, str, str | int | bool]] = [
            (
                "rotation",
                _("Turn it"),
                _("If it lies on its side or its head"),
                (now.rotation + 90) % 360,
            ),
            ("mirror", _("Mirror it"), _("If it is back to front"), not now.mirror),
            (
                "serpentine",
                _("Reverse every second row"),
                _("If it is jumbled"),
                not now.serpentine,
            ),
        ]
        return [
            Option(key, label, partial(self._choose, "matrix", {key: value}), note)
            for key, label, note, value in changes
        ]

    def draw(self, view: View) -> None:
        box = self._draw_frame(
            view, _("Turn the LEDs"), _("With the buttons: PEEK picks, and GO changes.")
        )
        leds, rest = box.cut_top(270, 16) if view.is_portrait else box.cut_right(280, 24)
        draw_led_pattern(view, leds, is_one_colour=self._core.is_one_colour)
        self._draw_options(view, rest.rows(3))


class BuzzerKind(PartPage):
    part = Part.BUZZER

    def options(self) -> list[Option]:
        return [
            Option(kind, label, partial(self._try, kind), note)
            for kind, (label, note) in buzzer_kinds().items()
        ]

    def draw(self, view: View) -> None:
        box = self._draw_frame(
            view, _("Which buzzer?"), _("When it is right, it sounds briefly and then is silent.")
        )
        cells = box.grid(2, 3) if view.is_portrait else box.grid(3, 2)
        self._draw_options(view, cells, buzzer_kind(wiring_of(self._core)))

    def _try(self, name: str) -> None:
        kind, _dash, low = name.partition("-")
        self._choose("buzzer", {"kind": kind, "active_high": not low})
        self._core.sound(cues.START, even_if_muted=True)
