"""Revealed drawings to browse, replay and take home."""

from functools import partial

from device.core import Core
from device.games.lobby import AnyLobby
from device.games.revealed import RevealedGame
from device.phones.live_ink import drawing_id
from ui.text.summary import RevealedWord, summarise
from ui.text.translation import _
from ui.web.blocks import Card, Heading, Note, Picture, Pictures
from ui.web.builder import PageBuilder

PER_PAGE = 12


class Album:
    """The words of some games, newest game first, a page at a time."""

    def __init__(self, games: dict[str, RevealedGame]) -> None:
        self._games = games
        self._words = [(key, w) for key, game in games.items() for w in summarise(game).revealed]

    def build(self, page: PageBuilder, first: int = 0) -> None:
        """Add the drawings from that one on, and the way to the others."""
        if not self._words:
            page.add(Note(_("Drawings will be here once their words are revealed.")))
        cards = []
        for number in range(first, min(first + PER_PAGE, len(self._words))):
            look = partial(page.show, partial(self._build_one, number, page.scratch.overlay))
            cards.append(self._card(page, number, page.act(f"drawing-{number}", look)))
        page.add(Pictures(cards))
        if first + PER_PAGE < len(self._words):
            page.offer(
                "later",
                _("More drawings"),
                partial(page.show, partial(self.build_page, first + PER_PAGE)),
            )

    def build_page(self, first: int, page: PageBuilder) -> None:
        page.add(Heading(_("Drawings")))
        page.offer("back", _("Back"), partial(page.show, None))
        self.build(page, first)

    def _build_one(self, number: int, came_from: object, page: PageBuilder) -> None:
        card = self._card(page, number)
        save = (_("Save the picture"), _("Hold the picture to save it."), _("Close"))
        page.add(Picture(card, replays=True, save=save if card.drawing else None))
        back = came_from if callable(came_from) else None
        page.offer("back", _("Back"), partial(page.show, back))
        following = partial(self._build_one, (number + 1) % len(self._words), back)
        page.main(_("Next"), partial(page.show, following))

    def _card(self, page: PageBuilder, number: int, name: str = "") -> Card:
        key, word = self._words[number]
        label = " / ".join(word.words.splitlines())
        return Card(self._largest(page, key, word), label, word.side, word.drawer, name)

    def _largest(self, page: PageBuilder, key: str, word: RevealedWord) -> str:
        drawings = {name: self._games[key].drawing(name) for name in word.names}
        name = max(drawings, key=lambda each: len(drawings[each].since_clear()))
        if not drawings[name].since_clear():
            return ""
        page.drawings[known_as := drawing_id(key, name)] = lambda: drawings[name].done
        return known_as


def offer(page: PageBuilder, core: Core) -> None:
    """Add the button that leads to this evening's drawings."""

    def show() -> None:
        page.show(partial(Album(_shared(core)).build_page, 0))

    page.offer("drawings", _("Drawings"), show)


def ending(page: PageBuilder, core: Core, lobby: AnyLobby) -> None:
    """Build the page of a game that is over."""
    played = lobby.revealed()
    summary = summarise(played)
    page.add(Heading(summary.result, None if summary.winners[1:] else summary.winners[0]))
    Album({lobby.key: played}).build(page)
    page.main(_("Same again"), lobby.start_again)


def of_one_game(page: PageBuilder, core: Core, key: str) -> None:
    """Build the page that the gallery's code leads to."""
    games = _shared(core, key)
    if page.begin("gallery", bool(games)):
        page.add(Heading(summarise(games[key]).result if games else _("Drawings")))
        Album(games).build(page)


def _shared(core: Core, only: str = "") -> dict[str, RevealedGame]:
    keys = core.phones.party.games if core.phones.party else []
    entries = (e for e in core.table.past_games() if e.key in keys and only in ("", e.key))
    return {entry.key: game for entry in entries if (game := core.table.revealed(entry))}
