"""The teams that the players' page edits: those of the next game, or of the one under way."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from device.games.imago import intents
from device.games.imago.lobby import ImagoLobby
from device.games.imago.rules.setup import Setup, Team
from device.games.imago.seat import ImagoSeat

Change = Callable[[], object]


class Roster(Protocol):
    @property
    def setup(self) -> Setup: ...

    @property
    def allows_moves(self) -> bool:
        """Whether anyone may change teams."""

    def change(self, index: int, team: Team) -> Change | None:
        """Return what makes that the team, or None if the rules would refuse it."""


class SetupRoster:
    allows_moves = True

    def __init__(self, lobby: ImagoLobby) -> None:
        self._lobby = lobby

    @property
    def setup(self) -> Setup:
        return self._lobby.setup

    def change(self, index: int, team: Team) -> Change | None:
        if not self.setup.with_team(index, team).is_playable:
            return None
        return lambda: self._lobby.change_setup(teams=self.setup.with_team(index, team).teams)


class GameRoster:
    def __init__(self, seat: ImagoSeat) -> None:
        self._seat = seat

    @property
    def setup(self) -> Setup:
        return self._seat.game.setup

    @property
    def allows_moves(self) -> bool:
        return not self._seat.game.has_term  # one team has seen it

    def change(self, index: int, team: Team) -> Change | None:
        intent = intents.ChangeTeam(index, team)
        return partial(self._seat.send, intent) if self._seat.allows(intent) else None
