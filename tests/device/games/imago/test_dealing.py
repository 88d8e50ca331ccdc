from collections import Counter
from contextlib import closing, contextmanager
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.games.imago.dealers import Dealers
from device.games.imago.rules.setup import Setup
from device.storage.store import Store
from device.words.areas import Area
from device.words.builtin import imago_deck
from device.words.installed_packs import InstalledPacks
from device.words.own_words import TYPED_PACK, OwnWords
from device.words.packs import Deck, Term

TITLES = sorted(area.title("en") for area in Area)
SEEDS = st.integers(0, 2**32)


@contextmanager
def switched_on(folder, seed=0):
    with closing(Store(folder)) as store:
        store.start(lambda health: pytest.fail(str(health)))
        own_words = OwnWords(store)
        own_words.refresh()
        yield Dealers(store, own_words, Random(seed)), own_words


def texts(card):
    return [term.text for column in card for term in column]


def own_pack(folder, areas, name="Ours"):
    terms = tuple(Term(f"{name} {number}", area) for number, area in enumerate(areas))
    InstalledPacks(folder).add(name, Deck(terms))


@settings(max_examples=5)
@given(SEEDS, st.sampled_from(["en", "fr"]))
def test_no_term_is_shown_twice_in_110_cards_over_restarts(tmp_path_factory, seed, language):
    folder, cards = tmp_path_factory.mktemp("box"), []
    for run, count in enumerate((1, 39, 70, 1)):
        with switched_on(folder, seed + run) as (dealers, _):
            cards += [dealers.dealer(Setup(language=language)).deal() for _ in range(count)]
    shown = [text for card in cards[:110] for text in texts(card)]
    assert sorted(shown) == sorted(term.text for term in imago_deck(language).terms)
    assert sorted(texts(cards[110])) == sorted(texts(cards[0]))  # those shown longest ago
    areas = sorted(area.title(language) for area in Area)
    assert all(sorted(t.area for t in column) == areas for card in cards for column in card)


def test_the_pips_say_nothing_of_the_area(tmp_path):
    with switched_on(tmp_path) as (dealers, _):
        columns = [column for _ in range(450) for column in dealers.dealer(Setup()).deal()]
    places = Counter((row, term.area) for column in columns for row, term in enumerate(column))
    assert len(places) == 36
    assert sum((count - 300) ** 2 / 300 for count in places.values()) < 63  # chi-square, p=0.001


@settings(max_examples=2)
@given(SEEDS)
def test_a_played_term_returns_only_when_its_area_has_run_out(tmp_path_factory, seed):
    folder, played, chance = tmp_path_factory.mktemp("box"), [], Random(seed)
    for run in range(4):
        with switched_on(folder, seed + run) as (dealers, _):
            for _ in range(110):
                dealer = dealers.dealer(Setup())
                nature = [t.text for c in dealer.deal() for t in c if t.area.startswith("Nature")]
                assert len(set(nature)) == 4
                if len(played) <= 437:
                    assert len(set(nature) & set(played)) == (len(played) == 437)
                played.append(chance.choice(nature))
                dealer.mark_played(played[-1])


@settings(max_examples=25)
@given(SEEDS, st.lists(st.sampled_from([None, None, *Area]), min_size=1, max_size=30))
def test_own_terms_fill_a_third_until_all_are_played(tmp_path_factory, seed, areas):
    own_pack(folder := tmp_path_factory.mktemp("box"), areas)
    with switched_on(folder, seed) as (dealers, own_words):
        dealer, played = dealers.dealer(Setup(packs=("Ours",))), set()
        for left in range(len(areas), -1, -1):
            card = dealer.deal()
            own = [t for column in card for t in column if t.text.startswith("Ours ")]
            assert (len(own), len(set(texts(card)))) == (min(left, 8), 24)
            assert dealers.is_spent(own_words.packs["Ours"]) == (left == 0)
            assert all(sum(term in own for term in column) <= 2 for column in card)
            for term in own:
                area = areas[int(term.text.split()[1])]
                assert term.area == (area.title("en") if area else "Ours")
                assert term.text not in played
            if own:
                played.add(own[0].text)
                dealer.mark_played(own[0].text)


def test_an_own_term_takes_the_place_of_its_area(tmp_path):
    own_pack(tmp_path, [Area.NATURE] * 4 + [Area.HOME, Area.WORK] * 2)
    with switched_on(tmp_path) as (dealers, _):
        card = dealers.dealer(Setup(packs=("Ours",))).deal()
    assert [sorted(term.area for term in column) for column in card] == [TITLES] * 4


@settings(max_examples=25)
@given(SEEDS, st.lists(st.sampled_from([None, *Area]), min_size=23, max_size=40))
def test_a_pack_of_24_plays_alone_for_ever(tmp_path_factory, seed, areas):
    own_pack(folder := tmp_path_factory.mktemp("box"), areas)
    setup = Setup(packs=("Ours",), packs_alone=True)
    with switched_on(folder, seed) as (dealers, _):
        assert dealers.can_play_alone(setup) == (len(areas) >= 24)
        for turn in range(40 if len(areas) >= 24 else 1):
            card = dealers.dealer(setup).deal()
            own = {text for text in texts(card) if text.startswith("Ours ")}
            assert (len(own), *map(len, card)) == (24 if len(areas) >= 24 else 8, 6, 6, 6, 6)
            dealers.dealer(setup).mark_played(texts(card)[turn % 24])


def test_a_term_that_is_in_a_pack_and_the_deck_is_one_term(tmp_path):
    InstalledPacks(tmp_path).add(
        "Copy", Deck(tuple(Term(t.text.upper()) for t in imago_deck("en").terms))
    )
    with switched_on(tmp_path) as (dealers, _):
        dealer, played = dealers.dealer(Setup(packs=("Copy",))), set()
        for turn in range(400):
            card = [text.casefold() for text in texts(dealer.deal())]
            assert len(set(card) - played) == 24
            played.add(card[turn % 24])
            dealer.mark_played(card[turn % 24])


def test_a_retired_term_is_never_dealt_until_it_is_put_back(tmp_path):
    def dealt(dealers):
        return {text for _ in range(115) for text in texts(dealers.dealer(Setup()).deal())}

    with switched_on(tmp_path) as (dealers, own_words):
        assert "hammock" in dealt(dealers)
        own_words.retire("Hammock")
        assert "hammock" not in dealt(dealers)
    with switched_on(tmp_path) as (dealers, own_words):
        assert "hammock" not in dealt(dealers)
        own_words.restore("hammock")
        assert "hammock" in dealt(dealers)


def test_typing_on_the_box_and_the_command_line_share_one_pack(tmp_path):
    library = InstalledPacks(tmp_path)
    with switched_on(tmp_path) as (_, own_words):
        own_words.add("lost")
        own_words.remove("lost")
    assert library.own() == {}
    with switched_on(tmp_path) as (_, own_words):
        library.add("our WORDS", Deck((Term("owl", Area.NATURE), Term("heron"))))
        own_words.add('a "quoted" café\'); --')
        own_words.remove("heron")
    expected = Deck((Term("owl", Area.NATURE), Term('a "quoted" café\'); --')))
    assert list(library.own().values()) == [expected]
    with switched_on(tmp_path) as (_, own_words):
        assert own_words.packs == {TYPED_PACK: expected}
