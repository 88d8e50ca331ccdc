"""What Imagym shows after a game."""

from functools import partial
from typing import TYPE_CHECKING

from device.drawing.strokes import Stroke
from device.rules.imagym.round import Hand
from ui.games.imagym.wording import both_languages, cheer, entrant_name
from ui.pages.album import Exhibit
from ui.pages.ending import Ending
from ui.parts.sides import token_art

if TYPE_CHECKING:
    from ui.games.imagym.screen import ImagymScreen


def ending(screen: "ImagymScreen") -> Ending:
    host, game = screen.host, screen.host.public

    def drawings(hand: Hand) -> list[list[Stroke]]:
        strokes = host.drawing(hand).since_clear()
        return [strokes] if strokes else []

    exhibits = [
        Exhibit(
            "\n".join(both_languages(hand.word, game.setup)),
            entrant_name(game.setup, hand.side),
            token_art(hand.side),
            partial(drawings, hand),
        )
        for past in game.rounds
        for hand in past.hands
        if hand.word
    ]
    return Ending(screen, partial(cheer, game), exhibits, partial(host.start, game.setup))
