"""What is left of a game of Imagym."""

from device.games.imagym.rules.game import Game
from ui.text.imagym.wording import both_languages, cheer, entrant_name
from ui.text.summary import GameSummary, RevealedWord
from ui.text.translation import _, ngettext


def summarise(game: Game) -> GameSummary:
    revealed = [
        RevealedWord(
            "\n".join(both_languages(hand.word, setup)),
            entrant_name(setup, hand.side),
            hand.side,
            _guesses(len(hand.guessed_by)),
            (hand.drawing,),
        )
        for played, setup in zip(game.rounds, game.setups, strict=True)
        for hand in played.hands[: played.shown]
        if hand.word
    ]
    if game.winners:
        return GameSummary(_("Imagym"), cheer(game), game.winners, revealed)
    result = _("Unfinished, in round {number}").format(number=len(game.rounds))
    return GameSummary(_("Imagym"), result, [], revealed)


def _guesses(count: int) -> str:
    return ngettext("{count} right guess", "{count} right guesses", count).format(count=count)
