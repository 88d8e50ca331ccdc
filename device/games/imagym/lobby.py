"""The way into Imagym."""

from collections.abc import Sequence

from msgspec.structs import replace

from device.games.imagym.host import ImagymHost
from device.games.imagym.rules.setup import LARGEST_SIDE, Setup
from device.games.imagym.seat import ImagymSeat
from device.games.intents import Pause
from device.games.lobby import Lobby, Place
from device.games.services import Services
from device.pieces.board import Side
from device.words.areas import Language


class ImagymLobby(Lobby[ImagymHost, ImagymSeat, Side, Setup]):
    PHONES_PER_SEAT = LARGEST_SIDE

    def __init__(self, services: Services) -> None:
        super().__init__(ImagymHost(services), ImagymSeat)

    @property
    def players(self) -> dict[str, Side]:
        return {side.value: side for side in self.shown_setup.sides}

    def add_name(self, who: Side, name: str, others: Sequence[str]) -> None:
        names = self.setup.entrant(who).names
        if self.is_setting_up and name.casefold() not in map(str.casefold, names):
            partners = others or [each for each in names if each and "" in names]
            self._rename(who, (*partners[:1], name))

    def remove_name(self, who: Side, name: str) -> None:
        names = self.setup.entrant(who).names
        self._rename(who, tuple(each for each in names if each != name) or ("",))

    def move(self, who: Side, place: Place) -> None:
        """Seat a side elsewhere. Its own clock stands still until it draws again."""
        if self.key and place is not self.place_of(who) and not self.public.game.setup.on_paper:
            self.seat(who).send(Pause())
        super().move(who, place)

    def prepare(self) -> None:
        self._host.prepare()

    def _rename(self, side: Side, names: tuple[str, ...]) -> None:
        named = replace(self.setup.entrant(side), names=names)
        self.change_setup(entrants=self.setup.with_entrant(named).entrants)

    def _start(self, setup: Setup) -> None:
        self._host.start(setup)

    def _usual_setup(self, language: Language) -> Setup:
        return Setup(board_language=language, answer_language=language)
