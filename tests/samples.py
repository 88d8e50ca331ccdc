"""Recordings of real devices and real sketches. They are not ours, so they live outside."""

import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).resolve().parents[2] / "shared" / "samples"


def sample(name):
    if not (FOLDER / name).exists():
        pytest.skip(f"needs the outside sample ../shared/samples/{name}")
    return FOLDER / name


def sketches():
    """Each human sketch as strokes of (x, y, ms), fitted to the page and sampled at 60 Hz."""
    for line in sample("sketches/quickdraw-raw.ndjson").read_text().splitlines():
        strokes = [list(zip(*stroke, strict=True)) for stroke in json.loads(line)["drawing"]]
        xs, ys, _ = zip(*(point for stroke in strokes for point in stroke), strict=True)
        left, top = min(xs), min(ys)
        width = max(max(xs) - left, 1.25 * (max(ys) - top)) / 0.9
        yield [
            list(
                {
                    ms // 17: (0.05 + (x - left) / width, 0.05 + 1.25 * (y - top) / width, int(ms))
                    for x, y, ms in stroke
                }.values()
            )
            for stroke in strokes
        ]
