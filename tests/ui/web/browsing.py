"""The box on virtual time with its real web server, and real browsers as its phones."""

import os
import sys
import time
from functools import partial
from pathlib import Path

from msgspec import Raw

from drivers.phone_server import PhoneServerLine, as_subprocess
from drivers.values import FromPhones
from tests.rig import Rig
from ui.cli.phones import tried_out
from ui.web.messages import Tell

PATIENCE_S = 60
PHONE = {"is_mobile": True, "has_touch": True, "device_scale_factor": 2}


class LiveBox:
    def __init__(self, folder, seed=1):
        self.listen = tried_out("127.0.0.1:0")
        command = [sys.executable, "-m", "ui", "serve-phones", "--listen", self.listen]
        line = partial(PhoneServerLine, partial(as_subprocess, command))
        self.rig, self.heard, self.browsers = Rig(folder, seed=seed, phone_server=line), [], []
        self.rig.tap("phones", "go", then=800)
        self.until(lambda: self.phones.address)
        self.rig.tap("go")

    @property
    def phones(self):
        return self.rig.core.phones

    @property
    def address(self):
        """Under a name, since on 127.0.0.1 a browser allows what plain http does not."""
        return self.phones.address.replace("127.0.0.1", "box.test")

    def until(self, condition):
        deadline_s = time.monotonic() + PATIENCE_S
        while not (result := condition()):
            assert time.monotonic() < deadline_s, "the awaited condition never held"
            events = list(self.rig._inbox)
            self.heard += [event.line for event in events if isinstance(event, FromPhones)]
            self.rig.step() if events else time.sleep(0.002)
        return result

    def after(self, kind, act):
        """Do that, and return once the box has had such a message and all have its answer."""
        self.heard.clear()
        act()
        self.until(lambda: any(kind in line for line in self.heard) and not self.rig._inbox)
        self.catch_up()

    def catch_up(self):
        mark = os.urandom(8).hex()
        self.rig.step()
        for number in self.rig.app._remote()._visitors:
            self.phones.send(Tell(number, Raw(f'{{"type":"{mark}"}}')))
        for browser in (each for each in self.browsers if each.is_online):
            self.until(partial(browser.has_received, mark))

    def close(self):
        for browser in self.browsers:
            browser.page.context.close()
        self.rig.close()
        assert [error for browser in self.browsers for error in browser.errors] == []


class Browser:
    def __init__(self, box, chromium, size=(360, 640), language="en", **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.page = chromium.new_context(viewport=viewport, locale=language, **options).new_page()
        self.box, self.received, self.errors, self.is_online = box, [], [], False
        self.page.on("pageerror", self.errors.append)
        self.page.on(
            "console", lambda said: "Policy" in said.text and self.errors.append(said.text)
        )
        self.page.on("websocket", lambda each: each.on("framereceived", self.received.append))
        self._touch = self.page.context.new_cdp_session(self.page)
        self._looked_at = set()
        box.browsers.append(self)

    def has_received(self, text):
        self.page.evaluate("0")  # lets its events through
        return any(text in frame for frame in self.received[-50:])

    def open(self, go):
        self.is_online = False
        go()
        self.box.until(lambda: self.page.evaluate("!!document.querySelector('main > *')"))
        self.is_online = True
        self.box.catch_up()
        return self

    def reload(self):
        self.open(self.page.reload)

    def join(self, name):
        self.open(partial(self.page.goto, self.box.address))
        self.look("name")
        self.page.fill("input", name)
        self.press("go")
        return self

    def watch(self):
        self.page.goto(self.box.address.partition("/j/")[0])
        self.look("code")
        self.page.fill("input", self.box.phones.party.code)
        return self.open(lambda: (self.page.click("button"), self.page.wait_for_url("**/tv/*")))

    @property
    def text(self):
        return self.page.inner_text("main")

    def can_press(self, name):
        return self.page.locator(f'[data-press="{name}"]').count() > 0

    def press(self, *names):
        for name in names:
            assert self.can_press(name), f"no {name} in {self.text!r}"
            self.box.rig.wait(1100)
            self.box.after(b'"press"', partial(self.page.tap, f'[data-press="{name}"]'))

    def type(self, text):
        self.page.focus("input")
        self.box.after(f'"text":"{text}"'.encode(), partial(self.page.keyboard.type, text))

    def touch(self, *points, lifts=True):
        page = self.page.locator("canvas").first.bounding_box()
        for number, (x, y) in enumerate(points):
            spot = {"x": page["x"] + x * page["width"], "y": page["y"] + y * page["height"]}
            kind = "touchMove" if number else "touchStart"
            self._touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [spot]})
        if lifts:
            self.lift()

    def lift(self):
        self._touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def draw(self, *strokes):
        for stroke in strokes:
            self.box.after(b'"drawn"', partial(self.touch, *stroke))

    def is_inked(self, x, y):
        script = """(c, [x, y]) =>
            c.getContext("2d").getImageData(x * c.width, y * c.height, 1, 1).data[3] > 0"""
        return self.page.locator("canvas").first.evaluate(script, [x, y])

    def look(self, name):
        """Check that nothing sticks out sideways, and with PICTURES save what it shows."""
        if name in self._looked_at:
            return
        self._looked_at.add(name)
        self.box.catch_up()
        width = self.page.viewport_size["width"]
        assert self.page.evaluate("document.documentElement.scrollWidth") <= width, name
        if folder := os.environ.get("PICTURES"):
            language = self.page.evaluate("document.documentElement.lang")
            self.page.screenshot(path=Path(folder) / f"{name}-{language}-{width}.png")
