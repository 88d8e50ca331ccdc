"""Ending any game early."""

from device.games.intents import EndNow
from ui.text.prompt import Offer, Question
from ui.text.translation import _


def end_now(leaders: list[str]) -> Question:
    """Ask whether to, given the names of those who would win."""
    note = _("{name} is ahead, and wins.").format(name=leaders[0])
    if leaders[1:]:
        note = _("The lead is shared, and so is the win.")
    offers = [Offer("keep", _("Play on"), None), Offer("end", _("End it now"), EndNow(), note)]
    return Question(_("End the game now?"), offers)
