"""The phones of one evening: the secrets that let them in, their owners, and their seats."""

import os
from collections.abc import Callable

import msgspec
from msgspec import Struct

from device.drawing.strokes import Stroke
from device.games.lobby import Place
from device.games.table import Table
from device.phones.wifi import WifiState
from device.storage.changes import Erase
from device.storage.records import SETTINGS, Records
from drivers.ports import PhoneServer, Wifi
from drivers.values import WifiTask

PARTY = "phones.party"
MOST_GUESTS = 24
AWAY_MS = 20_000  # after this long without its phone, a seat falls back to the box
CODE_DIGITS = 6
_UNMISTAKABLE = "abcdefghijkmnpqrstuvwxyz23456789"


class Guest(Struct):
    token: str
    name: str
    seats: dict[str, tuple[str, str]] = {}  # by the kind of game: its name, and its `identity`


class Party(Struct):
    secret: str  # in the QR code
    screen_secret: str  # what the code of a big screen leads to
    code: str
    guests: list[Guest] = []
    games: list[str] = []  # the keys of those whose revealed drawings the phones may see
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
        self.version = 0  # counts the changes
        self.live: dict[str, Stroke] = {}  # what a phone is drawing in public, by drawing
        self._store, self._table, self._server = store, table, server
        self._left_at_ms: dict[str, int] = {}  # of each guest who is not connected, by token
        self._connected: set[str] = set()
        self._seatings: dict[str, tuple[object, dict[str, str]]] = {}
        kinds = {kind for guest in self.guests for kind in guest.seats}
        playing = [
            kind for kind in table.lobbies if kind in kinds and table.lobbies[kind].is_under_way
        ]
        if playing:
            table.latest = playing[0]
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
        self.version += 1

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
                self.seat(guest, kind, "")
            self.guests.remove(guest)
            self._changed()

    def seat_of(self, guest: Guest | None, kind: str) -> str:
        """Return the name of the guest's seat in that game, or nothing."""
        return self._seating(kind).get(guest.token, "") if guest else ""

    def guests_on(self, kind: str, seat: str) -> list[Guest]:
        seating = self._seating(kind)
        return [guest for guest in self.guests if seating.get(guest.token) == seat]

    def is_free(self, kind: str, seat: str) -> bool:
        return len(self.guests_on(kind, seat)) < self._table.lobbies[kind].PHONES_PER_SEAT

    def seat(self, guest: Guest, kind: str, seat: str) -> None:
        """Move the guest to that seat, or to none.

        In mid-game it replaces any phone there that is away. A full seat also loses one.
        """
        lobby, before = self._table.lobbies[kind], self.seat_of(guest, kind)
        if seat and seat == before:
            return
        if before and lobby.is_setting_up:
            lobby.remove_name(lobby.players[before], guest.name)
        guest.seats.pop(kind, None)
        self.version += 1
        if seat in lobby.players:
            others = sorted(self.guests_on(kind, seat), key=self.is_connected)
            while others and (
                len(others) >= lobby.PHONES_PER_SEAT
                or not (lobby.is_setting_up or self.is_connected(others[0]))
            ):
                del others.pop(0).seats[kind]
            who = lobby.players[seat]
            lobby.add_name(who, guest.name, [each.name for each in others])
            guest.seats[kind] = (seat, lobby.identity(who))
        self._changed()

    def is_connected(self, guest: Guest) -> bool:
        return guest.token in self._connected

    def note_connected(self, tokens: set[str], now_ms: int) -> None:
        """Take the tokens of the guests whose phones are connected now."""
        if tokens != self._connected:
            self._left_at_ms |= dict.fromkeys(self._connected - tokens, now_ms)
            self._connected = tokens
            self.version += 1

    def keep_time(self, now_ms: int) -> int | None:
        """Tell each game who sits at a phone, and return when one that has gone is given up."""
        ends_ms = {
            guest.token: self._left_at_ms.setdefault(guest.token, now_ms) + AWAY_MS
            for guest in self.guests
            if not self.is_connected(guest)
        }
        present = [guest for guest in self.guests if ends_ms.get(guest.token, now_ms + 1) > now_ms]
        for kind, lobby in self._table.lobbies.items() if self.version or self.party else ():
            seats = {self.seat_of(guest, kind) for guest in present}
            for seat, who in lobby.players.items():
                if (place := Place.PHONE if seat in seats else Place.BOX) is not lobby.place_of(
                    who
                ):
                    lobby.move(who, place)
                    self.version += 1
        return min((ms for ms in ends_ms.values() if ms > now_ms), default=None)

    def _seating(self, kind: str) -> dict[str, str]:
        """Return each guest's seat, by token. One follows its player to another team."""
        lobby = self._table.lobbies[kind]
        inputs = (self.version, lobby.shown_setup, lobby.is_setting_up)
        if kind not in self._seatings or self._seatings[kind][0] != inputs:
            identities = {seat: lobby.identity(who) for seat, who in lobby.players.items()}
            seating = {}
            for guest in self.guests:
                seat, identity = guest.seats.get(kind, ("", ""))
                same = [each for each, its in identities.items() if its == identity]
                if seat in same or (identity and len(same) == 1):
                    seating[guest.token] = seat if seat in same else same[0]
            self._seatings[kind] = (inputs, seating)
        return self._seatings[kind][1]

    def _changed(self) -> None:
        self.version += 1
        self._store.save_setting(PARTY, msgspec.json.encode(self.party))
