"""Leaves out what was rubbed out, since in a vector file it would only be painted over."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import pygame

from device.drawing.strokes import Ink, Stroke
from ui.box.ink.curve import Piece, cut_up
from ui.box.ink.layer import stamp_of

LONGEST_PIECE = 4  # pixels: how finely a line is cut where the eraser crossed it


def pieces_that_show(
    strokes: Sequence[Stroke], pieces: list[list[Piece]], size: tuple[int, int]
) -> list[list[Piece]]:
    """Return, of each stroke's pieces, what makes a difference to the picture.

    That is ink which no later eraser covers wholly, and eraser which touches such ink.
    """
    pieces = list(pieces)
    erases = [stroke.brush.ink is Ink.ERASER for stroke in strokes]
    if not any(erases):
        return pieces
    erased, inked = pygame.Mask(size), pygame.Mask(size)
    for number in reversed(range(len(strokes))):
        if erases[number]:
            for piece in pieces[number]:
                erased.draw(*_mask(piece, erased))
        else:
            pieces[number] = list(_not_under(erased, pieces[number]))
    for number, is_eraser in enumerate(erases):
        if is_eraser:
            parts = (part for piece in pieces[number] for part in cut_up(piece, piece.width / 2))
            pieces[number] = [part for part in parts if inked.overlap(*_mask(part, inked))]
        else:
            for piece in pieces[number]:
                inked.draw(*_mask(piece, inked))
    return pieces


def unbroken(pieces: list[Piece]) -> Iterator[list[Piece]]:
    """Split them wherever one does not start at the end of the last."""
    run = pieces[:1]
    for before, piece in pairwise(pieces):
        if abs(piece.controls[0] - before.controls[-1]) > 0.01:
            yield run
            run = []
        run.append(piece)
    yield from filter(None, [run])


def _not_under(erased: pygame.Mask, pieces: list[Piece]) -> Iterator[Piece]:
    for piece in pieces:
        if not erased.overlap(*_mask(piece, erased)):
            yield piece
            continue
        for part in cut_up(piece, LONGEST_PIECE):
            mask, corner = _mask(part, erased)
            if erased.overlap_area(mask, corner) < mask.count():
                yield part


def _mask(piece: Piece, page: pygame.Mask) -> tuple[pygame.Mask, tuple[int, int]]:
    if stamp := stamp_of(piece, page.get_rect()):
        return pygame.mask.from_surface(stamp[0]), stamp[1].topleft
    return pygame.Mask((0, 0)), (0, 0)
