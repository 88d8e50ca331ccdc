"""The choices that Imagym puts to a side, or to the table."""

from device.games.imagym.intents import Done, Lock, NewWord
from device.games.imagym.rules.game import Game
from device.games.imagym.seat import ImagymSeat
from device.storage.history import since_clear
from ui.text import ending
from ui.text.imagym.wording import entrant_name
from ui.text.prompt import Offer, Question
from ui.text.translation import _


def new_word(seat: ImagymSeat) -> Question:
    assert seat.side
    note = _("If it was seen, or you don’t know it. No penalty.")
    if since_clear(seat.steps(seat.game.round.hand(seat.side).drawing)):
        note = _("The drawing goes with the old word.")
    offers = [
        Offer("new-word", _("Deal a new word"), NewWord(), note),
        Offer("keep", _("Keep this word"), None),
    ]
    name = entrant_name(seat.game.setup, seat.side)
    return Question(_("A new word for {name}?").format(name=name), offers)


def empty_page() -> Question:
    offers = [Offer("keep", _("Let me draw"), None), Offer("blank", _("Hand it in empty"), Done())]
    return Question(_("Your page is still empty"), offers)


def no_guesses() -> Question:
    offers = [
        Offer("guess", _("Let me guess"), None),
        Offer("pass", _("I pass this round"), Lock()),
    ]
    return Question(_("You have not guessed anything"), offers)


def end_now(game: Game) -> Question:
    return ending.end_now([entrant_name(game.setup, side) for side in game.leaders])
