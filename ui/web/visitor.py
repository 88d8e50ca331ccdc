"""One connected phone or big screen, and what it has been sent."""

from collections.abc import Hashable

import msgspec
from msgspec import Raw

from device.core import Core
from device.games.intents import AddStroke
from device.games.registry import part_of
from device.games.seat import Steps
from device.phones.live_ink import drawing_id
from device.phones.seating import Guest
from device.pieces.countdown import Stage
from device.words.areas import LANGUAGES
from ui.text.translation import _, in_language
from ui.web import messages
from ui.web.blocks import Page
from ui.web.builder import AnySeat, PageBuilder, Scratch
from ui.web.pages import album, joining

SETTLE_MS = 750  # several hands go for one step, and the late ones must not take the next


class Visitor:
    def __init__(self, core: Core, opened: messages.Opened) -> None:
        self.is_screen = opened.is_screen
        self._core, self._number, self._token = core, opened.visitor, opened.hello.token
        spoken = opened.hello.language[:2].lower()
        self._language = spoken if spoken in LANGUAGES else core.preferences.language
        self._wanted_game = "" if self.is_screen else opened.hello.game
        self._part: tuple[Hashable, Scratch] = (None, Scratch())
        self._page = PageBuilder(self._scratch_for, 0, can_press=False)
        self._moment, self._came_at_ms = 0, 0
        self._built_for: object = None
        self._shown: messages.Show | None = None
        self._sent: dict[str, Steps] = {}

    @property
    def guest(self) -> Guest | None:
        return None if self.is_screen else self._core.phones.guest_with(self._token)

    @property
    def shares(self) -> str:
        """The drawing that it is making in public, if any."""
        return self._page.shares

    def refresh(self) -> None:
        """Send whatever has changed for it, and nothing if nothing has."""
        if (inputs := self._inputs()) != self._built_for:
            self._built_for = inputs
            with in_language(self._language):
                self._build()
        self._sent = {
            name: self._send_steps(name, get()) for name, get in self._page.drawings.items()
        }

    def press(self, press: messages.Press) -> None:
        self.refresh()  # another hand may just have taken this step
        action = self._page.actions.get(press.name) if press.moment == self._moment else None
        if action and not (action.is_step and self._core.now_ms - self._came_at_ms < SETTLE_MS):
            self._page.scratch.text, self._built_for = press.text, None
            with in_language(self._language):
                action.call()

    def take_stroke(self, drawn: messages.Drawn) -> None:
        """Add it, unless it is there already or the seat refuses. Either way, say that it came."""
        seat, lobby = self._seat(), self._core.table.lobbies.get(self._core.table.latest)
        name = drawn.drawing.partition(":")[2]
        is_of_this_game = lobby and lobby.key and drawn.drawing == drawing_id(lobby.key, name)
        if seat and seat.who and is_of_this_game and drawn.stroke not in seat.steps(name):
            began_ms, clock = self._core.now_ms - drawn.age_ms, seat.clock
            if (
                clock and clock.set_to is Stage.PAUSED
            ):  # a phone that knew would have locked its pad
                began_ms = min(began_ms, clock.set_at_ms - 1)
            seat.send(AddStroke(name, drawn.stroke), began_ms)
        self.refresh()
        self._tell(messages.Taken(drawn.number))

    def _seat(self) -> AnySeat | None:
        """Return its own seat, or the public one. There is none while no game is on the table."""
        kind = self._core.table.latest
        if not kind or (lobby := self._core.table.lobbies[kind]).is_setting_up or not lobby.key:
            return None
        name = self._core.phones.seating.seat_of(self.guest, kind)
        seat: AnySeat = lobby.seat(lobby.players[name]) if name else lobby.public
        return seat

    def _inputs(self) -> object:
        """Return all that its page depends on, apart from its own presses."""
        core, seat = self._core, self._seat()
        lobby = core.table.lobbies.get(core.table.latest)
        clock = seat and seat.clock
        reading = clock and (clock.seconds_left(core.now_ms), clock.stage(core.now_ms))
        return (
            core.phones.seating.version,
            core.upkeep.version,
            lobby,
            lobby and (lobby.key, lobby.setup),
            seat,
            seat and seat.game,
            reading,
        )

    def _build(self) -> None:
        core, seat = self._core, self._seat()
        is_seated = bool(seat and seat.who)
        page = PageBuilder(self._scratch_for, core.now_ms, can_press=not self.is_screen)
        if self._wanted_game:
            album.of_one_game(page, core, self._wanted_game)
        elif not self.is_screen and not self.guest:
            joining.ask_name(page, core, self._join)
        elif seat and (is_seated or self.is_screen):
            kind = core.table.latest
            part_of(kind, "ui.web.pages.{}", "build")(page, core, core.table.lobbies[kind], seat)
        else:
            joining.lobby(page, core, self.guest)
        if page.moment != self._page.moment:
            self._came_at_ms = core.now_ms if self._moment else 0
            self._moment += 1
        self._page = page
        shown = Page(self._language, self._moment, _("Looking for the box…"), page.blocks)
        show = messages.Show(self._number, shown, list(page.drawings), page.shares)
        if show != self._shown:
            self._shown = show
            core.phones.send(show)

    def _join(self, name: str) -> bool:
        if guest := self._core.phones.join(name):
            self._token = guest.token
            self._tell(messages.Token(guest.token))
        return guest is not None

    def _scratch_for(self, part: Hashable) -> Scratch:
        if part != self._part[0]:
            self._part = (part, Scratch())
        return self._part[1]

    def _send_steps(self, name: str, steps: Steps) -> Steps:
        if (sent := self._sent.get(name)) is not steps:
            pairs = zip(sent or (), steps, strict=False)
            kept = next((n for n, (old, new) in enumerate(pairs) if old is not new), None)
            kept = min(len(sent or ()), len(steps)) if kept is None else kept
            self._tell(messages.Steps(name, kept, steps[kept:]))
        return steps

    def _tell(self, message: object) -> None:
        self._core.phones.send(messages.Tell(self._number, Raw(msgspec.json.encode(message))))
