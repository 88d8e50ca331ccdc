"""Phones as the box hears them from its server, with no server and no browser."""

import itertools
import re

import msgspec

from device.phones.live_ink import LiveInk
from ui.web import blocks, messages
from ui.web.server.rendering import page_message


class Scripted:
    def __init__(self, rig):
        self.rig, self._numbers, self.visitors = rig, itertools.count(1), {}
        rig.core.phones.switch_on()
        self.serve()

    def serve(self):
        self.say(messages.Listening("192.168.1.9", has_keys=True))

    def say(self, message):
        self.rig.phone_server.say(msgspec.json.encode(message))
        self.rig.step()
        self.deliver()

    def deliver(self):
        """Hand each visitor the very bytes that the server would."""
        while self.rig.phone_server.sent:
            line = self.rig.phone_server.sent.popleft()
            match msgspec.json.decode(line, type=messages.FromBox):
                case messages.Show(number, page, watches) if visitor := self.visitors.get(number):
                    visitor.page, visitor.watches = page, watches
                    visitor.received.append(page_message(page))
                case messages.Tell(number, raw) if visitor := self.visitors.get(number):
                    visitor.received.append(bytes(raw).decode())
                    visitor.token = msgspec.json.decode(raw).get("token", visitor.token)
                case LiveInk(drawing):
                    for visitor in self.visitors.values():
                        visitor.received += [line.decode()] * (drawing in visitor.watches)

    def open(self, *, is_screen=False, **hello):
        number = next(self._numbers)
        visitor = self.visitors[number] = Phone(self, number)
        visitor.token = hello.get("token", "")
        self.say(messages.Opened(number, is_screen, messages.Hello(**hello)))
        return visitor

    def join(self, name, seat=None, **hello):
        phone = self.open(**hello)
        phone.press("go", name)
        if seat:
            phone.press(f"seat-{seat}")
        return phone


class Phone:
    def __init__(self, table, number):
        self._table, self.number = table, number
        self.page, self.watches, self.received, self.token = None, [], [], ""

    @property
    def html(self):
        self._table.deliver()
        return " ".join(html for _, html in msgspec.json.decode(page_message(self.page))["blocks"])

    @property
    def buttons(self):
        return re.findall('data-press="([^"]*)"', self.html)

    @property
    def pad(self):
        self._table.deliver()
        return next((b.drawing for b in self.page.blocks if isinstance(b, blocks.Pad)), "")

    def say(self, message):
        self._table.say(messages.Said(self.number, message))

    def press(self, name, text="", after_ms=1100):
        self._table.rig.wait(after_ms)
        self._table.deliver()
        self.say(messages.Press(name, self.page.moment, text))

    def draw(self, stroke, age_ms=0):
        self.say(messages.Drawn(1, self.pad, stroke, age_ms))

    def close(self):
        del self._table.visitors[self.number]
        self._table.say(messages.Closed(self.number))
