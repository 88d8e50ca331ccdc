"""What a table settles before a game of Imago: the teams, the words and the pace."""

from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from device.games.imago.rules.scoring import MULTIPLIERS
from device.pieces.board import Side
from device.pieces.guess_time import TIME_LIMITS_S, USUAL_LIMIT_S
from device.words.areas import Language

TEAM_SIDES = (Side.RED, Side.BLUE)
SMALLEST_TEAM, LARGEST_TEAM = 2, 8
MOST_PLAYERS = 12


class Player(Struct, frozen=True):
    number: int  # stands in for a name, and is the only one of its team
    name: str = ""


class Team(Struct, frozen=True):
    players: tuple[Player, ...] = (Player(1), Player(2))  # in drawing order, the next one first
    name: str = ""

    def joined(self, name: str = "") -> "Team":
        taken = {player.number for player in self.players}
        number = next(number for number in count(1) if number not in taken)
        return replace(self, players=(*self.players, Player(number, name)))

    def without(self, number: int) -> "Team":
        return replace(self, players=tuple(p for p in self.players if p.number != number))

    def with_name(self, number: int, name: str) -> "Team":
        players = (Player(number, name) if p.number == number else p for p in self.players)
        return replace(self, players=tuple(players))

    def rotated(self) -> "Team":
        return replace(self, players=(*self.players[1:], self.players[0]))


class Setup(Struct, frozen=True):
    teams: tuple[Team, Team] = (Team(), Team())
    limit_s: int = USUAL_LIMIT_S
    multiplier: int = 1
    on_paper: bool = False
    language: Language = "en"
    packs: tuple[str, ...] = ()  # the players' own
    packs_alone: bool = False  # without the built-in deck

    def with_team(self, index: int, team: Team) -> "Setup":
        return replace(self, teams=(self.teams[0], team) if index else (team, self.teams[1]))

    @property
    def is_sound(self) -> bool:
        """Whether a table could have chosen it."""
        return self.is_playable and self.limit_s in TIME_LIMITS_S and self.multiplier in MULTIPLIERS

    @property
    def is_playable(self) -> bool:
        sizes = [len(team.players) for team in self.teams]
        in_range = min(sizes) >= SMALLEST_TEAM and max(sizes) <= LARGEST_TEAM
        return in_range and sum(sizes) <= MOST_PLAYERS
