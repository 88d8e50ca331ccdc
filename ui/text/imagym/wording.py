"""How Imagym's sides, ages and words are written."""

from device.games.imagym.rules.game import Game
from device.games.imagym.rules.setup import Glossary, Setup
from device.pieces.board import Side
from device.words.areas import Language, other_than
from device.words.packs import Age, BoardWord
from ui.text.shortening import shortened
from ui.text.sides import side_name
from ui.text.translation import _


def entrant_name(setup: Setup, side: Side) -> str:
    return " & ".join(filter(None, setup.entrant(side).names)) or side_name(side)


def age_name(age: Age) -> str:
    return _("Age 7 to 9") if age is Age.YOUNGER else _("Age 10 and up")


def with_article(word: BoardWord, language: Language) -> str:
    return word.lead_in(language) + word.spelt(language)


def both_languages(word: BoardWord, setup: Setup) -> tuple[str, str]:
    """The board's first."""
    other = other_than(setup.board_language)
    return with_article(word, setup.board_language), with_article(word, other)


def entry(word: BoardWord, setup: Setup) -> tuple[str, str]:
    """The word as the board has it, and its translation if the glossary is open."""
    written, translated = both_languages(word, setup)
    is_open = setup.crosses_languages and setup.glossary is Glossary.WHOLE_BOARD
    return written, translated if is_open else ""


def own_word(game: Game, side: Side) -> tuple[str, str]:
    """The word, and beneath it its translation or else where it is on the board."""
    word, setup = game.round.hand(side).word, game.setup
    assert word
    written, translated = both_languages(word, setup)
    if setup.crosses_languages and setup.glossary is not Glossary.OFF:
        return written, f"= {translated}"
    return written, _("on square {square}").format(square=word.square.name)


def no_letters() -> str:
    return _("No letters and no numbers in your drawing!")


def cheer(game: Game) -> str:
    """Say who has won."""
    winners = game.round.winners
    if winners[1:]:
        names = ", ".join(shortened(entrant_name(game.setup, side), 18) for side in winners)
        return _("A shared win: {sides}!").format(sides=names)
    name = entrant_name(game.setup, winners[0])
    return _("The winner: {name}!").format(name=name)
