"""Every input of the walks through all the screens, with cold caches, beside drawing Home."""

import statistics
import time

import pytest

from tests import gallery
from tests.benchmarks.conftest import PANELS
from tests.rig import Rig
from ui.box.app import App
from ui.box.toolkit import fonts, marks

REPEATS = 3


def forget():
    for cached in (fonts.render, marks._still_art, marks._corners):
        cached.cache_clear()


def home_from_scratch_s(rig):
    def once():
        forget()
        rig.app.attach(rig.app.mounted)
        began_s = time.perf_counter()
        rig.step()
        return time.perf_counter() - began_s

    return statistics.median(once() for _ in range(50))


def costs_of(rig, walk, monkeypatch):
    """Each is the pass that handled the input, named by the pages before and after it."""
    costs, step = [], App.step

    def timed(app, events, now_ms):
        before, began_s = type(app.page).__name__, time.perf_counter()
        changed = step(app, events, now_ms)
        cost_s = time.perf_counter() - began_s
        if events:
            costs.append((cost_s, f"{before} > {type(app.page).__name__}"))
        return changed

    def wait(ms):  # a person's pause is real time, in which background work gets done
        time.sleep(0.03 if ms >= 400 and type(rig.app.page).__name__ in ("SetUp", "Opening") else 0)
        Rig.wait(rig, ms)

    with monkeypatch.context() as patch:
        patch.setattr(App, "step", timed)
        patch.setattr(rig, "wait", wait)
        forget()
        for _ in walk(rig):
            pass
    return costs


@pytest.mark.parametrize("panel", PANELS)
def test_every_tap(make_rig, monkeypatch, report, panel):
    home_s, costs = home_from_scratch_s(make_rig(**PANELS[panel])), []
    for walk in gallery.WALKS:
        runs = [costs_of(make_rig(**PANELS[panel]), walk, monkeypatch) for _ in range(REPEATS)]
        costs += [sorted(same)[REPEATS // 2] for same in zip(*runs, strict=True)]
    middle_s = statistics.median(cost_s for cost_s, _ in costs)
    report(f"Home from scratch: {1000 * home_s:.2f} ms")
    report(f"{len(costs)} inputs, median {1000 * middle_s:.2f} ms")
    worst = {name: cost_s for cost_s, name in sorted(costs)}
    for name in sorted(worst, key=worst.get, reverse=True)[:8]:
        report(f"{1000 * worst[name]:6.2f} ms  {worst[name] / home_s:4.1f} x  {name}")
