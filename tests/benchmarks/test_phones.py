"""What phones cost. The figures are reported, never asserted.

If WBO holds the address of a WBO whiteboard (lovasoa/whitebophir) that runs on this machine, such
as http://127.0.0.1:8080, its ink is measured beside ours.
"""

import gc
import itertools
import math
import os
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import urlsplit

from device.drawing.strokes import Brush, Ink, Point, Stroke
from device.phones.live_ink import LiveInk
from device.pieces.board import Side
from tests import imago_table as imago
from tests import imagym_table as imagym
from tests.ui.web import conftest as web
from tests.ui.web.browsing import PHONE, Browser
from tests.ui.web.scripted import Scripted

box, chromium = web.box, web.chromium

BRUSH = Brush(Ink.BLACK, 0.01)
BLOCKS, MOVES, SPACING_S = 5, 20, 0.08  # WBO drops moves that come much faster
POINTS, SAMPLE_MS = 30, 17
HOOKS = """
    const note = (times) => times.push(performance.timeOrigin + performance.now());
    Object.assign(window, { moved: [], inked: [] });
    addEventListener("pointermove", () => note(moved), true);
    const { stroke } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.stroke = function () { note(inked); stroke.call(this); };
    new MutationObserver((changes) => {
        if (changes.some(({ target }) => target.closest("#drawingArea"))) note(inked);
    }).observe(document, { subtree: true, attributeFilter: ["d"] });
"""


def arc(number, count=POINTS):
    """Fractions of the page, different for each number."""
    x, y = 0.5 + 0.2 * math.sin(number), 0.5 + 0.2 * math.cos(1.7 * number)
    angles = (number + 5 * n / count for n in range(count))
    return [(round(x + 0.2 * math.cos(a), 4), round(y + 0.2 * math.sin(a), 4)) for a in angles]


def stroke(number):
    return Stroke(BRUSH, tuple(Point(*at, n * SAMPLE_MS) for n, at in enumerate(arc(number))))


def test_the_first_page(box, chromium, report):
    """All that a new phone receives until the name form shows, headers included."""
    page = Browser(box, chromium, **PHONE).page
    network = page.context.new_cdp_session(page)
    asked, loaded, sockets, frames, sent = [], [], [], [], []
    for event, seen in {
        "requestWillBeSent": asked,
        "loadingFinished": loaded,
        "webSocketHandshakeResponseReceived": sockets,
        "webSocketFrameReceived": frames,
        "webSocketFrameSent": sent,
    }.items():
        network.on(f"Network.{event}", partial(list.append, seen))
    network.send("Network.enable")
    page.goto(box.address)
    box.until(lambda: page.is_visible("main input") and frames and len(loaded) == len(asked))

    files = sum(each["encodedDataLength"] for each in loaded)
    payloads = [len(each["response"]["payloadData"].encode()) for each in frames]
    socket = sum(len(each["response"]["headersText"]) for each in sockets)
    socket += sum(size + (2 if size < 126 else 4) for size in payloads)
    report(f"{(files + socket) / 1000:.1f} kB in {len(asked) + len(sockets)} requests")
    report(f"of which the socket: {socket} bytes, {len(frames)} frames in and {len(sent)} out")


def hooked(box, chromium):
    browser = Browser(box, chromium, **PHONE)
    browser.page.add_init_script(f"{{{HOOKS}}}")
    return browser


def our_pair(box, chromium):
    rig = box.rig
    rig.tap("imago")
    phones = [hooked(box, chromium).join(name) for name in ("Zoé", "Ben")]
    for team, phone in enumerate(phones):
        phone.press(f"seat-{team}-1")
    phones[0].press("go")
    imago.roll_for_first(rig)
    imago.begin_drawing(rig)
    box.catch_up()
    drawer, watcher = phones[:: -1 if imago.game(rig).team else 1]
    return drawer, watcher, drawer.page.locator("canvas[data-pad]").bounding_box()


def wbo_pair(box, chromium, address):
    assert urlsplit(address).hostname == "127.0.0.1", "WBO must be like http://127.0.0.1:8080"
    board = f"{address.rstrip('/')}/boards/{os.urandom(8).hex()}"
    drawer, watcher = hooked(box, chromium), hooked(box, chromium)
    is_ready = (
        "!!(window.WBOApp?.connection?.socket?.connected && WBOApp.toolRegistry.mounted.pencil)"
    )
    for browser in (drawer, watcher):
        browser.page.goto(board)
        box.until(partial(browser.page.evaluate, is_ready))
    if drawer.page.get_attribute("html", "data-active-tool") != "pencil":
        drawer.page.tap("#toolID-pencil")  # a second tap would make it the white-out
    return drawer, watcher, {"x": 70, "y": 150, "width": 280, "height": 224}


def pump(box, seconds):
    end_s = time.monotonic() + seconds
    box.until(lambda: time.monotonic() > end_s)


def delays_of_a_stroke(box, number, drawer, watcher, area):
    def touch(kind, x, y):
        spot = {"x": area["x"] + x * area["width"], "y": area["y"] + y * area["height"]}
        drawer._touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [spot]})
        pump(box, SPACING_S)

    points = arc(number, MOVES + 3)
    touch("touchStart", *points[0])
    for point in points[1:3]:  # until the browser takes it for a drag
        touch("touchMove", *point)
    for browser in (drawer, watcher):
        browser.page.evaluate("moved.length = inked.length = 0")
    for point in points[3:]:
        touch("touchMove", *point)
    box.until(lambda: watcher.page.evaluate("inked.length") >= MOVES)
    moved, inked = drawer.page.evaluate("moved"), watcher.page.evaluate("inked")
    drawer.lift()
    pump(box, 0.3)
    return [end - start for start, end in zip(moved, inked, strict=True)]


