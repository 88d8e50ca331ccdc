"""For each game: all its seats, any intent at all, and the same game with other secrets."""

from msgspec.structs import replace

from device.games.imago import intents as imago
from device.games.imago.rules.game import CardTerm, Role
from device.games.imago.rules.setup import Player, Team
from device.games.imago.seat import PlayerId
from device.games.imagym import intents as imagym
from device.games.imagym.rules.judging import Verdict
from device.games.imagym.rules.setup import Way
from device.games.intents import (
    AddStroke,
    ClearDrawing,
    EndNow,
    Next,
    Pause,
    Peek,
    TakeBack,
    UndoStroke,
)
from device.pieces.board import SQUARES, Side, Square
from device.pieces.guess_time import Outcome
from device.words.builtin import imagym_board
from tests.device.games.screenless import stroke


def _in_any_game(drawings, chance):
    name = chance.choice([*drawings, "0", "../../settings"])
    onward = [Next()] * 4 + [Peek()] * 2 + [AddStroke(name, stroke(chance.random()))] * 2
    rare = [TakeBack()] * (chance.random() < 0.2) + [EndNow()] * (chance.random() < 0.01)
    return [*onward, *rare, Pause(), UndoStroke(name), ClearDrawing(name)]


class Imago:
    players = tuple(PlayerId(team, number) for team in (0, 1) for number in (1, 2, 3))

    @staticmethod
    def intents(game, chance):
        number = chance.randint(-1, 6)
        team = Team(tuple(Player(chance.randint(1, 3)) for _ in range(chance.randint(0, 3))))
        return [
            *_in_any_game([f"{game.deals - n}/{n % 2}" for n in (0, 0, 1, 2)], chance),
            *(imago.TakeCard(), imago.RollDie(), imago.RollDie(number), imago.PickTerm(1, number)),
            *(imago.TellArea(), imago.NewPicture(), imago.Guessed(), imago.LateGuess()),
            chance.choice([imago.Foul(), imago.NewTerm(), imago.NewTerm(retires=True)]),
            imago.Correct(chance.choice(list(Outcome))),
            imago.ChangeTeam(chance.randint(0, 2), team),
            imago.ChangePace(chance.choice([0, 60, 90]), chance.choice([3, 3, number])),
        ]

    @staticmethod
    def with_other_secrets(game, seat):
        turn, other = game.turn, CardTerm("other", "elsewhere")
        if not turn or seat.role is Role.DRAWER:
            return game, []
        term = turn.term and (turn.term if seat.role is Role.OTHER_TEAM else other)
        return replace(game, turn=replace(turn, card=((other,) * 6,) * 4, term=term)), []


class Imagym:
    players = tuple(Side)

    @staticmethod
    def intents(game, chance):
        hand, side = chance.choice(game.round.hands), chance.choice(list(Side))
        text = chance.choice([hand.word.en, hand.word.en, hand.word.en + "s", "", "x" * 31, "a\nb"])
        square = chance.choice([*game.open_choice[1], Square(8, 8), SQUARES[0]])
        setup = game.setup.with_way(chance.choice(list(Way))).without(chance.choice([None, side]))
        setup = replace(setup, limit_s=chance.choice([0, 60, 7]))
        rare = [imagym.DrawOnPaper(), imagym.NewWord(), imagym.Reopen(), imagym.ChangeSetup(setup)]
        return [
            *_in_any_game([hand.drawing for hand in game.round.hands], chance),
            *(imagym.StartDrawing(), imagym.Done(), imagym.Lock(), imagym.Choose(square)),
            *[imagym.Guess(hand.drawing, text, chance.random() < 0.2)] * 3,
            *[imagym.Overrule(side, chance.random() < 0.9)] * 8,
            *rare * (chance.random() < 0.15),
        ]

    @staticmethod
    def with_other_secrets(game, seat):
        """Also return the drawings that the seat must not see, worked out apart from it."""
        now, other = game.round, imagym_board().words[0]
        own = next((hand for hand in now.hands if hand.side is seat.who), None)
        others = [side for side in Side if side is not seat.who]
        for hand in now.hands[now.shown :]:
            game = game.with_hand(
                hand.side,
                word=hand.word if hand is own and hand.is_peeked else other,
                guesses=hand.guesses | dict.fromkeys(others, "other"),
                answered=hand.answered ^ set(others),
                verdicts=dict.fromkeys(others, Verdict.NEAR),
            )
        has_drawn = own.is_ready if own else all(hand.is_ready for hand in now.hands)
        hidden = [h.drawing for h in now.hands if h is not own and not (has_drawn and h.is_ready)]
        return game.with_round(pile=SQUARES[:3], seen=(other,) * len(now.seen)), hidden
