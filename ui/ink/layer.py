"""The ink of one stroke, kept apart from the page until the stroke ends.

Pieces are merged by taking the greater coverage, so their overlaps leave no seams or beads.
"""

import pygame

from device.drawing.strokes import Brush, Ink, Point
from ui.ink.curve import Curve, Piece
from ui.toolkit import svg, theme

INK_COLOURS = {
    Ink.BLACK: theme.INK,
    Ink.RED: theme.RED,
    Ink.YELLOW: "#f0c020",  # darker than the token, to show on paper
    Ink.GREEN: "#14b08a",
    Ink.BLUE: "#3585f2",
    Ink.ERASER: theme.PAPER,
}
SHORTEST_LINE_PIXELS = 0.2  # the rasteriser drops a line of no length

Stamp = tuple[pygame.Surface, pygame.Rect]


def join(area: pygame.Rect, other: pygame.Rect) -> pygame.Rect:
    """Like `Rect.union`, except that an empty rectangle is nowhere."""
    return area.union(other) if area and other else area or other


class Layer:
    def __init__(self, size: tuple[int, int]) -> None:
        self._coverage = pygame.Surface(size, pygame.SRCALPHA)
        self._ink: Ink | None = None
        self._tail: list[Stamp] = []
        self._unseen = pygame.Rect()
        self.area = pygame.Rect()

    def begin(self, brush: Brush) -> None:
        clear = pygame.Color(INK_COLOURS[brush.ink] + "00")
        self._coverage.fill(clear, self.area if brush.ink is self._ink else None)
        self._ink = brush.ink
        self._curve = Curve(brush, self._coverage.size)
        self._tail = []
        self._unseen = self.area = pygame.Rect()

    def add(self, point: Point) -> None:
        self._settle(self._curve.add(point))

    def end(self) -> None:
        self._settle(self._curve.tail())
        self._tail = []

    def reach_tip(self) -> pygame.Rect:
        """Redraw the tail, and return all that has changed since the last call."""
        old_tail, self._tail = self._tail, self._stamps(self._curve.tail())
        changed, self._unseen = self._unseen, pygame.Rect()
        for _, rect in old_tail + self._tail:
            changed = join(changed, rect)
        self.area = join(self.area, changed)
        return changed

    def paint(self, page: pygame.Surface, area: pygame.Rect) -> None:
        ink = self._coverage.subsurface(area)
        if self._tail:
            ink = ink.copy()
            for stamp, rect in self._tail:
                ink.blit(stamp, rect.move(-area.x, -area.y), None, pygame.BLEND_RGBA_MAX)
        page.blit(ink, area)

    def _settle(self, pieces: list[Piece]) -> None:
        for stamp, rect in self._stamps(pieces):
            self._coverage.blit(stamp, rect, None, pygame.BLEND_RGBA_MAX)
            self._unseen = join(self._unseen, rect)
        self.area = join(self.area, self._unseen)

    def _stamps(self, pieces: list[Piece]) -> list[Stamp]:
        page = self._coverage.get_rect()
        return [
            (svg.rasterise(_shape(piece), rect.size, tuple(rect)), rect)
            for piece in pieces
            if (rect := _bounds(piece).clip(page))
        ]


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
