"""A seat at Imago. What it may know and do follows from its player's role in the turn."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from device.drawing import numerals
from device.drawing.brushes import is_offered
from device.drawing.strokes import Ink, Stroke
from device.games.imago import intents
from device.games.imago.host import ImagoHost
from device.games.imago.lights import Walk
from device.games.imago.rules import moves
from device.games.imago.rules.game import Game, Role, Step, picture_names
from device.games.intents import EndNow, Intent, Next, Pause, Peek, TakeBack
from device.games.refusal import Refusal
from device.games.seat import LONGEST_NAME, Plan, Seat, text_refusal
from device.pieces.countdown import Countdown, Stage
from device.pieces.die import Roll
from device.pieces.guess_time import Outcome

INKS = (Ink.BLACK, Ink.RED, Ink.BLUE, Ink.ERASER)
SETTLE_MS = 1000  # several hands go for GO, and the late ones must not take the next step

_MOVES: dict[type[Intent], moves.Move] = {
    Peek: moves.Peek(),
    Pause: moves.Pause(),
    EndNow: moves.EndNow(),
    intents.TellArea: moves.TellArea(),
    intents.NewPicture: moves.NewPicture(),
    intents.Guessed: moves.Stop(),
    intents.Foul: moves.Stop(is_foul=True),
}
_NEXT: dict[Step, moves.Move] = {
    Step.COVERED: moves.Run(),
    Step.PAUSED: moves.Run(),
    Step.DRAWING: moves.Stop(),
    Step.ENDED: moves.Reveal(),
    Step.WON: moves.Finish(),
}
_FOR_THE_DRAWER = (Peek, intents.PickTerm, intents.TellArea, intents.NewPicture)


class PlayerId(NamedTuple):
    team: int
    number: int


class ImagoSeat(Seat[ImagoHost, Game, PlayerId]):
    INTENTS = (
        *_MOVES,
        Next,
        TakeBack,
        intents.TakeCard,
        intents.RollDie,
        intents.PickTerm,
        intents.NewTerm,
        intents.LateGuess,
        intents.Correct,
        intents.ChangeTeam,
        intents.ChangePace,
    )

    @property
    def role(self) -> Role:
        """Whoever is not in the game knows only what the table does."""
        game, who = self._host.game, self.who
        if not self._is_playing():
            return Role.TABLE
        if who == (game.team, game.drawer.number):
            return Role.DRAWER
        return Role.OTHER_TEAM if who and who.team != game.team else Role.TABLE

    @property
    def clock(self) -> Countdown | None:
        return self._host.public_clock

    @property
    def last_roll(self) -> Roll | None:
        """The latest since the box started, for showing its tumble."""
        return self._host.last_roll

    @property
    def walk(self) -> Walk | None:
        """The latest move of a piece since the box started, for showing it."""
        return self._host.walk

    def _is_playing(self) -> bool:
        teams = enumerate(self._host.game.setup.teams)
        return self.who in [(index, each.number) for index, team in teams for each in team.players]

    def _without_secrets(self, game: Game) -> Game:
        return game.seen_by(self.role)

    def _open_drawings(self) -> Collection[str]:
        turn = self._host.game.turn
        return picture_names(turn) if turn else ()

    def _own_drawings(self) -> Collection[str]:
        is_drawing = self.role is Role.DRAWER and not self._host.game.setup.on_paper
        return self._open_drawings() if is_drawing else ()

    def _has_brush_for(self, stroke: Stroke) -> bool:
        if stroke.part:
            return stroke.brush == numerals.BRUSH and 0 < stroke.part <= numerals.MOST_PARTS
        return is_offered(stroke.brush, INKS)

    def _plan(self, intent: Intent, at_ms: int) -> Plan:
        if self.who and not self._is_playing():
            return Refusal.NOT_PLAYING
        names_column = isinstance(intent, intents.RollDie) and intent.column is not None
        if (names_column or isinstance(intent, _FOR_THE_DRAWER)) and self.role is not Role.DRAWER:
            return Refusal.NOT_YOURS
        if move := _MOVES.get(type(intent)) or _move_with_choices(intent):
            return _name_refusal(move) or self._move(move, at_ms)
        if self.clock and at_ms < self.clock.set_at_ms:  # a later press has overtaken it
            return Refusal.NOT_NOW
        return self._plan_step(intent, self._host.game.step(at_ms), at_ms)

    def _plan_step(self, intent: Intent, step: Step, at_ms: int) -> Plan:
        host = self._host
        match intent, step:
            case Next() | intents.LateGuess(), _ if self._is_unsettled(at_ms):
                return Refusal.TOO_SOON
            case Next(), _ if step in _NEXT:
                return self._move(_NEXT[step], at_ms)
            case intents.TakeCard(), Step.BETWEEN_TURNS:
                return partial(host.deal, at_ms)
            case Next(), Step.BETWEEN_TURNS if not host.game.played:
                return partial(host.deal, at_ms)
            case Next() | intents.RollDie(), _:
                return self._plan_roll(getattr(intent, "column", None), step, at_ms)
            case intents.NewTerm(retires), Step.COVERED | Step.PAUSED:
                return partial(host.redeal, at_ms, retires=retires)
            case intents.LateGuess(), Step.ENDED if self._has_run_out(at_ms):
                return partial(self._count_late_guess, at_ms)
            case TakeBack(), Step.ENDED | Step.OVER:
                return self._move(moves.Run() if step is Step.ENDED else moves.CarryOn(), at_ms)
        return Refusal.NOT_NOW

    def _plan_roll(self, column: int | None, step: Step, at_ms: int) -> Plan:
        host = self._host
        if step not in (Step.OPENING, Step.BETWEEN_TURNS, Step.CHOOSING):
            return Refusal.NOT_NOW
        if step is Step.BETWEEN_TURNS and host.game.is_event:  # or habit would roll the star away
            return partial(host.deal, at_ms)
        is_double_press = not host.game.deals and self._is_unsettled(at_ms)
        if is_double_press or host.services.die.is_tumbling(at_ms):
            return Refusal.TOO_SOON
        return partial(host.roll, at_ms, column)

    def _has_run_out(self, at_ms: int) -> bool:
        return self.clock is not None and self.clock.stage(at_ms) is Stage.EXPIRED

    def _count_late_guess(self, at_ms: int) -> None:
        self._host.play(moves.Reveal(), at_ms)
        self._host.play(moves.Correct(Outcome.IN_TIME), at_ms)

    def _is_unsettled(self, at_ms: int) -> bool:
        """Return whether this step is so new that a press was meant for the one before."""
        host, since_ms = self._host, 0
        match host.game.step(at_ms), self.clock:
            case Step.DRAWING, clock if clock and clock.left_ms(at_ms) > SETTLE_MS:
                since_ms = clock.set_at_ms
            case Step.ENDED, clock if clock:
                since_ms = clock.changed_at_ms(at_ms)
            case Step.CHOOSING, _:
                since_ms = host.dealt_at_ms - SETTLE_MS // 2
            case Step.BETWEEN_TURNS | Step.WON, _ if latest := host.walk or host.last_roll:
                since_ms = latest.at_ms
        return at_ms - since_ms < SETTLE_MS


def _move_with_choices(intent: Intent) -> moves.Move | None:
    match intent:
        case intents.PickTerm(column, row):
            return moves.Pick(column, row)
        case intents.Correct(outcome):
            return moves.Correct(outcome)
        case intents.ChangeTeam(index, team):
            return moves.ChangeTeam(index, team)
        case intents.ChangePace(limit_s, multiplier):
            return moves.ChangePace(limit_s, multiplier)
    return None


def _name_refusal(move: moves.Move) -> Refusal | None:
    if not isinstance(move, moves.ChangeTeam):
        return None
    return text_refusal(LONGEST_NAME, move.team.name, *(each.name for each in move.team.players))
