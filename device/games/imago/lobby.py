"""The way into Imago, and what its set-up needs to know of the packs."""

from collections.abc import Sequence

from device.games.imago.host import ImagoHost
from device.games.imago.rules.game import Game
from device.games.imago.rules.setup import Setup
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

    def name_player(self, who: PlayerId, names: Sequence[str]) -> None:
        team = self.setup.teams[who.team]
        if all(player.number != who.number for player in team.players):
            team = team.joined()
        named = team.with_name(who.number, "".join(names))
        self.change_setup(teams=self.setup.with_team(who.team, named).teams)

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

    def prepare(self) -> None:
        if self.is_under_way:
            self._host.dealers.prepare(self._host.game.setup)

    def _start(self, setup: Setup) -> None:
        self._host.begin(Game(setup))
        self.prepare()

    def _usual_setup(self, language: Language) -> Setup:
        return Setup(language=language, packs=(TYPED_PACK,))