def test_ink_from_one_browser_to_another(box, chromium, report):
    """From a finger's pointermove to the watcher's `stroke()`, or for WBO its path's change.

    Painting is left out. The two take turns, a stroke each, and the first of each is a warm-up.
    """
    pairs = {"ours": our_pair(box, chromium)}
    if address := os.environ.get("WBO"):
        pairs["WBO"] = wbo_pair(box, chromium, address)
    delays, figures = {name: [] for name in pairs}, {}
    for number, (name, pair) in itertools.product(range(BLOCKS + 1), pairs.items()):
        delays[name] += delays_of_a_stroke(box, number, *pair)
    for name in pairs:
        ms = delays[name][MOVES:]
        middle, high = figures[name] = median(ms), quantiles(ms, n=20)[-1]
        report(f"{name}: median {middle:.2f} ms, p95 {high:.2f} ms, over {len(ms)} moves")
    if address:
        middle, high = (ours / theirs for ours, theirs in zip(*figures.values(), strict=True))
        report(f"ours / WBO: median {middle:.2f}x, p95 {high:.2f}x")


class TimedTable:
    """Imagym with the box's side on its pad, and every pass of the loop timed."""

    def __init__(self, rig, has_phones):
        self.rig, self.passes, self.samples, self.drawers = rig, [], [], []
        self._numbers = itertools.count()
        rig.tap("imagym")
        if has_phones:
            table = Scripted(rig)
            seats = [side.value for side in list(Side)[1:]] * 2 + [None] * 6
            self.drawers = [table.join(f"P{n}", seat) for n, seat in enumerate(seats)][:6]
        imagym.go(rig)
        for phone in self.drawers:
            while not phone.pad:
                phone.press("go")
        imagym.peek(rig)
        imagym.go(rig)
        rig.app.step = partial(self._timed, rig.app.step)

    def _timed(self, step, *arguments):
        began_s = time.perf_counter()
        changed = step(*arguments)
        self.passes.append((time.perf_counter() - began_s) * 1000)
        return changed

    def draw(self, points):
        """One stroke on the box, in the course of which each seated phone finishes one."""
        finger = self.rig.land(*self.rig.on_page(*points[0]))
        self.samples.append(self.passes[-1])
        senders = dict(zip(range(0, POINTS, 5), self.drawers, strict=False))
        for number, point in enumerate(points[1:]):
            time.sleep(SAMPLE_MS / 1000)  # or the store's thread would never be at rest
            finger.move(*self.rig.on_page(*point), SAMPLE_MS)
            self.samples.append(self.passes[-1])
            if phone := senders.get(number):
                phone.draw(stroke(next(self._numbers)), POINTS * SAMPLE_MS)
        finger.lift(SAMPLE_MS)


def test_the_boxs_own_ink_beside_twelve_phones(make_rig, report):
    """15 s of drawing on the box in Imagym, with twelve phones and with phones off, in turns.

    Six phones sit on three sides, and each sends about two finished strokes of 30 points a second.
    The other six have no seat, so cannot draw. The median is of the pass that takes a finger's
    sample. The mean is the time of all passes, the phones' included, per sample. The server's
    process, the threads of its line and the store's thread are not counted.
    """
    strokes = 30
    tables = {"none": TimedTable(make_rig(), False), "twelve": TimedTable(make_rig(), True)}
    for number, table in itertools.product(range(strokes), tables.values()):
        table.draw(arc(number))
    for name, counts in {"none": [1, 0, 0, 0], "twelve": [1, 2, 2, 2]}.items():
        rig = tables[name].rig
        rig.wait(1000)
        kept = [len(imagym.drawing(rig, imagym.game(rig).round.hand(s)).done) for s in Side]
        assert kept == [count * strokes for count in counts], "refused strokes would be cheap"
    figures = [(median(t.samples), sum(t.passes) / len(t.samples)) for t in tables.values()]
    for name, (middle, average) in zip(tables, figures, strict=True):
        report(f"{name}: median {middle:.3f} ms, mean {average:.3f} ms a sample")
    middle, average = (twelve / none for none, twelve in zip(*figures, strict=True))
    report(f"twelve / none: median {middle:.2f}x, mean {average:.2f}x")


def test_memory_over_50_games_with_twelve_phones(rig, report):
    """The box's process. In each turn the drawer's phone sends a stroke, live and then whole."""
    rig.tap("imago", "speed", "speed")
    table, numbers = Scripted(rig), itertools.count()
    phones = [table.join(f"P{n}", f"{n % 2}-{n // 2 + 1}") for n in range(12)]
    for game in range(1, 51):
        rig.wait(1000)
        rig.tap("go")
        imago.roll_for_first(rig)
        while not imago.game(rig).winners:
            imago.begin_drawing(rig)
            (drawer,), line = (phone for phone in phones if phone.pad), stroke(next(numbers))
            for start in range(0, POINTS, 10):
                drawer.say(LiveInk(drawer.pad, 1, BRUSH, start, line.points[start : start + 10]))
            drawer.draw(line)
            imago.end_turn(rig, 1500)
        assert all(imago.pictures(rig, turn)[0].done for turn in imago.game(rig).played)
        rig.tap("go")
        table.deliver()
        for kept in (rig.sounds, *(phone.received for phone in phones)):
            kept.clear()
        if game in (10, 30, 50):
            gc.collect()
            resident_pages = int(Path("/proc/self/statm").read_text().split()[1])
            megabytes = resident_pages * os.sysconf("SC_PAGE_SIZE") / 1e6
            # Blocks show a leak even where it fits in memory that earlier tests have freed.
            report(f"after {game}: {megabytes:.1f} MB, {sys.getallocatedblocks()} Python blocks")
