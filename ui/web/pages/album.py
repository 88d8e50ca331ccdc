"""Revealed drawings to browse, replay and take home."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from device.core import Core
from device.games.lobby import AnyLobby
from device.games.revealed import RevealedDrawing, RevealedGame
from device.phones.live_ink import drawing_id
from ui.text.summary import summarise
from ui.text.translation import _
from ui.web.blocks import Card, Heading, Note, Picture, Pictures
from ui.web.builder import PageBuilder

PER_PAGE = 12


class Album:
    """The drawings of some games, newest game first, a page at a time."""

    def __init__(self, find_games: Callable[[], dict[str, RevealedGame]]) -> None:
        """It asks for the games whenever it opens drawings, since one may have been deleted."""
        self._find_games, games = find_games, find_games()
        self._pictures = [
            (key, word, name)
            for key, game in games.items()
            for word in summarise(game).revealed
            for name in word.names
        ]
        self._opened: dict[int, RevealedDrawing] = {}

    def build(self, page: PageBuilder, first: int = 0) -> None:
        """Add the drawings from that one on, and the way to the others."""
        if not self._pictures:
            page.add(Note(_("Drawings will be here once their words are revealed.")))
        cards, numbers = [], range(first, min(first + PER_PAGE, len(self._pictures)))
        self._open(numbers)
        for number in numbers:
            look = partial(page.show, partial(self._build_one, number, page.scratch.overlay))
            cards.append(self._card(page, number, page.act(f"drawing-{number}", look)))
        page.add(Pictures(cards))
        if first + PER_PAGE < len(self._pictures):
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
        self._open(range(number, number + 1))
        card = self._card(page, number)
        save = (_("Save the picture"), _("Hold the picture to save it."), _("Close"))
        page.add(Picture(card, replays=True, save=save if card.drawing else None))
        back = came_from if callable(came_from) else None
        page.offer("back", _("Back"), partial(page.show, back))
        following = partial(self._build_one, (number + 1) % len(self._pictures), back)
        page.main(_("Next"), partial(page.show, following))
        page.act("go", partial(page.show, following))  # no step of the table's, so it never waits

    def _card(self, page: PageBuilder, number: int, name: str = "") -> Card:
        (key, word, picture), known_as = self._pictures[number], ""
        if (drawing := self._opened.get(number)) and drawing.since_clear():
            page.drawings[known_as := drawing_id(key, picture)] = lambda: drawing.done
        return Card(known_as, " / ".join(word.words.splitlines()), word.side, word.drawer, name)

    def _open(self, numbers: range) -> None:
        """Keep just those drawings open, so that none is read or sent twice."""
        kept = {number: self._opened[number] for number in numbers if number in self._opened}
        games = self._find_games() if len(kept) < len(numbers) else {}
        for number in set(numbers) - kept.keys():
            key, _word, name = self._pictures[number]
            with suppress(KeyError):  # its game has been deleted since, or its reveal taken back
                kept[number] = games[key].drawing(name)
        self._opened = kept


def offer(page: PageBuilder, core: Core) -> None:
    """Add the button that leads to this evening's drawings."""

    def show() -> None:
        page.show(partial(Album(partial(_shared, core)).build_page, 0))

    page.offer("drawings", _("Drawings"), show)


def ending(page: PageBuilder, core: Core, lobby: AnyLobby) -> None:
    """Build the page of a game that is over."""
    summary = summarise(lobby.revealed())
    page.add(Heading(summary.result, None if summary.winners[1:] else summary.winners[0]))
    Album(partial(_shared, core, lobby.key)).build(page)
    if core.phones.party and core.phones.party.games[1:]:
        offer(page, core)
    page.main(_("Same again"), lobby.start_again)


def of_one_game(page: PageBuilder, core: Core, key: str) -> None:
    """Build the page that the gallery's code leads to."""
    game = _shared(core, key).get(key)
    summary = game and summarise(game)
    part = ("gallery", summary and (summary.result, len(summary.revealed)))
    if page.begin(*part):
        album = Album(partial(_shared, core, key))

        def build(page: PageBuilder) -> None:
            page.add(Heading(summary.result if summary else _("Drawings")))
            album.build(page)

        page.show(build)  # which keeps the album, while another game goes on at the table
        page.begin(*part)


def _shared(core: Core, only: str = "") -> dict[str, RevealedGame]:
    keys = core.phones.party.games if core.phones.party else []
    entries = (e for e in core.table.past_games() if e.key in keys and only in ("", e.key))
    return {entry.key: game for entry in entries if (game := core.table.revealed(entry))}
