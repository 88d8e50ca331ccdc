"""Collects one visitor's page, with what its buttons do and the drawings that it shows."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, NamedTuple

from msgspec import Struct

from device.games.intents import Intent
from device.games.lobby import AnyLobby
from device.games.seat import Seat, Steps
from device.phones.live_ink import drawing_id
from device.pieces.board import Side, Square
from device.words.packs import BoardWord
from ui.text.prompt import Prompt, Question
from ui.web.blocks import Block, Button, Buttons, Heading, Look, Note

AnySeat = Seat[Any, Any, Any]


class Action(NamedTuple):
    call: Callable[[], object]
    is_step: bool  # then it waits a moment after the page has come, for a late hand's sake


class Scratch(Struct):
    """What a visitor has half done. It goes when their part in the game changes."""

    overlay: Callable[["PageBuilder"], None] | None = None
    text: str = ""  # of the field, as of the latest press
    revision: int = 0  # counts the times that the box has set the field
    in_field: str = ""  # what the phone is known to show there
    complaint: str = ""
    guessing: Side | None = None
    is_changing: bool = False  # a guess that it had handed in
    is_reviewing: bool = False
    found: BoardWord | None = None
    marked: Square | None = None


class PageBuilder:
    def __init__(
        self, scratch_for: Callable[[Hashable], Scratch], now_ms: int, *, can_press: bool
    ) -> None:
        self.now_ms, self.can_press = now_ms, can_press
        self.scratch = Scratch()
        self.moment: Hashable = None  # what tells this page from the last
        self.actions: dict[str, Action] = {}
        self.drawings: dict[str, Callable[[], Steps]] = {}
        self.shares = ""
        self._scratch_for = scratch_for
        self._blocks: list[Block] = []
        self._foot: list[Button] = []

    @property
    def blocks(self) -> list[Block]:
        return self._blocks + [Buttons(self._foot, "foot")] * bool(self._foot)

    def begin(self, *part: Hashable) -> bool:
        """Name the visitor's part. Return False if something lies over it, and is now the page."""
        self.scratch, self.moment = self._scratch_for(part), part
        if overlay := self.scratch.overlay:
            self.moment = (part, overlay)
            overlay(self)
        return not overlay

    def add(self, *blocks: Block) -> None:
        self._blocks += blocks

    def say(self, prompt: Prompt) -> None:
        self.add(Heading(prompt.headline, prompt.side), *[Note(prompt.note)] * bool(prompt.note))

    def act(self, name: str, call: Callable[[], object] | None, *, is_step: bool = False) -> str:
        """Let that name be pressed, and return it. With no call, or on a big screen, nothing."""
        if not (call and self.can_press):
            return ""
        self.actions[name] = Action(call, is_step)
        return name

    def button(
        self,
        name: str,
        label: str,
        call: Callable[[], object] | None,
        look: Look = "plain",
        note: str = "",
        side: Side | None = None,
    ) -> Button:
        return Button(self.act(name, call, is_step=look == "main"), label, look, note, side)

    def offer(self, name: str, label: str, call: Callable[[], object]) -> None:
        """Add a lesser button to the foot."""
        if self.can_press:
            self._foot.append(Button(self.act(name, call, is_step=True), label))

    def offer_intent(self, name: str, label: str, seat: AnySeat, intent: Intent) -> None:
        """Add it if the seat would take it."""
        if self.can_press and seat.allows(intent):
            self.offer(name, label, partial(seat.send, intent))

    def main(self, label: str, call: Callable[[], object] | None) -> None:
        """Add the amber button, after the others."""
        if self.can_press and label:
            self._foot.append(self.button("go", label, call, "main"))

    def show(self, overlay: Callable[["PageBuilder"], None] | None) -> None:
        """Lay another page over this one, or with None take it away."""
        self.scratch.overlay = overlay

    def ask(self, question: Question, seat: AnySeat) -> None:
        def answer(intent: Intent | None) -> None:
            self.show(None)
            if intent:
                seat.send(intent)

        def build(page: PageBuilder) -> None:
            buttons = [
                Button(page.act(name, partial(answer, intent), is_step=True), label, note=note)
                for name, label, intent, note in question.offers
            ]
            page.add(Heading(question.title), Buttons(buttons, "column"))

        self.show(build)

    def drawing(self, lobby: AnyLobby, seat: AnySeat, name: str) -> str:
        """Have that drawing sent as the seat sees it, and return its name for the browser."""
        self.drawings[known_as := drawing_id(lobby.key, name)] = partial(seat.steps, name)
        return known_as
