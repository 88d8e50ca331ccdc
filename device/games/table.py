"""The table owns the running games, and keeps their time whatever any screen shows."""

from device.games.lobby import AnyLobby
from device.games.registry import GAMES, part_of
from device.games.revealed import RevealedGame, load_revealed
from device.games.services import Services
from device.lights.scene import earliest
from device.storage import archive
from device.storage.archive import Entry


class Table:
    def __init__(self, services: Services) -> None:
        self._store = services.store
        self.lobbies: dict[str, AnyLobby] = {
            kind: part_of(kind, "device.games.{}.lobby", f"{kind.title()}Lobby")(services)
            for kind in GAMES
        }
        self.latest = ""  # the kind that the box has opened last, which the phones follow

    def keep_time(self, now_ms: int) -> int | None:
        """Sound and save every game's clocks, and return when that is next due."""
        return earliest(*(lobby.keep_time(now_ms) for lobby in self.lobbies.values()))

    def latest_game(self) -> object:
        """Return the public view of the game that the phones follow, if there is one."""
        lobby = self.lobbies.get(self.latest)
        return lobby.public.game if lobby and lobby.key else None

    def past_games(self) -> list[Entry]:
        """Return the games for the gallery, newest first. A present one needs a revealed word."""
        present = [lobby for lobby in self.lobbies.values() if lobby.key]
        secret = {lobby.key for lobby in present if not lobby.public.game.has_revealed}
        stored = archive.all_games(self._store)
        return [entry for entry in stored if entry.kind in GAMES and entry.key not in secret]

    def revealed(self, entry: Entry) -> RevealedGame | None:
        """Return that game, or None if it cannot be read."""
        lobby = self.lobbies[entry.kind]
        return lobby.revealed() if lobby.key == entry.key else load_revealed(self._store, entry)

    def delete(self, entry: Entry) -> None:
        """Delete that game for good, even if it is under way."""
        if (lobby := self.lobbies[entry.kind]).key == entry.key:
            lobby.forget()
        archive.delete_game(self._store, entry.key)
