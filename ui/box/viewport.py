"""The one transform between the panel and the picture. It turns pixels and touch together."""

import pygame


def _turn(x: float, y: float, size: tuple[float, float], quarters: int) -> tuple[float, float]:
    """Where a point of a rectangle lands when the rectangle is turned clockwise."""
    width, height = size
    for _ in range(quarters % 4):
        x, y, width, height = height - y, x, height, width
    return x, y


class Viewport:
    def __init__(self, panel: pygame.Surface, degrees: int | None = 0) -> None:
        """Turn the picture clockwise by `degrees`, or with None as far as makes it landscape."""
        if degrees is None:
            degrees = 90 if panel.height > panel.width else 0
        self._panel = panel
        self._quarters = degrees // 90
        size = (panel.height, panel.width) if self._quarters % 2 else panel.size
        self.picture = pygame.Surface(size, 0, panel) if degrees else panel

    @property
    def panel_width(self) -> int:
        return self._panel.width

    def turned(self, degrees: int) -> "Viewport":
        """Return the same panel, turned further."""
        return Viewport(self._panel, (90 * self._quarters + degrees) % 360) if degrees else self

    def locate(self, x: float, y: float) -> tuple[float, float]:
        """Return fractions of the panel as pixels of the picture."""
        across, down = _turn(x, y, (1, 1), -self._quarters)
        return across * self.picture.width, down * self.picture.height

    def on_panel(self, x: float, y: float) -> tuple[float, float]:
        """Return fractions of the picture as fractions of the panel."""
        return _turn(x, y, (1, 1), self._quarters)

    def transfer(self, areas: list[pygame.Rect]) -> list[pygame.Rect]:
        """Bring these areas of the picture to the panel, and return where they are on it."""
        if not self._quarters:
            return areas
        return [self._transfer(area) for area in areas]

    def _transfer(self, area: pygame.Rect) -> pygame.Rect:
        turned = pygame.transform.rotate(self.picture.subsurface(area), -90 * self._quarters)
        x1, y1 = _turn(*area.topleft, self.picture.size, self._quarters)
        x2, y2 = _turn(*area.bottomright, self.picture.size, self._quarters)
        return self._panel.blit(turned, (min(x1, x2), min(y1, y2)))
