"""Everything that can happen in a game of Imago, and when it may."""

from abc import abstractmethod
from typing import Any, ClassVar

from msgspec import Struct
from msgspec.structs import replace

from device.games.imago.rules.game import MOST_PICTURES, Card, Game, PlayedTurn, Step, Turn
from device.games.imago.rules.scoring import GAME_LIMITS_S, MULTIPLIERS
from device.games.imago.rules.setup import Team
from device.games.refusal import Refusal
from device.pieces.countdown import Countdown, Stage
from device.pieces.guess_time import Outcome


class Move(Struct, frozen=True):
    steps: ClassVar[tuple[Step, ...]]

    @abstractmethod
    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        """Return the game after the move, or why not.

        `play` calls it, and only in one of `steps`.
        """


def play(game: Game, move: Move, at_ms: int) -> Game | Refusal:
    """Return the game after the move. `at_ms` is that of the press, which may be a while ago."""
    is_overtaken = game.countdown is not None and at_ms < game.countdown.set_at_ms
    if is_overtaken or game.step(at_ms) not in move.steps:
        return Refusal.NOT_NOW
    return move.apply(game, at_ms)


def _turn(game: Game) -> Turn:
    assert game.turn, "each move that asks is allowed only during a turn"
    return game.turn


def _change_turn(game: Game, **changes: Any) -> Game:
    return replace(game, turn=replace(_turn(game), **changes))


class OpeningRoll(Move, frozen=True):
    steps = (Step.OPENING,)
    face: int

    def apply(self, game: Game, at_ms: int) -> Game:
        return replace(game, opening=(*game.opening, self.face))


class Deal(Move, frozen=True):
    """Opens a turn, or begins it again because its term was seen or is unknown."""

    steps = (Step.BETWEEN_TURNS, Step.COVERED, Step.PAUSED)
    card: Card

    def apply(self, game: Game, at_ms: int) -> Game:
        turn = Turn(game.deals + 1, self.card, Countdown(game.setup.limit_s * 1000))
        return replace(game, turn=turn, deals=turn.deal)


class Roll(Move, frozen=True):
    steps = (Step.CHOOSING,)
    column: int
    face: int

    def apply(self, game: Game, at_ms: int) -> Game:
        term = _turn(game).card[self.column][self.face - 1]
        return _change_turn(game, column=self.column, face=self.face, term=term)


class Pick(Move, frozen=True):
    steps = (Step.CHOOSING,)
    column: int
    row: int

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        if not game.is_event:
            return Refusal.NO_EVENT
        return _change_turn(game, column=self.column, term=_turn(game).card[self.column][self.row])


class Peek(Move, frozen=True):
    steps = (Step.COVERED,)

    def apply(self, game: Game, at_ms: int) -> Game:
        return _change_turn(game, is_peeked=True)


class TellArea(Move, frozen=True):
    steps = (Step.COVERED,)

    def apply(self, game: Game, at_ms: int) -> Game:
        term = _turn(game).term
        assert term
        return _change_turn(game, told_area=term.area)


class Run(Move, frozen=True):
    """Starts the clock, resumes it, or takes back a stop or a foul."""

    steps = (Step.COVERED, Step.PAUSED, Step.ENDED)

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        turn = _turn(game)
        if not turn.is_peeked:
            return Refusal.NOT_PEEKED
        if turn.countdown.stage(at_ms) is Stage.EXPIRED:
            return Refusal.NO_TIME_LEFT
        return _change_turn(game, countdown=turn.countdown.run(at_ms), is_foul=False)


class Pause(Move, frozen=True):
    steps = (Step.DRAWING,)

    def apply(self, game: Game, at_ms: int) -> Game:
        return _change_turn(game, countdown=_turn(game).countdown.pause(at_ms))


class NewPicture(Move, frozen=True):
    steps = (Step.DRAWING,)

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        pictures = _turn(game).pictures + 1
        if pictures > MOST_PICTURES:
            return Refusal.TOO_MANY_PICTURES
        return _change_turn(game, pictures=pictures)


