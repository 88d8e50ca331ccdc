"""A PDF to write on, measured in millimetres from the top left of the sheet."""

from io import BytesIO
from typing import NamedTuple

import font_roboto
from reportlab.lib import pagesizes
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfgen.canvas import Canvas

from ui.box.toolkit.box import Box

SIZES = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}
MARGIN_MM = 7  # what a home printer cannot reach
CAPITAL_HEIGHT = 0.71  # of the type's size

REGULAR, BOLD = "Roboto", "RobotoBold"
BLACK, GREY, WHITE = "#000000", "#55596b", "#ffffff"


class Run(NamedTuple):
    text: str
    points: float
    font: str = REGULAR
    colour: str = BLACK


class Paper:
    def __init__(self, size: str, title: str, language: str) -> None:
        for font in (REGULAR, BOLD):
            pdfmetrics.registerFont(ttfonts.TTFont(font, font_roboto.font_files[font]))
        width, self._height = SIZES[size]
        self.area = Box(0, 0, width / mm, self._height / mm).inset(MARGIN_MM)
        self._file = BytesIO()
        self._canvas = Canvas(self._file, SIZES[size], invariant=True, lang=language)
        self._canvas.setTitle(title)

    def plate(
        self, box: Box, fill: str | None, outline: str | None = None, radius: float = 0
    ) -> None:
        self._canvas.setFillColor(fill or WHITE)
        self._canvas.setStrokeColor(outline or WHITE)
        bottom = self._height - (box.y + box.height) * mm
        self._canvas.roundRect(
            *(box.x * mm, bottom, box.width * mm, box.height * mm, radius * mm),
            stroke=int(bool(outline)),
            fill=int(bool(fill)),
        )

    def write(self, box: Box, *runs: Run, centred: bool = False) -> None:
        """Write one line. What is too long is narrowed a little, and only then made smaller."""
        widths = [pdfmetrics.stringWidth(run.text, run.font, run.points) for run in runs]
        squeeze = min(box.width * mm / (sum(widths) or 1), 1)
        narrow = max(squeeze, 0.8)
        spare = box.width * mm - sum(widths) * squeeze
        capitals = CAPITAL_HEIGHT * max(run.points for run in runs)
        text = self._canvas.beginText(
            box.x * mm + (spare / 2 if centred else 0),
            self._height - (box.y + box.height / 2) * mm - capitals / 2,
        )
        text.setHorizScale(100 * narrow)
        for run in runs:
            text.setFont(run.font, run.points * squeeze / narrow)
            text.setFillColor(run.colour)
            text.textOut(run.text)
        self._canvas.saveState()  # or the narrowing would outlast the line
        self._canvas.drawText(text)
        self._canvas.restoreState()

    def end_sheet(self) -> None:
        self._canvas.showPage()

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()
