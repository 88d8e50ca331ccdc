"""The doctor's findings and remedies, on the screen."""

from device.upkeep.tasks import Examine, Finding
from ui.box.pages.page import Page
from ui.box.pages.screen import Screen
from ui.box.toolkit import theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.fonts import Align, Weight, legible
from ui.box.toolkit.view import View
from ui.box.widgets.frame import draw_back_title
from ui.box.widgets.notices import explain_fault
from ui.box.widgets.pager import Pager
from ui.box.widgets.progress import draw_progress
from ui.text.shortening import shortened
from ui.text.translation import _, said


class CheckUp(Page):
    def __init__(self, screen: Screen) -> None:
        self._screen, self._pager = screen, Pager()
        self._job = screen.core.upkeep.begin(Examine())

    def draw(self, view: View) -> None:
        corner, rest = draw_back_title(view, _("Check the box"))
        self._screen.home_button(view, corner)
        if not (outcome := self._job.outcome):
            draw_progress(view, rest.inset(60), None)
        elif outcome.message:
            view.text(rest.inset(20), said(outcome.message), 26)
        elif not outcome.findings:
            view.text(rest.inset(20), _("All is well."), 40, theme.GREEN, Weight.BLACK)
        else:
            arrows, rest = rest.cut_bottom(theme.BUTTON_HEIGHT)
            rows = rest.rows(3 if view.is_portrait else 2)
            for finding, row in zip(
                self._pager.draw(view, arrows, outcome.findings, len(rows)), rows, strict=False
            ):
                self._draw_finding(view, row, finding)

    def peek(self, at_ms: int) -> None:
        self._pager.turn()

    def back(self, at_ms: int) -> None:
        self._screen.dismiss()

    def go(self, at_ms: int) -> None:
        if not self.has_just_come(at_ms):
            self._screen.dismiss()

    def _draw_finding(self, view: View, box: Box, finding: Finding) -> None:
        faults = self._screen.core.faults.items()
        known = (explain_fault(part, fault) for part, fault in faults if part.value == finding.part)
        detail = next(known, said(finding.detail))
        remedy = _("To mend it: {remedy}.").format(remedy=said(finding.remedy).replace("`", ""))
        view.plate(box, theme.WARNING)
        top, bottom = box.inset(14, 6).rows(2, 0)
        view.text(
            top, legible(shortened(detail[:1].upper() + detail[1:], 200)), 20, align=Align.LEFT
        )
        view.text(bottom, remedy, 19, theme.WHITE, Weight.MEDIUM, Align.LEFT)
