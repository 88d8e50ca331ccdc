"""The way into Imago, and what its set-up needs to know of the packs."""

from collections.abc import Sequence

from device.games.imago.host import ImagoHost
from device.games.imago.intents import ChangeTeam
from device.games.imago.rules.game import Game
from device.games.imago.rules.setup import Setup, Team
from device.games.imago.seat import ImagoSeat, PlayerId
from device.games.lobby import Lobby
from device.games.services import Services
from device.words.areas import Language
from device.words.own_words import TYPED_PACK
from device.words.packs import Deck


class ImagoLobby(Lobby[ImagoHost, ImagoSeat, PlayerId, Setup]):
    def __init__(self, services: Services) -> None:
        host = ImagoHost(services, lambda setup: self.change_setup(teams=setup.teams))
        super().__init__(host, ImagoSeat)

    @property
    def drawer(self) -> ImagoSeat:
        """The seat of whoever draws this turn, or is next to."""
        game = self.public.game
        return self.seat(PlayerId(game.team, game.drawer.number))

    @property
    def players(self) -> dict[str, PlayerId]:
        """In the set-up, also one more for each team that has room."""
        setup, players = self.shown_setup, []
        for index, team in enumerate(setup.teams):
            larger = team.joined()
            has_room = self.is_setting_up and setup.with_team(index, larger).is_playable
            numbers = sorted(player.number for player in (larger if has_room else team).players)
            players += [PlayerId(index, number) for number in numbers]
        return {f"{who.team}-{who.number}": who for who in players}

    def add_name(self, who: PlayerId, name: str, others: Sequence[str]) -> None:
        team = self.shown_setup.teams[who.team]
        if self.is_setting_up:
            is_new = all(player.number != who.number for player in team.players)
            self._set_team(who, (team.joined() if is_new else team).with_name(who.number, name))
        elif not self.identity(who):
            self.public.send(ChangeTeam(who.team, team.with_name(who.number, name)))

    def remove_name(self, who: PlayerId, name: str) -> None:
        if self.identity(who) == name:
            team = self.setup.teams[who.team]
            self._set_team(who, team.with_name(who.number, ""))
            self._set_team(who, team.without(who.number))  # unless it is then too small

    def identity(self, who: PlayerId) -> str:
        """Return the player's name, since a number passes to another when they change teams."""
        players = self.shown_setup.teams[who.team].players
        return next((each.name for each in players if each.number == who.number), "")

    @property
    def chosen_packs(self) -> dict[str, Deck]:
        return self._host.dealers.chosen_packs(self.setup)

    @property
    def can_play_packs_alone(self) -> bool:
        return self._host.dealers.can_play_alone(self.setup)

    def can_renew(self, pack: Deck) -> bool:
        """Return whether all its terms are played. Never while that would tell a hidden one's."""
        return not (self.key and self.public.game.has_term) and self._host.dealers.is_spent(pack)

    def renew(self, pack: Deck) -> None:
        """Count its terms as unplayed again."""
        self._host.dealers.renew(pack)

    def choose_pack(self, name: str, instead_of: str = "") -> None:
        chosen = self.setup.packs
        if name in self._services.own_words.packs and (not instead_of or instead_of in chosen):
            self.change_setup(
                packs=(*(each for each in chosen if each not in (name, instead_of)), name)
            )

    def is_dealing_from(self, pack: str) -> bool:
        return self.is_under_way and pack in self._host.game.setup.packs

    def prepare(self) -> None:
        if self.is_under_way:
            self._host.dealers.prepare(self._host.game.setup)

    def _set_team(self, who: PlayerId, team: Team) -> None:
        self.change_setup(teams=self.setup.with_team(who.team, team).teams)

    def _start(self, setup: Setup) -> None:
        self._host.begin(Game(setup))
        self.prepare()

    def _usual_setup(self, language: Language) -> Setup:
        return Setup(language=language, packs=(TYPED_PACK,))
