"""From scanning the code to sitting at a game: a name, a seat, and the wait for the start."""

from collections.abc import Callable
from functools import partial

from device.core import Core
from device.games.seat import LONGEST_NAME
from device.phones.seating import Guest
from ui.text.seats import seats_of
from ui.text.translation import _
from ui.web.blocks import Button, Buttons, Field, Heading, Look, Note
from ui.web.builder import PageBuilder
from ui.web.pages import album, words
from ui.web.pages.typed_text import showable, tidied


def ask_name(page: PageBuilder, core: Core, join: Callable[[str], bool]) -> None:
    page.begin("name")
    scratch = page.scratch

    def submit() -> None:
        name = tidied(scratch.text)
        if not name:
            scratch.complaint = _("Type your name first.")
        elif len(name) > LONGEST_NAME:
            scratch.complaint = _("That name is too long.")
        elif name != showable(name):
            scratch.complaint = _("The box cannot show that name. Use plain letters.")
        elif not join(name):
            scratch.complaint = _("The table is full. Remove a phone on the box.")

    page.add(
        Heading(_("Welcome to Sketchbox")), Field("name", _("Your name"), "", LONGEST_NAME, True)
    )
    page.add(Buttons([Button(page.act("go", submit), _("Join"), "main")]))
    page.add(*[Note(scratch.complaint, is_urgent=True)] * bool(scratch.complaint))


def lobby(page: PageBuilder, core: Core, guest: Guest | None) -> None:
    """Build the page of a guest who is not playing, or with none that of a big screen."""
    kind = core.table.latest
    if not page.begin("lobby", kind):
        return
    if guest:
        album.offer(page, core)
        words.offer(page, core, guest)
    if not kind:
        hello = _("Hello, {name}!").format(name=guest.name) if guest else _("Sketchbox")
        page.add(Heading(hello), Note(_("Choose a game on the box.")))
        return
    lobby, phones = core.table.lobbies[kind], core.phones
    own = phones.seating.seat_of(guest, kind)
    # A seat in a game that has begun shows secrets, so only the box gives one.
    may_choose = guest and not lobby.has_game_to_lose
    note = _("You have a seat. Start when all have one.") if own else _("Take a seat.")
    if not may_choose:
        note = _("A game is under way. For a seat, tap Phones on the box, and then your name.")
    if lobby.is_setting_up and (not guest or (own and not may_choose)):
        note = _("The game is being set up on the box.")
    buttons = []
    for name, seat in seats_of(core.table, kind).items():
        take = partial(phones.seating.seat, guest, kind, name) if guest and may_choose else None
        has_room = (
            phones.seating.is_free(kind, name)
            if lobby.is_setting_up
            else not phones.seating.guests_on(kind, name)
        )
        take = take if name == own or has_room else None
        held_by = ", ".join(each.name for each in phones.seating.guests_on(kind, name))
        held_by = _("phone: {names}").format(names=held_by) if held_by else _("on the box")
        look: Look = "chosen" if name == own else "plain"
        buttons.append(page.button(f"seat-{name}", seat.label, take, look, held_by, seat.side))
    page.add(Heading(kind.title()), Note(note), Buttons(buttons, "grid"))
    if own and may_choose and lobby.is_setting_up:
        page.main(_("Start"), lobby.start)
