import pytest
from msgspec.structs import replace

from device.games.imagym.rules.judging import Verdict, judge
from device.pieces.board import Square
from device.words.areas import LANGUAGES
from device.words.builtin import imagym_board
from device.words.lexicon import Lexicon
from device.words.packs import Age, BoardWord
from device.words.spelling import fold

RIGHT, WRONG, NEAR = Verdict.RIGHT, Verdict.WRONG, Verdict.NEAR
PAIRS = """rabbit:lapin island:île tea:thé egg:œuf cat:chat hat:chapeau rainbow:arc-en-ciel
horse:cheval mouse:souris leaf:feuille eye:œil bread:pain pain:douleur paintbrush:pinceau
people:gens moon:lune"""
WORDS = {
    pair.split(":")[0]: BoardWord(Square(0, 0), 1, Age.OLDER, *pair.split(":"))
    for pair in PAIRS.split()
}
BOARD = {each: {fold(word.spelt(each)) for word in WORDS.values()} for each in LANGUAGES}
LEXICON = Lexicon(imagym_board())


@pytest.mark.parametrize(
    ("word", "language", "guess", "verdict"),
    [
        ("rabbit", "fr", "Le Lapin", RIGHT),
        ("rabbit", "fr", "la pin", RIGHT),
        ("rabbit", "fr", "pin", NEAR),
        ("rabbit", "fr", "lelapin", NEAR),
        ("paintbrush", "fr", "pinso", NEAR),
        ("rabbit", "fr", "rabbit", NEAR),
        ("rabbit", "fr", "rabit", NEAR),
        ("rabbit", "en", "a rabbit", RIGHT),
        ("rabbit", "en", "rabbits", NEAR),
        ("rabbit", "en", "rabibt", NEAR),
        ("rabbit", "en", "hare", WRONG),
        ("rabbit", "en", "", WRONG),
        ("island", "fr", "l'ile", RIGHT),
        ("island", "fr", "L’ÎLE", RIGHT),
        ("tea", "fr", "the", RIGHT),
        ("tea", "fr", "le thé", RIGHT),
        ("egg", "fr", "un oeuf", RIGHT),
        ("rainbow", "fr", "arc en ciel", RIGHT),
        ("rainbow", "fr", "arcs-en-ciel", NEAR),
        ("cat", "en", "hat", WRONG),
        ("cat", "fr", "hat", NEAR),
        ("bread", "fr", "du pain", RIGHT),
        ("leaf", "fr", "de la feuille", RIGHT),
        ("tea", "en", "ti", NEAR),
        ("cat", "en", "kat", NEAR),
        ("cat", "en", "bad", WRONG),
        ("horse", "fr", "chevaux", NEAR),
        ("hat", "fr", "chapo", NEAR),
        ("rainbow", "fr", "ciel", NEAR),
        ("mouse", "en", "mice", NEAR),
        ("leaf", "en", "leaves", NEAR),
        ("eye", "fr", "les yeux", NEAR),
        ("bread", "en", "pain", WRONG),
        ("people", "en", "person", NEAR),
        ("moon", "en", "soom", NEAR),
    ],
)
def test_verdicts(word, language, guess, verdict):
    assert judge(guess, WORDS[word], language, BOARD[language]) is verdict


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_word_of_the_board_is_right_for_itself_and_wrong_for_every_other(language):
    words = imagym_board().words
    for number, word in enumerate(words):
        for spelling in (word.spelt(language), word.lead_in(language) + word.spelt(language)):
            assert judge(spelling, word, language, LEXICON.by_spelling[language]) is RIGHT
            assert (
                judge(spelling, words[number - 1], language, LEXICON.by_spelling[language]) is WRONG
            )


@pytest.mark.parametrize(
    ("language", "typed", "first"),
    [
        ("en", "e", None),
        ("en", "Ele", "elephant"),
        ("en", "elefant", "elephant"),
        ("en", "hunt", "egg hunt"),
        ("fr", "ele", "éléphant"),
        ("fr", "l'oeu", "œuf"),
        ("en", "qqqq", None),
        ("en", "aerop", "airplane"),
        ("fr", "bicy", "vélo"),
    ],
)
def test_suggestions(language, typed, first):
    found = LEXICON.suggest(typed, LEXICON.possible(language, Age.YOUNGER, ()), language)
    assert (found[0].spelt(language) if found else None) == first


def verdict_on(guess, word, language):
    names = LEXICON.names(word, language)
    return judge(guess, word, language, LEXICON.by_spelling[language], names)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_other_name_is_right_for_one_word_and_no_near_miss_is_wrong(language):
    seen = set(LEXICON.by_spelling[language])
    for word in imagym_board().words:
        same, near = LEXICON.names(word, language)
        assert [name for name in same if verdict_on(name, word, language) is not RIGHT] == []
        assert [name for name in near if verdict_on(name, word, language) is WRONG] == []
        assert seen.isdisjoint(map(fold, same)), word
        seen.update(map(fold, same))


@pytest.mark.parametrize(
    ("word", "guess", "verdict"),
    [("airplane", "A plane", RIGHT), ("airplane", "planes", NEAR), ("dance", "dancing", NEAR)],
)
def test_other_names_and_forms(word, guess, verdict):
    assert verdict_on(guess, LEXICON.by_spelling["en"][word], "en") is verdict


def test_a_word_of_an_own_board_has_our_names_only_in_our_sense():
    ours = LEXICON.by_spelling["en"]["airplane"]
    moved, other_sense = replace(ours, level=4, also_en=("kite bus",)), replace(ours, fr="film")
    assert {"kite bus", "plane"} <= set(LEXICON.names(moved, "en").same)
    assert LEXICON.names(other_sense, "en").same == ()
