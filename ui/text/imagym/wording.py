"""How Imagym's sides, ages and words are written."""

from device.games.imagym.rules.game import Game
from device.games.imagym.rules.setup import Glossary, Setup, Way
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
    """Return it in the board's language, and in the other."""
    other = other_than(setup.board_language)
    return with_article(word, setup.board_language), with_article(word, other)


def entry(word: BoardWord, setup: Setup) -> tuple[str, str]:
    """Return the word as the board has it, and its translation if the glossary is open."""
    written, translated = both_languages(word, setup)
    is_open = setup.crosses_languages and setup.glossary is Glossary.WHOLE_BOARD
    return written, translated if is_open else ""


def own_word(game: Game, side: Side) -> tuple[str, str]:
    """Return the word, and a line with its square and any translation that it may have."""
    word, setup = game.round.hand(side).word, game.setup
    assert word
    written, translated = both_languages(word, setup)
    note = _("on square {square}")
    if setup.crosses_languages and setup.glossary is not Glossary.OFF:
        note = _("= {translation}, on square {square}")
    return written, note.format(translation=translated, square=word.square.name)


def no_letters() -> str:
    return _("No letters and no numbers in your drawing!")


def cheer(game: Game) -> str:
    """Say who has won."""
    winners = game.winners
    if winners[1:]:
        names = ", ".join(shortened(entrant_name(game.setup, side), 18) for side in winners)
        return _("A shared win: {sides}!").format(sides=names)
    name = entrant_name(game.setup, winners[0])
    return _("The winner: {name}!").format(name=name)


def way_name(way: Way) -> str:
    names = {
        Way.BOX: _("All on the box"),
        Way.MIDDLE: _("Guess on paper"),
        Way.PAPER: _("All on paper"),
    }
    return names[way]


def setup_note(setup: Setup) -> str:
    """Explain what the table has chosen."""
    if setup.way is Way.PAPER:
        return _(
            "Each side needs paper and a pencil. Guessers can borrow the box to search the "
            "board, or read one that you print, as the manual explains."
        )
    first = _("The box goes round. Tap a side to name it, or to play as a pair.")
    if setup.way is Way.MIDDLE:
        first = _("Draw on the box in turn, then all guess at once, with pencil and paper.")
    elif setup.crosses_languages:
        first = {
            Glossary.WHOLE_BOARD: _("Guessers can look up any word, with its translation."),
            Glossary.OWN_WORD: _("Only the word that you draw is translated."),
            Glossary.OFF: _("Nothing is translated until the reveal."),
        }[setup.glossary]
    return first + "\n" + _("Your age sets how hard the words that you draw are.")


def change_note(game: Game, setup: Setup) -> str:
    """Say when a change to that set-up would begin to hold."""
    if len(game.board.empty_squares()) < setup.side_count:
        return _("The board is too full for another side to join.")
    when = _("This holds from the next round.")
    if game.is_round_untouched:
        when = _("This holds at once, with new words.")
    return when + "\n" + _("All tokens stay, also those of a side that sits out.")


def seat_name(setup: Setup, side: Side) -> tuple[str, Side]:
    """Return what that seat is called, and its colour."""
    return entrant_name(setup, side), side
