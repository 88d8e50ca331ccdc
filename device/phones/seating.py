"""Which guest's phone has which seat, and when a seat falls back to the box."""

from collections.abc import Callable

from msgspec import Struct

from device.games.intents import Pause
from device.games.lobby import Place
from device.games.table import Table

AWAY_MS = 20_000  # after this long without its phone


class Guest(Struct):
    token: str
    name: str
    seats: dict[str, tuple[str, str]] = {}  # by the kind of game: its name, and its `identity`


class Seating:
    def __init__(
        self, table: Table, guests: Callable[[], list[Guest]], save: Callable[[], None]
    ) -> None:
        self.version = 0  # counts the changes
        self._table, self._guests, self._save = table, guests, save
        self._left_at_ms: dict[str, int] = {}  # of each guest who is not connected, by token
        self._connected: set[str] = set()
        self._shown = ""  # the kind of game whose pages the phones have
        self._seatings: dict[str, tuple[object, dict[str, str]]] = {}

    def seat_of(self, guest: Guest | None, kind: str) -> str:
        """Return the name of the guest's seat in that game, or nothing."""
        return self._seating(kind).get(guest.token, "") if guest else ""

    def guests_on(self, kind: str, seat: str) -> list[Guest]:
        seating = self._seating(kind)
        return [guest for guest in self._guests() if seating.get(guest.token) == seat]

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
        self._save()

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
        self._follow_the_box()
        ends_ms = {
            guest.token: self._left_at_ms.setdefault(guest.token, now_ms) + AWAY_MS
            for guest in self._guests()
            if not self.is_connected(guest)
        }
        present = [
            guest for guest in self._guests() if ends_ms.get(guest.token, now_ms + 1) > now_ms
        ]
        for kind, lobby in self._table.lobbies.items() if self.version or present else ():
            seats = {self.seat_of(guest, kind) for guest in present}
            for seat, who in lobby.players.items():
                if (place := Place.PHONE if seat in seats else Place.BOX) is not lobby.place_of(
                    who
                ):
                    lobby.move(who, place)
                    self.version += 1
        return min((ms for ms in ends_ms.values() if ms > now_ms), default=None)

    def _follow_the_box(self) -> None:
        """Pause the phones' clocks in a game that the box has left, since their pads have gone."""
        lobbies, latest, before = self._table.lobbies, self._table.latest, self._shown
        self._shown = latest if latest and not lobbies[latest].is_setting_up else ""
        if before and before != self._shown:
            lobby = lobbies[before]
            for who in lobby.players.values():
                if lobby.place_of(who) is Place.PHONE:
                    lobby.seat(who).send(Pause())

    def _seating(self, kind: str) -> dict[str, str]:
        """Return each guest's seat, by token. One follows its player to another team."""
        lobby = self._table.lobbies[kind]
        inputs = (self.version, lobby.shown_setup, lobby.is_setting_up)
        if kind not in self._seatings or self._seatings[kind][0] != inputs:
            identities = {seat: lobby.identity(who) for seat, who in lobby.players.items()}
            claims = {guest.token: guest.seats.get(kind, ("", "")) for guest in self._guests()}
            seating = {
                token: seat for token, (seat, its) in claims.items() if identities.get(seat) == its
            }
            for token, (_, identity) in claims.items():
                same = [each for each, its in identities.items() if its == identity]
                # One that is taken is a namesake's, and would show the other team's secrets.
                if identity and len(same) == 1 and same[0] not in seating.values():
                    seating[token] = same[0]
            self._seatings[kind] = (inputs, seating)
        return self._seatings[kind][1]
