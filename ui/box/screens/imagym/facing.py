"""Which way each side has turned the screen for its visits."""

from device.pieces.board import Side
from device.storage.records import Records

FACING = "imagym.facing"
_NEXT = {0: 180, 180: 90, 90: 270, 270: 0}  # the seat opposite first


class Facing:
    def __init__(self, store: Records) -> None:
        self._store = store
        self._degrees = store.stored_setting(FACING, dict[Side, int]) or {}

    def degrees(self, side: Side | None) -> int:
        return self._degrees.get(side, 0) if side else 0

    def turn(self, side: Side) -> None:
        self._set(self._degrees | {side: _NEXT.get(self.degrees(side), 0)})

    def forget(self) -> None:
        self._set({})

    def _set(self, degrees: dict[Side, int]) -> None:
        self._degrees = degrees
        self._store.save_setting(FACING, degrees)
