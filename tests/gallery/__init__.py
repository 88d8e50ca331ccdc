"""Every screen in every state. `python3 .ci/dev.py screens FOLDER` saves them as pictures."""

from functools import cache

from device.words.areas import LANGUAGES
from device.words.builtin import imago_deck, imagym_board, other_names
from device.words.own_words import TYPED_PACK
from tests import imago_table, imagym_table
from tests.gallery import imago, imagym, phones, settings, tools, upkeep
from ui.text.languages import OWN_NAMES

SIZES = [(800, 480), (1024, 600), (1280, 720), (1920, 1200), (1920, 1080), (1024, 768)]
SIZES += [(720, 720), (480, 800), (720, 1280), (1200, 1920)]

# Each plays from Home on a new box, and yields a name at each state worth looking at.
WALKS = [tools.walk, imago.usual_game, imago.longest_words, imago.changes]
WALKS += [imagym.on_the_box, imagym.across_languages, imagym.on_paper, imagym.middle_way]
WALKS += [settings.walk, phones.walk, upkeep.stick, upkeep.parts]


@cache
def players_own_words():
    """All that the walks show and that is no part of the interface, as one text."""
    deck = [f"{term.text} {term.area.title('en')}" for term in imago_deck("en").terms]
    pairs = [(word.en, word.lead_in("fr") + word.fr) for word in imagym_board().words]
    board = [f"{en}\n{fr}\n{en} = {fr}\n{fr} = {en}" for en, fr in pairs]
    return "\n".join(
        [
            ", ".join([imago.LONGEST_NAMES[0]] * 2),
            ", ".join([imago.LONGEST_NAMES[1]] * 2),
            *deck,
            *board,
            *(
                name
                for code in LANGUAGES
                for each in other_names(code).values()
                for name in each.same
            ),
            *imagym.TYPED,
            *imago.TYPED,
            TYPED_PACK,
            *upkeep.OWN_WORDS,
            *OWN_NAMES.values(),
        ]
    )


def speak(rig, language):
    """Change the language of the interface alone, since the walks type English words."""
    for table in (imago_table, imagym_table):
        table.lobby(rig).change_setup()
    rig.core.prefer(language=language)
    rig.redraw()
