"""The ink of one stroke, kept apart from the page until the stroke ends.

Pieces are merged by taking the greater coverage, so their overlaps leave no seams or beads.
"""

from collections.abc import Sequence

import pygame

from device.drawing.strokes import Brush, Ink, Point
from ui.box.ink.curve import Curve, Piece
from ui.box.toolkit import svg
from ui.box.toolkit.theme import INK_COLOURS

SHORTEST_LINE_PIXELS = 0.2  # the rasteriser drops a line of no length

Stamp = tuple[pygame.Surface, pygame.Rect]


def join(area: pygame.Rect, other: pygame.Rect) -> pygame.Rect:
    """Return their union. Unlike for `Rect.union`, an empty rectangle is nowhere."""
    return area.union(other) if area and other else area or other


class Layer:
    def __init__(self, size: tuple[int, int]) -> None:
        self._coverage = pygame.Surface(size, pygame.SRCALPHA)
        self._ink: Ink | None = None
        self._tail: dict[Piece, Stamp] = {}
        self._unsettled: Sequence[Point] = ()
        self._has_moved = False
        self._unseen = pygame.Rect()
        self.area = pygame.Rect()

    def begin(self, brush: Brush) -> None:
        clear = pygame.Color(INK_COLOURS[brush.ink] + "00")
        self._coverage.fill(clear, self.area if brush.ink is self._ink else None)
        self._ink = brush.ink
        self._curve = Curve(brush, self._coverage.size)
        self._tail, self._unsettled = {}, ()
        self._unseen = self.area = pygame.Rect()

    def extend(self, settled: Sequence[Point], unsettled: Sequence[Point] = ()) -> None:
        """Add points for good. `unsettled` follow them until the next call."""
        for point in settled:
            self._settle(self._curve.add(point))
        self._unsettled, self._has_moved = unsettled, True

    def add_pieces(self, pieces: list[Piece]) -> None:
        """Add those of a finished stroke."""
        self._settle(pieces)

    def end(self) -> None:
        self._settle(self._curve.tail(self._unsettled))
        self._tail = {}

    def reach_tip(self) -> pygame.Rect:
        """Redraw the tail, and return all that has changed since the last call."""
        if not self._has_moved:
            return pygame.Rect()
        old_tail, self._tail = self._tail, self._stamps(self._curve.tail(self._unsettled))
        changed, self._unseen, self._has_moved = self._unseen, pygame.Rect(), False
        for piece in old_tail.keys() ^ self._tail.keys():
            changed = join(changed, (old_tail.get(piece) or self._tail[piece])[1])
        self.area = join(self.area, changed)
        return changed

    def paint(self, page: pygame.Surface, area: pygame.Rect) -> None:
        ink = self._coverage.subsurface(area)
        if self._tail:
            ink = ink.copy()
            for stamp, rect in self._tail.values():
                if rect.colliderect(area):
                    ink.blit(stamp, rect.move(-area.x, -area.y), None, pygame.BLEND_RGBA_MAX)
        page.blit(ink, area)

    def _settle(self, pieces: list[Piece]) -> None:
        for piece, (stamp, rect) in self._stamps(pieces).items():
            self._coverage.blit(stamp, rect, None, pygame.BLEND_RGBA_MAX)
            if not self._tail.pop(piece, None):  # otherwise it already shows
                self._unseen = join(self._unseen, rect)
        self.area = join(self.area, self._unseen)

    def _stamps(self, pieces: list[Piece]) -> dict[Piece, Stamp]:
        page = self._coverage.get_rect()
        return {
            piece: stamp
            for piece in pieces
            if (stamp := self._tail.get(piece) or stamp_of(piece, page))
        }


def stamp_of(piece: Piece, page: pygame.Rect) -> Stamp | None:
    """Return its coverage and where that lies, or None if it is off the page."""
    rect = _bounds(piece).clip(page)
    return (svg.rasterise(_shape(piece), rect.size, tuple(rect)), rect) if rect else None


def _bounds(piece: Piece) -> pygame.Rect:
    a, b, c, d = piece.controls
    margin = piece.width / 2 + 1.5
    xs, ys = (a.real, b.real, c.real, d.real), (a.imag, b.imag, c.imag, d.imag)
    left, top = int(min(xs) - margin), int(min(ys) - margin)
    return pygame.Rect(left, top, max(xs) + margin - left, max(ys) + margin - top)


def _shape(piece: Piece) -> str:
    """In black, which leaves the layer's own colour alone."""
    a, b, c, d = piece.controls
    if abs(d - a) < SHORTEST_LINE_PIXELS:
        return svg.disc(a.real, a.imag, piece.width / 2, "#000")
    path = (
        f"M{a.real:.2f} {a.imag:.2f}C{b.real:.2f} {b.imag:.2f} "
        f"{c.real:.2f} {c.imag:.2f} {d.real:.2f} {d.imag:.2f}"
    )
    return svg.line(path, "#000", piece.width)
