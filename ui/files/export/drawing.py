"""A drawing as PNG and as SVG, from the same curves as on the box."""

from collections.abc import Iterator, Sequence
from functools import cache
from html import escape
from itertools import chain, groupby

import pygame

from device.drawing.strokes import Stroke
from ui.box.ink.curve import Curve, Piece
from ui.box.ink.layer import Layer
from ui.box.toolkit import theme
from ui.box.toolkit.theme import INK_COLOURS
from ui.files.export import png
from ui.files.export.erasing import pieces_that_show, unbroken

SIZE = (1000, 800)


def as_files(strokes: Sequence[Stroke], title: str) -> tuple[str, bytes]:
    """Return the strokes as an SVG and as a PNG. It serves one thread of a process."""
    pieces = [Curve(stroke.brush, SIZE).tail(stroke.points) for stroke in strokes]
    page, layer = _paper()
    page.fill(theme.PAPER)
    for stroke, its_pieces in zip(strokes, pieces, strict=True):
        layer.begin(stroke.brush)
        layer.add_pieces(its_pieces)
        layer.paint(page, layer.area)
    return _svg(strokes, pieces_that_show(strokes, pieces, SIZE), title), png.encode(page)


@cache
def _paper() -> tuple[pygame.Surface, Layer]:
    return pygame.Surface(SIZE), Layer(SIZE)


def _svg(strokes: Sequence[Stroke], pieces: list[list[Piece]], title: str) -> str:
    """Each path says in `data-ms` how long the hand took over it."""
    width, height = SIZE
    paths = map(_paths, strokes, pieces)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img">'
        f"<title>{escape(title)}</title>"
        f'<rect width="{width}" height="{height}" fill="{theme.PAPER}"/>'
        '<g fill="none" stroke-linecap="round" stroke-linejoin="round">\n'
        f"{''.join(chain.from_iterable(paths))}</g></svg>\n"
    )


def _paths(stroke: Stroke, pieces: list[Piece]) -> Iterator[str]:
    """One for each unbroken stretch of one width, which is usually the whole stroke."""
    for width, group in groupby(pieces, key=lambda piece: round(piece.width, 1)):
        for stretch in unbroken(list(group)):
            length_ms = stroke.points[-1].after_ms * len(stretch) // len(pieces)
            yield (
                f'<path stroke="{INK_COLOURS[stroke.brush.ink]}" stroke-width="{width}" '
                f'data-ms="{length_ms}" d="{_outline(stretch)}"/>\n'
            )


def _outline(pieces: list[Piece]) -> str:
    def place(at: complex) -> str:
        return f"{at.real:.1f} {at.imag:.1f}"

    curves = ("C" + " ".join(map(place, piece.controls[1:])) for piece in pieces)
    start = pieces[0].controls[0]
    is_dot = all(abs(at - start) < 0.1 for piece in pieces for at in piece.controls)
    return f"M{place(start)}" + ("h0.1" if is_dot else "".join(curves))
