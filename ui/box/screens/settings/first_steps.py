"""A new box's short walk through its language and its parts."""

from functools import partial

from device.words.areas import LANGUAGES
from drivers.values import Part
from ui.box.pages.menu import Option
from ui.box.pages.page import Page
from ui.box.screens.settings.parts import BuzzerKind, MatrixKind, MatrixTurn, PartPage, wiring_of
from ui.box.screens.settings.wiring_screen import WiringScreen
from ui.box.toolkit.view import View
from ui.text.languages import OWN_NAMES
from ui.text.translation import _


class FirstSteps(WiringScreen):
    def enter(self, coming_from: str) -> None:
        self._language = _Language(self, self._ask_matrix)

    def base_page(self) -> Page:
        return self._language

    def _ask_matrix(self) -> None:
        self.show(MatrixKind(self, self._ask_turn)) if self.core.upkeep.wiring else self._finish()

    def _ask_turn(self) -> None:
        is_dark = wiring_of(self.core).matrix.kind == "none" or Part.MATRIX in self.core.faults
        self._ask_buzzer() if is_dark else self.show(MatrixTurn(self, self._ask_buzzer))

    def _ask_buzzer(self) -> None:
        self.show(BuzzerKind(self, self._finish))

    def _finish(self) -> None:
        self.core.prefer(is_new=False)
        self.go_home()


class _Language(PartPage):
    part = Part.SCREEN

    def options(self) -> list[Option]:
        return [Option(c, OWN_NAMES[c], partial(self._core.prefer, language=c)) for c in LANGUAGES]

    def draw(self, view: View) -> None:
        box = self._draw_frame(
            view, _("Language"), _("All this can be changed later, in the settings.")
        )
        self._draw_options(view, box.along(len(LANGUAGES)), self._core.preferences.language)
