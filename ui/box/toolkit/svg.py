"""Anti-aliased shapes, through the SVG rasteriser that pygame carries."""

from io import BytesIO

import pygame


def rasterise(body: str, size: tuple[int, int], view_box: tuple[float, ...]) -> pygame.Surface:
    left, top, width, height = view_box
    document = (
        f'<svg width="{size[0]}" height="{size[1]}" viewBox="{left} {top} {width} {height}">'
        f"{body}</svg>"
    )
    return pygame.image.load(BytesIO(document.encode()), "shape.svg")


def line(path: str, colour: str, width: float) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.2f}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def filled(path: str, colour: str) -> str:
    return f'<path d="{path}" fill="{colour}"/>'


def disc(x: float, y: float, radius: float, colour: str) -> str:
    return f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius:.2f}" fill="{colour}"/>'


def placed(body: str, x: float, y: float, scale: float = 1, degrees: float = 0) -> str:
    """Move the middle of a 100 by 100 picture to (x, y)."""
    transform = f"translate({x} {y}) rotate({degrees}) scale({scale}) translate(-50 -50)"
    return f'<g transform="{transform}">{body}</g>'
