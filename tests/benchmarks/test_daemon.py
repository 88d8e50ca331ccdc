"""The daemon's path in real time: ink, buttons, the timer's cues, and rest."""

import itertools
import random
import statistics
import subprocess
import sys
import time

import pytest

from device import cues
from drivers.touch import codes, evemu, node
from drivers.values import Button
from tests import samples
from tests.benchmarks.conftest import PANELS
from tests.benchmarks.live import Live
from tests.drivers import real_benches
from tests.drivers.conftest import build  # noqa: F401

RECORDINGS = ["cintiq-13hd-pen", "ft5x06-one-finger", "uclogic-pen"]


@pytest.fixture
def make_live(request, monkeypatch, tmp_path):
    (tmp_path / "data").mkdir()
    build_bench = request.getfixturevalue("build")
    return lambda **options: Live(build_bench, monkeypatch, tmp_path / "data", **options)


def spread(seconds):
    ms = sorted(1000 * value for value in seconds)
    middle, high = statistics.median(ms), ms[int(0.95 * len(ms))]
    return f"median {middle:.2f}, 95th {high:.2f}, least {ms[0]:.2f}, most {ms[-1]:.2f} ms"


def strokes():
    return (stroke for sketch in itertools.cycle(samples.sketches()) for stroke in sketch)


def draw_and_follow(live, hertz, count):
    """For each sample: when it was written, and the first present that showed it, if any."""
    written_s = []

    def play():
        source = strokes()
        while len(written_s) < count:
            written_s.extend(live.draw(next(source), hertz))

    live.run("sketch", play)
    presents = live.panel.presents
    firsts = (next((p for p in presents if p[2] > n), None) for n in range(len(written_s)))
    return list(zip(written_s, firsts, strict=True))


@pytest.mark.parametrize("panel", PANELS)
def test_evdev_bytes_to_presented_pixels(make_live, report, panel):
    followed = draw_and_follow(make_live(**PANELS[panel]), 240, 1500)
    report(spread(present[1] - at_s for at_s, present in followed))


@pytest.mark.parametrize("name", RECORDINGS)
def test_a_recordings_frames_from_bytes_to_pixels(benchmark, panel_rig, request, name):
    description, events = evemu.parse(samples.sample(f"input/{name}.evemu").read_text("utf-8"))
    kernel = request.getfixturevalue("build")(real_benches.TouchBench).add(description)
    request.getfixturevalue("monkeypatch").setattr(node.fcntl, "ioctl", lambda *_: None)
    reader = node.Node(real_benches.InputDevice(kernel), description, itertools.count())
    frames = [[]]
    for event in events:
        frames[-1].append(event[:3])
        if event[:2] == (codes.EV_SYN, codes.SYN_REPORT):
            frames.append([])
    panel_rig.tap("sketch")
    waiting = iter(frames)

    def one_frame():
        panel_rig.app.step(list(reader.read()), panel_rig.now)

    benchmark.pedantic(
        one_frame, setup=lambda: kernel.send([next(waiting)]), rounds=len(frames) - 1
    )


def test_a_240_hz_pen_under_a_present_that_blocks(make_live, report):
    live = make_live(vsync=True)
    followed = draw_and_follow(live, 240, 2400)
    began_s = [present[0] for present in live.panel.presents]
    shown = [(at_s, present) for at_s, present in followed if present]
    # One that comes while the frame is already being painted cannot be in it.
    late = sum(
        any(at_s + 0.002 < other < present[0] for other in began_s) for at_s, present in shown
    )
    report(f"{len(followed)} samples, {len(followed) - len(shown)} lost, {late} missed a frame")
    report(f"to the end of its present: {spread(present[1] - at_s for at_s, present in shown)}")


def test_button_edge_to_led_frame_and_tone(make_live, report):
    live, pressed_s = make_live(vsync=True), []

    def play():
        for _ in range(25):
            pressed_s.append(live.press(Button.ROLL))
            time.sleep(random.uniform(0.9, 1.1))

    live.run("timer", play)
    changes_s = [b[0] for a, b in itertools.pairwise(live.frames_s) if a[1] != b[1]]
    for name, moments_s in (("LED frame", changes_s), ("tone", [at_s for at_s, _ in live.tones])):
        report(f"{name}: {spread(min(m for m in moments_s if m > s) - s for s in pressed_s)}")


def test_cues_over_120_s_with_someone_drawing_and_both_cores_busy(make_live, report):
    live = make_live(vsync=True)

    def play():
        live.app.core.timer.choose_limit(120, 0)
        end_s, source = live.press(Button.GO) + 121, strokes()
        while time.monotonic() < end_s:
            live.draw(next(source), 60)

    hogs = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(2)]
    try:
        live.run("sketch", play)
    finally:
        for hog in hogs:
            hog.kill()
            hog.wait()
    started_s = live.app.core.timer.countdown.set_at_ms / 1000
    due = [(at_s, cues.HALF_MINUTE) for at_s in (30, 60, 90)]
    due += [*((at_s, cues.TICK) for at_s in range(115, 120)), (120.001, cues.HORN)]
    errors_s = [
        min((at - started_s - at_s for at, hertz in live.tones if hertz == tune[0].hertz), key=abs)
        for at_s, tune in due
    ]
    report("late by, ms: " + ", ".join(f"{1000 * error:.1f}" for error in errors_s))


def test_at_rest(make_live, report):
    live = make_live()

    def play():
        passes, presents = live.panel.passes, len(live.panel.presents)
        time.sleep(20)
        wakes, shown = live.panel.passes - passes, len(live.panel.presents) - presents
        report(f"in 20 s: {wakes} wakes, {shown} presents")

    live.run("home", play)
