"""Adding a word list from a stick or a phone: which column, and then the count."""

from collections.abc import Callable
from functools import partial
from itertools import count

from device.words.listing import Answer, Choice, Listing
from device.words.packs import Deck
from ui.box.pages.menu import Caution, LongMenu, Menu, Option
from ui.box.pages.page import Page
from ui.box.pages.reading import Message, TextList
from ui.box.pages.screen import Screen
from ui.box.toolkit import theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import Look, tile
from ui.box.toolkit.fonts import Align, Weight, legible
from ui.box.toolkit.view import View
from ui.box.widgets import frame
from ui.box.widgets.frame import draw_back_title, draw_foot
from ui.text.shortening import shortened
from ui.text.translation import _, said
from ui.text.word_lists import bad_lines, heading_question, pack_name, size_of


def ask_which(screen: Screen, listing: Listing, take: Callable[[Answer], object]) -> None:
    """Show the choices of an ambiguous file, and hand on the answer."""

    def choose(choice: Choice) -> None:
        if not choice.if_headed:
            take(choice.answer)
            return
        question, heading, term = heading_question(choice)
        options = [
            Option("heading", heading, partial(take, choice.if_headed)),
            Option("term", term, partial(take, choice.answer)),
        ]
        screen.show(Menu(screen, legible(question), options))

    first, *others = listing.choices
    options = [
        Option(
            f"column-{number}",
            legible(shortened(said(choice.title), 20)),
            partial(choose, choice),
            legible("\n".join(shortened(" ".join(cell.split()), 19) for cell in choice.cells)),
        )
        for number, choice in enumerate(listing.choices, 1)
    ]
    if others or not first.if_headed:
        screen.show(_Columns(screen, _("Where are the terms?"), options))
    else:
        choose(first)


class _Columns(LongMenu):
    def _cells(self, view: View, box: Box) -> list[Box]:
        return box.grid(2, 3) if view.is_portrait else box.grid(3, 2)

    def _draw_option(self, view: View, box: Box, number: int, option: Option) -> None:
        ring = theme.AMBER if number == self._focus else None
        tile(view, option.name, box, partial(self._choose, number), Look.CARD, ring=ring)
        title, cells = box.inset(14, 8).cut_top(28, 2)
        view.text(title, option.label, 20, theme.FAINT_INK, align=Align.LEFT)
        for text, line in zip(option.note.splitlines(), cells.rows(4, 0), strict=False):
            view.text(line, text, 20, theme.INK, Weight.MEDIUM, Align.LEFT)


class Offer(Page):
    """A list that can be added. Its terms stay hidden unless they are asked for."""

    def __init__(
        self,
        screen: Screen,
        path: str,
        listing: Listing,
        sender: str = "",
        settle: Callable[[bool], object] = lambda is_added: None,
    ) -> None:
        self._screen, self._listing, self._settle = screen, listing, settle
        self._name, self._sender = legible(pack_name(path)), sender
        screen.core.own_words.refresh()

    def draw(self, view: View) -> None:
        listing = self._listing
        title = _("From {name}").format(name=self._sender) if self._sender else _("Add a word list")
        rest = draw_back_title(view, title)[1]
        others = [frame.Choice("look", _("Look at the terms"), self._look)]
        if listing.problems:
            others.append(frame.Choice("bad-lines", bad_lines(listing), self._show_problems))
        rest = draw_foot(view, rest, _("Add the rest") if listing.problems else _("Add"), others)
        name, rest = rest.centre(rest.width - 24, min(rest.height, 300)).cut_top(64, 0)
        size, notes = rest.cut_top(84, 0)
        view.text(name, self._name, 26, theme.MUTED)
        view.text(size, size_of(listing.pack), 48, weight=Weight.BLACK)
        if lines := [legible(shortened(said(note), 70)) for note in listing.notes[:4]]:
            view.text(notes, "\n".join(lines), 19, theme.MUTED, Weight.MEDIUM)

    def go(self, at_ms: int) -> None:
        own_words = self._screen.core.own_words
        if self.has_just_come(at_ms):
            return
        if not own_words.is_taken(self._name):
            self._add(self._name)
            return
        free = next(n for i in count(2) if not own_words.is_taken(n := f"{self._name} {i}"))
        options = [Option("both", _("Keep both"), partial(self._add, free), free)]
        if same := [n for n in own_words.named if n.casefold() == self._name.casefold()]:
            replace = partial(self._add, same[0])
            options.append(
                Option(
                    "replace", _("Replace the old one"), replace, size_of(own_words.named[same[0]])
                )
            )
        self._screen.show(Caution(self._screen, _("That name is taken"), options))

    def peek(self, at_ms: int) -> None:
        if not self.has_just_come(at_ms):
            self._look()

    def back(self, at_ms: int) -> None:
        self._screen.dismiss()
        self._settle(False)

    def _look(self) -> None:
        self._screen.show(
            TextList(self._screen, size_of(self._listing.pack), self._listing.texts, are_long=False)
        )

    def _show_problems(self) -> None:
        texts = [shortened(said(problem), 170) for problem in self._listing.problems[:200]]
        self._screen.show(TextList(self._screen, bad_lines(self._listing), texts, are_long=True))

    def _add(self, name: str) -> None:
        core, pack = self._screen.core, self._listing.pack
        assert pack
        core.own_words.add_pack(name, pack)
        for lobby in core.table.lobbies.values():
            lobby.choose_pack(name)
        self._screen.dismiss()
        self._settle(True)
        words = _("“{name}” is now the Imagym board.")
        if isinstance(pack, Deck):
            words = _("“{name}” is added, and the next game of Imago deals from it.")
        self._screen.show(Message(self._screen, _("Add a word list"), words.format(name=name)))