class Stop(Move, frozen=True):
    """The right guess, or a foul."""

    steps = (Step.DRAWING, Step.PAUSED)
    is_foul: bool = False

    def apply(self, game: Game, at_ms: int) -> Game:
        return _change_turn(game, countdown=_turn(game).countdown.stop(at_ms), is_foul=self.is_foul)


class Reveal(Move, frozen=True):
    steps = (Step.ENDED,)

    def apply(self, game: Game, at_ms: int) -> Game:
        turn, team, setup = _turn(game), game.team, game.setup
        assert turn.term
        played = PlayedTurn(
            deal=turn.deal,
            team=team,
            drawer=game.drawer,
            term=turn.term,
            face=turn.face,
            pictures=turn.pictures,
            outcome=turn.outcome(at_ms),
            after_ms=min(turn.countdown.elapsed_ms(at_ms), turn.countdown.limit_ms),
            start=game.positions[team],
            is_event=game.is_event,
            multiplier=setup.multiplier,
        )
        setup = setup.with_team(team, setup.teams[team].rotated())
        return replace(game, setup=setup, played=(*game.played, played), turn=None)


class Correct(Move, frozen=True):
    """Changes the last result. The turn after it is the other team's, and so is not touched."""

    steps = (Step.BETWEEN_TURNS, Step.CHOOSING, Step.COVERED, Step.PAUSED, Step.WON, Step.OVER)
    outcome: Outcome

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        if not game.played or game.is_cut_short:
            return Refusal.NOT_NOW
        last = replace(game.played[-1], outcome=self.outcome)
        turn = None if last.wins else game.turn
        return replace(game, played=(*game.played[:-1], last), turn=turn, is_over=False)


class ChangeTeam(Move, frozen=True):
    steps = (Step.OPENING, Step.BETWEEN_TURNS, Step.CHOOSING, Step.COVERED, Step.PAUSED)
    index: int
    team: Team

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        changed = replace(game, setup=game.setup.with_team(self.index, self.team))
        if len({player.number for player in self.team.players}) < len(self.team.players):
            return Refusal.BAD_SETUP
        if not changed.setup.is_playable:
            return Refusal.TEAM_SIZE
        if not game.turn or changed.drawer.number == game.drawer.number:
            return changed
        # Whoever is the drawer may read the card, so only one who leaves can pass it on.
        stays = any(player.number == game.drawer.number for player in self.team.players)
        return Refusal.NOT_NOW if stays or game.has_term else changed


class ChangePace(Move, frozen=True):
    """Sets the time to draw and the speed, from the turn whose clock has yet to start."""

    steps = (Step.OPENING, Step.BETWEEN_TURNS, Step.CHOOSING, Step.COVERED)
    limit_s: int
    multiplier: int

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        if self.limit_s not in GAME_LIMITS_S or self.multiplier not in MULTIPLIERS:
            return Refusal.BAD_SETUP
        setup = replace(game.setup, limit_s=self.limit_s, multiplier=self.multiplier)
        game = replace(game, setup=setup)
        return _change_turn(game, countdown=Countdown(1000 * self.limit_s)) if game.turn else game


class EndNow(Move, frozen=True):
    """Ends the game for the leader. A turn that is open stays hidden, and does not count."""

    steps = (Step.BETWEEN_TURNS, Step.CHOOSING, Step.COVERED, Step.PAUSED)

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        return replace(game, is_over=True, is_cut_short=True) if game.played else Refusal.NOT_NOW


class CarryOn(Move, frozen=True):
    """Takes back `EndNow`."""

    steps = (Step.OVER,)

    def apply(self, game: Game, at_ms: int) -> Game | Refusal:
        if not game.is_cut_short:
            return Refusal.NOT_NOW
        return replace(game, is_over=False, is_cut_short=False)


class Finish(Move, frozen=True):
    steps = (Step.WON,)

    def apply(self, game: Game, at_ms: int) -> Game:
        return replace(game, is_over=True)
