"""A seat at Imagym: one side's, or the public one. Any seat may take the table's steps."""

from collections.abc import Callable, Collection
from functools import partial

from device.drawing.brushes import is_offered
from device.drawing.strokes import Stroke
from device.games.imagym import intents
from device.games.imagym.host import ImagymHost
from device.games.imagym.lights import Drop
from device.games.imagym.rules import moves
from device.games.imagym.rules.game import Game, Step
from device.games.imagym.rules.setup import Setup
from device.games.intents import EndNow, Intent, Next, Pause, Peek, TakeBack
from device.games.refusal import Refusal
from device.games.seat import LONGEST_NAME, Plan, Seat, text_refusal
from device.pieces.board import Side
from device.pieces.countdown import Countdown
from device.words.lexicon import Lexicon
from device.words.packs import LONGEST_WORD

MOST_NEW_WORDS = 12  # in a round; with no end, the squares that never came would tell the others'

_OWN_MOVES: dict[type[Intent], Callable[[Side], moves.Move]] = {
    Peek: moves.Peek,
    intents.StartDrawing: moves.RunClock,
    intents.Done: moves.Ready,
    intents.DrawOnPaper: partial(moves.Ready, on_paper=True),
    intents.Reopen: moves.Reopen,
    intents.Lock: moves.Lock,
}


class ImagymSeat(Seat[ImagymHost, Game, Side]):
    INTENTS = (
        *_OWN_MOVES,
        intents.NewWord,
        intents.Guess,
        intents.Choose,
        intents.Overrule,
        intents.ChangeSetup,
        Next,
        Pause,
        TakeBack,
        EndNow,
    )

    @property
    def side(self) -> Side | None:
        """Its side, while that is playing. Otherwise it knows only what the table does."""
        return self.who if self.who in self._host.game.setup.sides else None

    @property
    def next_at_box(self) -> Side | None:
        """The side that has the box to itself, or is next to."""
        return self._host.next_at_box

    @property
    def clock(self) -> Countdown | None:
        return self._host.game.clock_of(self.side) if self.who else self._host.public_clock

    @property
    def lexicon(self) -> Lexicon:
        """This round's board, which lies open."""
        return self._host.lexicon

    @property
    def drop(self) -> Drop | None:
        """The tokens that have just been won, for showing them fall."""
        return self._host.drop

    def _without_secrets(self, game: Game) -> Game:
        return game.seen_by(self.side)

    def _open_drawings(self) -> Collection[str]:
        """Return its own, and once that is in, the others that are. The table waits for all."""
        now, side = self._host.game.round, self.side
        is_done = now.hand(side).is_ready if side else all(hand.is_ready for hand in now.hands)
        return [h.drawing for h in now.hands if h.side is side or (is_done and h.is_ready)]

    def _own_drawings(self) -> Collection[str]:
        game, side = self._host.game, self.side
        if not side or game.setup.on_paper or game.step is not Step.DEALING:
            return ()
        hand = game.round.hand(side)
        return [hand.drawing] if hand.is_peeked and not hand.is_ready else ()

    def _has_brush_for(self, stroke: Stroke) -> bool:
        return not stroke.part and is_offered(stroke.brush)

    def _plan(self, intent: Intent, at_ms: int) -> Plan:
        if self.who and not self.side:
            return Refusal.NOT_PLAYING
        match intent:
            case Next():
                return self._plan_next(at_ms)
            case Pause():
                return self._move(moves.PauseClock(self.side or self.next_at_box), at_ms)
            case TakeBack():
                return self._move(moves.TakeBack(), at_ms)
            case EndNow():
                return self._move(moves.EndNow(), at_ms)
            case intents.Overrule(guesser, is_right):
                return self._move(moves.Overrule(guesser, is_right), at_ms)
            case intents.ChangeSetup(setup):
                return self._plan_change(setup, at_ms)
        return self._plan_for_side(self.side, intent, at_ms) if self.side else Refusal.NOT_YOURS

    def _plan_for_side(self, side: Side, intent: Intent, at_ms: int) -> Plan:
        game = self._host.game
        match intent:
            case intents.NewWord() if len(game.round.seen) >= MOST_NEW_WORDS:
                return Refusal.TOO_MANY_NEW_WORDS
            case intents.NewWord() if game.step in moves.Redeal.steps:
                return partial(self._host.redeal, side, at_ms)
            case intents.NewWord():
                return Refusal.NOT_NOW
            case intents.Choose(square):
                return self._move(moves.Choose(side, square), at_ms)
            case intents.Guess(drawing, text, is_draft):
                drawer = next((h.side for h in game.round.hands if h.drawing == drawing), None)
                if not drawer:
                    return Refusal.NO_SUCH_DRAWING
                guess = moves.Guess(side, drawer, text.strip(), is_draft)
                return text_refusal(LONGEST_WORD, text) or self._move(guess, at_ms)
        return self._move(_OWN_MOVES[type(intent)](side), at_ms)

    def _plan_next(self, at_ms: int) -> Plan:
        host, now = self._host, self._host.game.round
        match host.game.step:
            case Step.DRAWING:
                can_run = not host.refusal(moves.RunClock(), at_ms)
                return self._move(moves.RunClock() if can_run else moves.AllDrawn(), at_ms)
            case Step.GUESSING:
                return self._move(moves.Lock(), at_ms)
            case Step.LOCKED | Step.REVEALING if now.shown < len(now.hands):
                return host.refusal(moves.Reveal({}), at_ms) or partial(host.reveal, at_ms)
            case Step.REVEALING:
                return self._move(moves.Place(), at_ms)
            case Step.SCORED:
                return partial(host.deal, at_ms)
        return self._move(moves.Finish(), at_ms)

    def _plan_change(self, setup: Setup, at_ms: int) -> Plan:
        names = (name for entrant in setup.entrants for name in entrant.names)
        return (
            text_refusal(LONGEST_NAME, *names)
            or self._host.refusal(moves.ChangeSetup(setup), at_ms)
            or partial(self._host.change_setup, setup, at_ms)
        )
