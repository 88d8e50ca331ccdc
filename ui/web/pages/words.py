"""Sending a word list to the box, and fetching the board to print."""

import base64
from functools import partial

from msgspec.structs import replace

from device.core import Core
from device.phones.seating import Guest
from device.textfile import too_large
from device.upkeep.tasks import MakeBoard
from device.upkeep.upkeep import Job, SentList
from device.words.areas import LANGUAGES, Language
from device.words.listing import LIMIT_MB, Answer, Choice, Listing
from ui.text.languages import language_name
from ui.text.shortening import shortened
from ui.text.translation import _, said
from ui.text.word_lists import bad_lines, heading_question, refusal, size_of
from ui.web.blocks import Buttons, Downloads, Heading, Note, Upload, Word
from ui.web.builder import PageBuilder

MOST_TERMS_SHOWN = 500


def offer(page: PageBuilder, core: Core, guest: Guest) -> None:
    """Add the button that leads here."""
    page.offer("words", _("Words"), lambda: page.show(Words(core, guest).build))


class Words:
    def __init__(self, core: Core, guest: Guest) -> None:
        self._upkeep, self._guest = core.upkeep, guest
        self._board: Job | None = None
        self._chosen: tuple[Job, Choice] | None = None  # its first cell is yet to be asked about
        self._shows_terms_of: Job | None = None

    def build(self, page: PageBuilder) -> None:
        sent = self._upkeep.sent
        own = sent if sent and sent.token == self._guest.token else None
        page.moment = (
            page.moment,
            own and own.job.number,
            own and own.is_offered,
            bool(self._chosen),
        )
        page.offer("back", _("Back"), partial(self._leave, page, own))
        if own and own.is_added is None:
            self._build_list(page, own)
            return
        page.add(Heading(_("Words")))
        if own:
            page.add(
                Note(
                    _("Your list is added.") if own.is_added else _("Your list was not added."),
                    True,
                )
            )
        self._add_upload(page)
        self._add_board(page)

    def _leave(self, page: PageBuilder, own: SentList | None) -> None:
        if own and own.is_added is None and not own.is_offered:
            self._upkeep.sent = self._chosen = None
        else:
            page.show(None)

    def _add_upload(self, page: PageBuilder) -> None:
        if self._upkeep.is_list_waiting:
            page.add(Note(_("Another list is waiting on the box.")))
            return
        limit = said(too_large(_("The file"), LIMIT_MB))
        page.add(Upload(_("Send a word list"), limit, _("That did not work. Try again.")))
        page.add(Note(_("A text file or a spreadsheet, with terms for Imago.")))

    def _add_board(self, page: PageBuilder) -> None:
        buttons = [
            page.button(
                f"board-{code}",
                _("Imagym board"),
                partial(self._make_board, code),
                note=language_name(code),
            )
            for code in LANGUAGES
        ]
        page.add(Buttons(buttons))
        if self._board and not self._board.outcome:
            page.add(Note(_("One moment…")))
        elif self._board and (outcome := self._board.outcome) and outcome.message:
            page.add(Note(said(outcome.message), is_urgent=True))
        elif self._board and outcome:
            labels = (_("PDF for A4 paper"), _("PDF for Letter paper"), _("CSV for a spreadsheet"))
            files = zip(labels, outcome.files.items(), strict=True)
            page.add(
                Downloads(
                    [(label, name, _address(name, content)) for label, (name, content) in files]
                )
            )

    def _make_board(self, language: Language) -> None:
        self._board = self._upkeep.begin(MakeBoard(language))

    def _build_list(self, page: PageBuilder, sent: SentList) -> None:
        outcome, listing = sent.job.outcome, sent.listing
        if sent.is_offered:
            page.add(
                Heading(_("Confirm it on the box")),
                Note(_("It shows there once nobody is playing.")),
            )
        elif not outcome:
            page.add(Heading(_("One moment…")))
        elif listing and listing.choices:
            self._ask(page, sent, listing.choices)
        elif listing and listing.can_be_added:
            self._summarise(page, sent, listing)
        else:
            cause = (
                refusal(listing) if listing else said(outcome.message) if outcome.message else ""
            )
            page.add(Heading(_("This list cannot be added.")), Note(cause, is_urgent=True))
            self._add_upload(page)

    def _ask(self, page: PageBuilder, sent: SentList, choices: list[Choice]) -> None:
        choice = self._chosen[1] if self._chosen and self._chosen[0] is sent.job else None
        if (choice := choice or (None if choices[1:] else choices[0])) and choice.if_headed:
            question, heading, term = heading_question(choice)
            buttons = [
                page.button("heading", heading, partial(self._answer, sent, choice.if_headed)),
                page.button("term", term, partial(self._answer, sent, choice.answer)),
            ]
            page.add(Heading(question), Buttons(buttons, "column"))
            return
        buttons = [
            page.button(
                f"column-{n}",
                shortened(said(each.title), 40),
                partial(self._choose, sent, each),
                note="\n".join(each.cells),
            )
            for n, each in enumerate(choices, 1)
        ]
        page.add(Heading(_("Where are the terms?")), Buttons(buttons, "grid"))

    def _choose(self, sent: SentList, choice: Choice) -> None:
        self._chosen = (sent.job, choice)
        if not choice.if_headed:
            self._answer(sent, choice.answer)

    def _answer(self, sent: SentList, answer: Answer) -> None:
        self._chosen = None
        self._upkeep.take_list(sent.token, sent.sender, replace(sent.task, answer=answer))

    def _summarise(self, page: PageBuilder, sent: SentList, listing: Listing) -> None:
        page.add(Word(size_of(listing.pack), sent.path))
        page.add(*(Note(said(note)) for note in listing.notes))
        if listing.problems:
            page.add(Note(f"{bad_lines(listing)}\n{refusal(listing)}", is_urgent=True))
        if self._shows_terms_of is sent.job:
            texts = listing.texts
            page.add(
                Note(" · ".join(texts[:MOST_TERMS_SHOWN]) + " …" * (len(texts) > MOST_TERMS_SHOWN))
            )
        else:
            page.offer(
                "look", _("Look at the terms"), partial(setattr, self, "_shows_terms_of", sent.job)
            )
        page.main(_("Offer it to the box"), partial(self._upkeep.offer, sent))


def _address(name: str, content: bytes) -> str:
    kind = "application/pdf" if name.endswith(".pdf") else "text/csv"
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"
