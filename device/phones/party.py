"""The phones of one evening: the secrets that let them in, and their owners."""

import os
from collections.abc import Callable

import msgspec
from msgspec import Struct

from device.drawing.strokes import Stroke
from device.games.table import Table
from device.phones.seating import Guest, Seating
from device.phones.wifi import WifiState
from device.storage.changes import Erase
from device.storage.records import SETTINGS, Records
from drivers.ports import PhoneServer, Wifi
from drivers.values import WifiTask

PARTY = "phones.party"
MOST_GUESTS = 24
CODE_DIGITS = 6
_UNMISTAKABLE = "abcdefghijkmnpqrstuvwxyz23456789"


class Party(Struct):
    secret: str  # in the QR code
    screen_secret: str  # what the code of a big screen leads to
    code: str
    guests: list[Guest] = []
    games: list[str] = []  # the keys of those whose revealed drawings the phones may see
    kind: str = ""  # of the game that they were following
    hotspot: tuple[str, str] | None = None  # its name and password, while one is wanted


def _secret() -> str:
    return os.urandom(12).hex()


class Phones:
    def __init__(self, store: Records, table: Table, server: PhoneServer, wifi: Wifi) -> None:
        """They are off, unless a game with phones was under way."""
        self.party = store.stored_setting(PARTY, Party)
        self.wifi = WifiState(wifi)
        self.host = ""  # the server's address and port, once it has one
        self.on_address: Callable[[str], object] = lambda address: None
        self.live: dict[str, Stroke] = {}  # what a phone is drawing in public, by drawing
        self._store, self._server = store, server
        self.seating = Seating(table, lambda: self.guests, self._changed)
        kinds = {kind for guest in self.guests for kind in guest.seats}
        playing = [
            kind for kind in table.lobbies if kind in kinds and table.lobbies[kind].is_under_way
        ]
        if playing:
            table.latest = (
                self.party.kind if self.party and self.party.kind in playing else playing[0]
            )
            server.switch(True)
            if self.party and self.party.hotspot:
                self.wifi.ask(WifiTask.HOTSPOT, *self.party.hotspot)
        elif self.party:
            self.switch_off()
        else:
            server.switch(False)

    @property
    def is_on(self) -> bool:
        return self.party is not None

    @property
    def guests(self) -> list[Guest]:
        return self.party.guests if self.party else []

    @property
    def address(self) -> str:
        """What the QR code holds, or nothing while there is no server to reach."""
        return f"http://{self.host}/j/{self.party.secret}" if self.party and self.host else ""

    def note_host(self, host: str) -> bool:
        """Take the server's address and port, and return whether that is news."""
        is_news, self.host = host != self.host, host
        if is_news and self.address:
            self.on_address(self.address)
        return is_news

    def switch_on(self) -> None:
        if not self.party:
            code = f"{int.from_bytes(os.urandom(8)) % 10**CODE_DIGITS:0{CODE_DIGITS}}"
            self.party = Party(_secret(), _secret(), code)
            self._server.switch(True)
            self._changed()

    def switch_off(self) -> None:
        """Close the server, and forget the guests and the secrets."""
        self.end_hotspot()
        self.party, self.host = None, ""
        self._server.switch(False)
        self._store.write(Erase(SETTINGS, PARTY))
        self.seating.version += 1

    def make_hotspot(self) -> None:
        """Have the box make a Wi-Fi of its own, with a fresh password."""
        if self.party:
            password = "".join(_UNMISTAKABLE[byte % 32] for byte in os.urandom(12))
            self.party.hotspot = (f"Sketchbox {os.urandom(2).hex()}", password)
            self.wifi.ask(WifiTask.HOTSPOT, *self.party.hotspot)
            self._changed()

    def end_hotspot(self) -> None:
        if self.party and self.party.hotspot:
            self.party.hotspot = None
            self.wifi.ask(WifiTask.END_HOTSPOT)
            self._changed()

    def send(self, message: object) -> None:
        self._server.send(msgspec.json.encode(message))

    def follow(self, kind: str) -> None:
        """Note which game the phones show, so that they come back to it after a power cut."""
        if self.party and kind != self.party.kind:
            self.party.kind = kind
            self._changed()

    def share_game(self, key: str) -> None:
        """Let the phones see that game's revealed drawings."""
        if self.party and key not in self.party.games:
            self.party.games.append(key)
            self._changed()

    def guest_with(self, token: str) -> Guest | None:
        return next((guest for guest in self.guests if guest.token == token), None)

    def join(self, name: str) -> Guest | None:
        """Return a new guest, or None if there are too many."""
        if not self.party or len(self.guests) >= MOST_GUESTS:
            return None
        self.guests.append(Guest(_secret(), name))
        self._changed()
        return self.guests[-1]

    def remove(self, guest: Guest) -> None:
        if guest in self.guests:
            for kind in list(guest.seats):
                self.seating.seat(guest, kind, "")
            self.guests.remove(guest)
            self._changed()

    def _changed(self) -> None:
        self.seating.version += 1
        self._store.save_setting(PARTY, msgspec.json.encode(self.party))
