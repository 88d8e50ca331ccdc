"""Part numbers. The box writes each as one stroke, so it undoes and replays like any other."""

from device.drawing.strokes import PAGE_SHAPE, Brush, Ink, Point, Stroke

HEIGHT = 0.1  # of the page's height
BRUSH = Brush(Ink.GREEN, 0.012)  # an ink that Imago's drawers are not given

# Each pair of digits is x and y on a grid of 0 to 6 across and 0 to 9 down.
_PATHS = (
    "12 40 49",
    "02 11 30 51 62 54 09 69",
    "01 30 51 52 44 24 44 66 58 39 08",
    "59 50 06 76",
    "60 10 04 33 54 66 58 39 08",
    "50 21 04 07 18 39 58 66 54 33 05",
)
MOST_PARTS = len(_PATHS)


def numeral(number: int, x: float, y: float) -> Stroke:
    """Return that number as a stroke, centred on that point of the page, or as near as fits."""
    unit = HEIGHT / 9
    x, y = (min(max(value, 0.75 * HEIGHT), 1 - 0.75 * HEIGHT) for value in (x, y))
    points = (
        Point(
            round(x + (int(across) - 3) * unit / PAGE_SHAPE, 4),
            round(y + (int(down) - 4.5) * unit, 4),
            20 * index,
        )
        for index, (across, down) in enumerate(map(tuple, _PATHS[number - 1].split()))
    )
    return Stroke(BRUSH, tuple(points), number)
