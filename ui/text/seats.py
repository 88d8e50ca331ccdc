"""The seats of any game, by name."""

from typing import NamedTuple

from device.games.registry import part_of
from device.games.table import Table
from device.pieces.board import Side


class NamedSeat(NamedTuple):
    label: str
    side: Side


def seats_of(table: Table, kind: str) -> dict[str, NamedSeat]:
    lobby, name = table.lobbies[kind], part_of(kind, "ui.text.{}.wording", "seat_name")
    return {seat: NamedSeat(*name(lobby.shown_setup, who)) for seat, who in lobby.players.items()}
