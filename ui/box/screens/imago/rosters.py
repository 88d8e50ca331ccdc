"""The teams that the players' page edits: those of the next game, or of the one under way."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from device.games.imago.host import Host
from device.games.imago.rules.moves import ChangeTeam
from device.games.imago.rules.setup import Setup, Team

Change = Callable[[], object]


class Roster(Protocol):
    @property
    def setup(self) -> Setup: ...

    @property
    def allows_moves(self) -> bool:
        """Whether anyone may change teams."""

    def change(self, index: int, team: Team) -> Change | None:
        """What makes that the team, or None if the rules would refuse it."""


class SetupRoster:
    allows_moves = True

    def __init__(self, host: Host) -> None:
        self._host = host

    @property
    def setup(self) -> Setup:
        return self._host.setup

    def change(self, index: int, team: Team) -> Change | None:
        if not self.setup.with_team(index, team).is_playable:
            return None
        return lambda: self._host.change_setup(teams=self.setup.with_team(index, team).teams)


class GameRoster:
    def __init__(self, host: Host, now_ms: int) -> None:
        self._host = host
        self._now_ms = now_ms  # no clock runs while this page is open

    @property
    def setup(self) -> Setup:
        return self._host.public.setup

    @property
    def allows_moves(self) -> bool:
        return not self._host.public.has_term  # one team has seen it

    def change(self, index: int, team: Team) -> Change | None:
        move = (ChangeTeam(index, team), self._now_ms)
        return partial(self._host.play, *move) if self._host.allows(*move) else None
