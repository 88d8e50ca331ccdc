"""What each move of Imago sounds like. It is given only what the whole table knows."""

from device import cues
from device.games.imago.lights import Walk
from device.games.imago.rules import moves
from device.games.imago.rules.game import Game, PlayedTurn
from device.games.imago.rules.scoring import GOAL
from drivers.values import Tune


def tune_for(move: moves.Move, game: Game) -> Tune:
    match move:
        case moves.Run():
            return cues.START
        case moves.Pause():
            return cues.PAUSE
        case moves.Stop(is_foul=is_foul):
            return cues.FOUL if is_foul else cues.GUESSED
        case moves.EndNow():
            return cues.FANFARE
        case moves.Reveal() | moves.Correct():
            return _walking_tune(game.played[-1])
    return ()


def _walking_tune(turn: PlayedTurn) -> Tune:
    if turn.wins:
        return cues.FANFARE
    if not turn.spaces:
        return ()
    arrival = (
        cues.ON_THE_CROSS if turn.end == GOAL else cues.EVENT_FIELD if turn.earns_event else ()
    )
    return cues.footsteps(turn.end - turn.start, Walk.STEP_MS) + arrival
