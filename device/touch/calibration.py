"""From where a panel says it was touched to where it was, for swapped, mirrored or offset ones."""

from collections.abc import Sequence

from msgspec import Struct

WORST_MISS = 0.05  # of the panel: more than this, and a target was missed
SMALLEST_AREA = 0.0001  # of the declared range, which may be far larger than the panel uses

Place = tuple[float, float]


class Calibration(Struct, frozen=True):
    """A mapping from what a panel reports to where it was touched.

    Each of x and y is a sum of the reported x, the reported y and 1, with these weights.
    """

    x: tuple[float, float, float]
    y: tuple[float, float, float]

    def apply(self, x: float, y: float) -> Place:
        """Return the true place, held to the panel."""
        (a, b, c), (d, e, f) = self.x, self.y
        return min(max(a * x + b * y + c, 0), 1), min(max(d * x + e * y + f, 0), 1)


UNCALIBRATED = Calibration((1, 0, 0), (0, 1, 0))


def calibrate(reported: Sequence[Place], true: Sequence[Place]) -> Calibration | None:
    """Return the least-squares fit, or None if no stretching and turning explains the touches."""
    count = len(reported)
    mean_x, mean_y = (sum(values) / count for values in zip(*reported, strict=True))
    xs, ys = [x - mean_x for x, _ in reported], [y - mean_y for _, y in reported]
    xx, xy, yy = _dot(xs, xs), _dot(xs, ys), _dot(ys, ys)
    determinant = xx * yy - xy * xy
    if determinant < SMALLEST_AREA**2:
        return None

    def weights(wanted: Sequence[float]) -> tuple[float, float, float]:
        a = (yy * _dot(xs, wanted) - xy * _dot(ys, wanted)) / determinant
        b = (xx * _dot(ys, wanted) - xy * _dot(xs, wanted)) / determinant
        return a, b, sum(wanted) / count - a * mean_x - b * mean_y

    fit = Calibration(*map(weights, zip(*true, strict=True)))
    misses = (
        abs(complex(*fit.apply(*said)) - complex(*was))
        for said, was in zip(reported, true, strict=True)
    )
    return fit if max(misses) <= WORST_MISS else None


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    return sum(a * b for a, b in zip(one, other, strict=True))
