"""Rectangles in layout units, and the ways to divide them."""

from typing import NamedTuple

from ui.box.toolkit.theme import GAP


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def centre(self, width: float, height: float | None = None) -> "Box":
        height = width if height is None else height
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    def fit(self, shape: float = 1) -> "Box":
        """Return the largest centred box whose width over height is `shape`."""
        width = min(self.width, self.height * shape)
        return self.centre(width, width / shape)

    # Each cut returns the piece and then the rest.

    def cut_top(self, height: float, gap: float = GAP) -> tuple["Box", "Box"]:
        rest = Box(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return Box(self.x, self.y, self.width, height), rest

    def cut_left(self, width: float, gap: float = GAP) -> tuple["Box", "Box"]:
        rest = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return Box(self.x, self.y, width, self.height), rest

    def cut_bottom(self, height: float, gap: float = GAP) -> tuple["Box", "Box"]:
        rest, piece = self.cut_top(self.height - height - gap, gap)
        return piece, rest

    def cut_right(self, width: float, gap: float = GAP) -> tuple["Box", "Box"]:
        rest, piece = self.cut_left(self.width - width - gap, gap)
        return piece, rest

    def columns(self, count: int, gap: float = GAP) -> list["Box"]:
        width = (self.width - gap * (count - 1)) / count
        return [Box(self.x + n * (width + gap), self.y, width, self.height) for n in range(count)]

    def rows(self, count: int, gap: float = GAP) -> list["Box"]:
        height = (self.height - gap * (count - 1)) / count
        return [Box(self.x, self.y + n * (height + gap), self.width, height) for n in range(count)]

    def along(self, count: int, gap: float = GAP) -> list["Box"]:
        """Return equal parts along the longer side."""
        return self.columns(count, gap) if self.width >= self.height else self.rows(count, gap)

    def grid(self, columns: int, rows: int, gap: float = GAP) -> list["Box"]:
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]
