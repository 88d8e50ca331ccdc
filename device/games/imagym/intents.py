"""What a player can ask of a seat in Imagym, beside what any game takes."""

from device.games.imagym.rules.setup import Setup
from device.games.intents import Intent
from device.pieces.board import Side, Square


class StartDrawing(Intent, frozen=True):
    """Start or resume my clock."""


class Done(Intent, frozen=True):
    """My drawing is finished, or on paper, I have my word."""


class DrawOnPaper(Intent, frozen=True):
    """I will show my drawing on paper, although the others draw on screens."""


class NewWord(Intent, frozen=True):
    """My word was seen, or I do not know it."""


class Reopen(Intent, frozen=True):
    """Take back my `Lock`, or else my `Done`."""


class Guess(Intent, frozen=True):
    drawing: str
    text: str  # empty for no guess
    is_draft: bool = False


class Lock(Intent, frozen=True):
    """My guesses are in."""


class Overrule(Intent, frozen=True):
    """The table's own word on that side's guess at the word that is showing."""

    guesser: Side
    is_right: bool


class Choose(Intent, frozen=True):
    """The square of my bonus, or of my token to take back."""

    square: Square


class ChangeSetup(Intent, frozen=True):
    setup: Setup
