"""A seat is the only way to a game: it shows what one player may know, and checks what they ask."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Sequence
from functools import partial
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

import msgspec

from device.drawing.strokes import Brush, Point, Stroke
from device.games.host import Host
from device.games.intents import AddStroke, ChangeDrawing, ClearDrawing, Intent, UndoStroke
from device.games.refusal import Refusal
from device.games.state import Game
from device.pieces.countdown import Countdown, Stage
from device.storage.history import Clear

LONGEST_NAME = 16
MOST_STEPS, MOST_POINTS = 10_000, 500_000  # in a drawing; hours of it
LONGEST_MS = 1_000_000_000  # of a stroke

Plan = Callable[[], object] | Refusal
"""What carries out an intent, or why nothing may."""
Steps = tuple[Stroke | Clear, ...]
AnyHost = TypeVar("AnyHost", bound=Host[Any, Any])
Who = TypeVar("Who", bound=Hashable)


class SeatView(NamedTuple, Generic[Game]):
    """All that a seat may know. It is the same whatever the secrets of the others."""

    game: Game
    drawings: dict[str, Steps]  # of this turn or round, by name


class Seat(ABC, Generic[AnyHost, Game, Who]):
    """One player's way to a game.

    With nobody on it, it is the public seat, which any open screen gets.
    """

    INTENTS: ClassVar[Collection[type[Intent]]]  # apart from those that change a drawing

    def __init__(self, host: AnyHost, who: Who | None) -> None:
        self.who = who
        self._host = host
        self._seen: tuple[Game, Game] | None = None

    @property
    def game(self) -> Game:
        """The game without what this seat may not know. There must be one."""
        if not self._seen or self._seen[0] is not self._host.game:
            self._seen = (self._host.game, self._without_secrets(self._host.game))
        return self._seen[1]

    @property
    @abstractmethod
    def clock(self) -> Countdown | None:
        """The clock that this seat sees, if any."""

    def view(self) -> SeatView[Game]:
        return SeatView(self.game, {name: self.steps(name) for name in self._open_drawings()})

    def steps(self, drawing: str) -> Steps:
        """Return that drawing as it stands, or nothing if this seat may not see it."""
        is_open = drawing in self._open_drawings() or drawing in self.game.revealed_drawings
        return self._host.drawing(drawing).done if is_open else ()

    def send(self, intent: Intent, at_ms: int | None = None) -> Refusal | None:
        """Carry it out, as of now or of that earlier moment. Return why not, if it is refused."""
        if isinstance(plan := self._checked(intent, at_ms), Refusal):
            return plan
        plan()
        return None

    def allows(self, intent: Intent) -> bool:
        """Return whether `send` would carry it out now."""
        return not isinstance(self._checked(intent, None), Refusal)

    def save_draft(
        self, drawing: str, brush: Brush, settled: Sequence[Point], tail: Sequence[Point]
    ) -> None:
        """Store the stroke under the pen against a power cut, if this seat may draw there."""
        if self._host.key and not self._ink_refusal(drawing, self._host.services.now_ms):
            self._host.drawing(drawing).save_draft(brush, settled, tail)

    def drop_draft(self, drawing: str) -> None:
        if self._host.key and drawing in self._own_drawings():
            self._host.drawing(drawing).drop_draft()

    @abstractmethod
    def _without_secrets(self, game: Game) -> Game: ...

    @abstractmethod
    def _open_drawings(self) -> Collection[str]:
        """Return those of this turn or round that it may see."""

    @abstractmethod
    def _own_drawings(self) -> Collection[str]:
        """Return those that it has yet to hand in."""

    @abstractmethod
    def _has_brush_for(self, stroke: Stroke) -> bool: ...

    @abstractmethod
    def _plan(self, intent: Intent, at_ms: int) -> Plan:
        """Judge a well-formed intent of `INTENTS`, and change nothing yet."""

    def _move(self, move: object, at_ms: int) -> Plan:
        return self._host.refusal(move, at_ms) or partial(self._host.play, move, at_ms)

    def _checked(self, intent: Intent, at_ms: int | None) -> Plan:
        if type(intent) not in (*self.INTENTS, AddStroke, UndoStroke, ClearDrawing):
            return Refusal.MALFORMED
        try:  # msgspec checks types and ranges only as it decodes
            intent = msgspec.json.decode(msgspec.json.encode(intent), type=type(intent))
        except (msgspec.MsgspecError, TypeError, ValueError):
            return Refusal.MALFORMED
        if not self._host.key:
            return Refusal.NO_GAME
        at_ms = self._host.services.now_ms if at_ms is None else at_ms
        if isinstance(intent, ChangeDrawing):
            return self._ink_refusal(intent.drawing, at_ms) or self._plan_ink(intent)
        return self._plan(intent, at_ms)

    def _ink_refusal(self, drawing: str, at_ms: int) -> Refusal | None:
        if drawing not in self._own_drawings():
            return Refusal.NO_SUCH_DRAWING
        if not (clock := self.clock) or clock.stage(at_ms) is Stage.RUNNING:
            return None
        if clock.stage(at_ms) is Stage.EXPIRED:
            return Refusal.NO_TIME_LEFT
        return None if at_ms < clock.set_at_ms else Refusal.CLOCK_STANDS

    def _plan_ink(self, intent: ChangeDrawing) -> Plan:
        drawing = self._host.drawing(intent.drawing)
        if isinstance(intent, UndoStroke):
            return drawing.undo if drawing.can_undo else Refusal.NOT_NOW
        step = intent.stroke if isinstance(intent, AddStroke) else Clear()
        if isinstance(step, Stroke) and not self._has_brush_for(step):
            return Refusal.NO_SUCH_BRUSH
        if isinstance(step, Stroke) and any(abs(p.after_ms) > LONGEST_MS for p in step.points):
            return Refusal.TOO_LONG
        points = sum(len(each.points) for each in (*drawing.done, step) if isinstance(each, Stroke))
        is_full = len(drawing.done) >= MOST_STEPS or points > MOST_POINTS
        return Refusal.TOO_LONG if is_full else partial(drawing.add, step)


def text_refusal(longest: int, *texts: str) -> Refusal | None:
    """Return why one of them is no line of text that a player could have typed, if one is not."""
    if any(len(text) > longest for text in texts):
        return Refusal.TOO_LONG
    return None if all(map(str.isprintable, texts)) else Refusal.MALFORMED
