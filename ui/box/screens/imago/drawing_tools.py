"""The pictures of one turn, and the tools beside the page."""

from functools import partial

from device.drawing.numerals import MOST_PARTS
from device.drawing.strokes import Brush, Point
from device.games.imago import intents
from device.games.imago.seat import INKS, ImagoSeat
from device.games.seat_drawing import SeatDrawing
from device.phones.live_ink import LiveInk, drawing_id
from device.phones.party import Phones
from ui.box.ink.pad import Pad
from ui.box.ink.picture import Picture
from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import Look, button, tile
from ui.box.toolkit.view import View
from ui.box.widgets.brushes import draw_ink
from ui.text.translation import _


class DrawingTools:
    def __init__(self, drawer: ImagoSeat, phones: Phones, key: str) -> None:
        self._seat, self._phones, self._key = drawer, phones, key
        self._pictures = self._open_pictures()
        self._shown = len(self._pictures) - 1
        self._earlier = Picture()
        self.pad = Pad(self._pictures[-1])
        self._open(self._shown)

    @property
    def is_blank(self) -> bool:
        return not any(picture.done for picture in self._pictures)

    def place(self, view: View, box: Box) -> None:
        """Put the page there, with whatever the drawer is doing to it on a phone."""
        if (turn := self._seat.game.turn) and turn.pictures > len(self._pictures):
            self._pictures = self._open_pictures()
            self._open(len(self._pictures) - 1)
        self.pad.place(view, box)
        self.pad.show_guest(None if self.pad.is_locked else self._phones.live.get(self._id))

    def draw(self, view: View, box: Box) -> None:
        pad, is_open = self.pad, not self.pad.is_locked
        *inks, undo, part, turn, new = box.along(len(INKS) + 4, 4)
        for ink, cell in zip(INKS, inks, strict=True):
            draw_ink(view, cell, pad, ink)
        can_undo = is_open and pad.can_undo
        button(view, "undo", undo, self._undo if can_undo else None, symbol=icons.UNDO)
        number = self._arm_part if is_open and self._next_part() <= MOST_PARTS else None
        look = Look.CHOSEN if pad.part and is_open else Look.PLAIN
        button(view, "part", part, number, label="1·2", look=look)
        look = Look.CHOSEN if pad.picture.is_turned else Look.PLAIN
        button(view, "half-turn", turn, pad.half_turn, symbol=icons.HALF_TURN, look=look)
        can_add = is_open and (self._has_spare() or self._seat.allows(intents.NewPicture()))
        button(view, "new-picture", new, self._add_picture if can_add else None, symbol=icons.PLUS)

    def draw_earlier(self, view: View, box: Box) -> None:
        """Draw the picture before this one. A tap opens it, and so steps through them all."""
        count = len(self._pictures)
        if count > 1:
            before = (self._shown - 1) % count
            colour = tile(view, "earlier", box, partial(self._open, before))
            small, place = box.inset(5).cut_left(1.25 * (box.height - 10), 2)
            self._earlier.show(self._pictures[before].done)
            self._earlier.place(view, small, 9, theme.PANEL)
            view.text(place, f"{self._shown + 1}/{count}", 18, colour)

    def hint(self) -> str:
        if self.pad.part and not self.pad.is_locked:
            return _("Tap where part {number} is.").format(number=self.pad.part)
        if self.pad.picture.is_turned:
            return _("Turned round, for those across the table.")
        if self._shown and self.pad.is_blank:
            return _("A new picture. The others are kept.")
        return ""

    @property
    def _id(self) -> str:
        return drawing_id(self._key, self._pictures[self._shown].name)

    def _undo(self) -> None:
        if not self.pad.is_locked:  # the tap may have begun before the horn
            self.pad.undo()
            self.pad.part = 0

    def _next_part(self) -> int:
        parts = (getattr(step, "part", 0) for picture in self._pictures for step in picture.done)
        return max(parts, default=0) + 1

    def _arm_part(self) -> None:
        self.pad.lift_pen()
        number = self._next_part()
        self.pad.part = 0 if self.pad.part or number > MOST_PARTS else number

    def _has_spare(self) -> bool:
        return not self._pictures[-1].done

    def _add_picture(self) -> None:
        self.pad.lift_pen()
        if not self._has_spare() and not self._seat.send(intents.NewPicture()):
            self._pictures = self._open_pictures()
        self._open(len(self._pictures) - 1)
        self.pad.put_eraser_away()
        if self.pad.picture.is_turned:
            self.pad.half_turn()

    def _open(self, number: int) -> None:
        self._shown = number
        self.pad.open(self._pictures[number])
        self.pad.on_ink = partial(_share, self._phones, self._id)

    def _open_pictures(self) -> list[SeatDrawing]:
        return [SeatDrawing(self._seat, name) for name in self._seat.view().drawings]


def _share(
    phones: Phones, drawing: str, stroke: int, brush: Brush, start: int, points: list[Point]
) -> None:
    if phones.is_on:
        phones.send(LiveInk(drawing, stroke, brush, start, points))
