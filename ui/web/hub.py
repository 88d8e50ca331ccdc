"""The box's end of the line to the web server: it serves each visitor from a seat."""

import logging

import msgspec

from device.core import Core
from device.drawing.strokes import Stroke
from device.phones.live_ink import LiveInk
from device.upkeep.tasks import ReadSentList
from ui.web import messages
from ui.web.visitor import Visitor

log = logging.getLogger(__name__)

_DECODER = msgspec.json.Decoder(messages.ToBox)


class Hub:
    def __init__(self, core: Core) -> None:
        self._core, self._phones = core, core.phones
        self._visitors: dict[int, Visitor] = {}
        self._keys: messages.Keys | None = None  # those that the running server has

    def receive(self, line: bytes) -> bool:
        """Take a message, and return whether the box's screen may have changed."""
        if not line or not self._phones.is_on:
            self._forget_visitors()
            self._phones.note_host("")
            return True
        try:
            message = _DECODER.decode(line)
        except (ValueError, msgspec.DecodeError) as error:
            log.warning("the web server said something that makes no sense: %s", error)
            return False
        match message:
            case messages.Listening(host, has_keys):
                self._hand_over_keys()
                return self._phones.note_host(host if has_keys else "")
            case messages.Opened(number):
                self._visitors[number] = Visitor(self._core, message)
            case messages.Closed(number) if visitor := self._visitors.pop(number, None):
                self._phones.live.pop(visitor.shares, None)
            case messages.Said(number, said) if visitor := self._visitors.get(number):
                return self._hear(visitor, said)
            case messages.Sent(token, name, content) if guest := self._phones.guest_with(token):
                self._core.upkeep.take_list(token, guest.name, ReadSentList(name, content))
        self._note_connected()
        return True

    def refresh(self) -> None:
        """Bring every phone up to date."""
        if self._keys:
            self._hand_over_keys()
        if self._phones.party and (kind := self._core.table.latest):
            self._phones.follow(kind)
            lobby = self._core.table.lobbies[kind]
            if lobby.key and not lobby.is_setting_up:
                self._phones.share_game(lobby.key)
        for visitor in self._visitors.values():
            visitor.refresh()

    def _hear(self, visitor: Visitor, said: messages.Press | messages.Drawn | LiveInk) -> bool:
        if isinstance(said, messages.Press):
            visitor.press(said)
            self._note_connected()
            return True
        if isinstance(said, messages.Drawn):
            visitor.take_stroke(said)
            self._phones.live.pop(visitor.shares, None)
            return bool(visitor.shares)  # nobody else sees a private drawing grow
        if not visitor.shares or said.drawing != visitor.shares:
            return False
        earlier = self._phones.live.pop(said.drawing, None)
        if points := (*(earlier.points[: said.start] if earlier else ()), *said.points):
            self._phones.live[said.drawing] = Stroke(said.brush, points)
        return True

    def _hand_over_keys(self) -> None:
        party = self._phones.party
        keys = messages.Keys(party.secret, party.screen_secret, party.code) if party else None
        if keys and keys != self._keys:
            self._forget_visitors()
            self._keys = keys
            self._phones.send(keys)

    def _forget_visitors(self) -> None:
        self._visitors, self._keys = {}, None
        self._phones.live.clear()
        self._note_connected()

    def _note_connected(self) -> None:
        guests = filter(None, (visitor.guest for visitor in self._visitors.values()))
        self._phones.seating.note_connected({guest.token for guest in guests}, self._core.now_ms)
