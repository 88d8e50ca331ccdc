"""Imagym in the players' verbs. Each is made of touches and button edges, and nothing else."""

from device.games.imagym.rules.game import Step
from device.words.spelling import plain
from drivers.values import Button
from tests.gallery.doodles import DOODLES

SETTLED_MS = 800


def lobby(rig):
    return rig.core.table.lobbies["imagym"]


def host(rig):
    return lobby(rig)._host


def at_box(rig):
    return lobby(rig).public.next_at_box


def drawing(rig, hand):
    return host(rig).drawing(hand.drawing)


def game(rig):
    """For the test's eyes: the game with its secrets."""
    return host(rig).game


def word(rig, side):
    return game(rig).round.hand(side).word


def go(rig, times=1):
    for _ in range(times):
        rig.wait(SETTLED_MS)
        rig.press(Button.GO)


def start(rig, *choices):
    rig.tap("imagym", *choices)
    go(rig)


def take_the_box(rig):
    """Until the cover of the next side's word is ready to be held."""
    if not rig.can_tap("secret"):
        go(rig)
    rig.wait(SETTLED_MS)


def peek(rig):
    take_the_box(rig)
    rig.press(Button.PEEK)


def deal(rig, strokes=None):
    """Each side peeks, and on the box draws."""
    while game(rig).step is Step.DEALING:
        number = game(rig).round.hand(at_box(rig)).deal
        peek(rig)
        go(rig)
        if not game(rig).setup.on_paper:
            for stroke in strokes or DOODLES[number % len(DOODLES)]:
                rig.draw(*stroke)
            go(rig)


def answer(rig, drawer):
    """The right word as a child types it, or in one language picks it after a few letters."""
    setup, wanted = game(rig).setup, word(rig, drawer)
    spelling = wanted.spelt(setup.answer_language)
    for letter in plain(spelling):
        rig.tap(f"key-{letter}", then=50)
        if offer := rig.target_showing(spelling, "suggestion"):
            assert not setup.crosses_languages
            rig.tap(offer)
            break


def guess(rig, is_right):
    """`is_right(guesser, drawer)` says who knows what."""
    while guesser := at_box(rig):
        go(rig)
        for drawer in game(rig).setup.sides:
            if drawer is not guesser:
                if is_right(guesser, drawer):
                    answer(rig, drawer)
                go(rig)
        lock(rig)


def lock(rig):
    go(rig)
    if rig.can_tap("pass"):
        rig.tap("pass")


def reveal(rig, is_right):
    """From "all the guesses are in" until the tokens are placed."""
    go(rig)
    for hand in game(rig).round.hands:
        if not game(rig).setup.types_guesses:
            guessers = (s for s in game(rig).setup.sides if s is not hand.side)
            rig.tap(*(f"right-{s.value}" for s in guessers if is_right(s, hand.side)))
        go(rig)


def choose(rig, pick=min):
    """Make every choice that is owed."""
    while squares := game(rig).open_choice[1]:
        rig.tap(pick(squares).name)
        go(rig)


def play_to_the_tokens(rig, is_right):
    deal(rig, [[(0.2, 0.2), (0.8, 0.7)]])
    if game(rig).setup.on_paper:
        go(rig, 2 + bool(game(rig).setup.limit_s))
    elif game(rig).setup.types_guesses:
        guess(rig, is_right)
    else:
        go(rig)
    reveal(rig, is_right)


def everyone(guesser, drawer):
    return True


def nobody(guesser, drawer):
    return False
