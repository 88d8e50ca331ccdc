"""Imago in the players' verbs. Each is made of touches and button edges, and nothing else."""

from device.games.imago.rules.game import picture_names
from drivers.values import Button

SETTLED_MS = 1100


def lobby(rig):
    return rig.core.table.lobbies["imago"]


def host(rig):
    return lobby(rig)._host


def pictures(rig, turn):
    return [host(rig).drawing(name) for name in picture_names(turn)]


def game(rig):
    """For the test's eyes: the game with its secrets."""
    return host(rig).game


def step(rig):
    return game(rig).step(rig.now)


def term(rig):
    return game(rig).turn.term.text


def start(rig, *choices):
    """From Home, through the set-up and the opening roll."""
    rig.tap("imago", *choices)
    rig.press(Button.GO)
    roll_for_first(rig)


def roll_for_first(rig):
    while game(rig).first_team is None:
        rig.press(Button.ROLL, then=SETTLED_MS)


def roll(rig):
    rig.press(Button.ROLL, then=700)
    if game(rig).turn.term is None:  # on a star, the first only offers the choice
        rig.press(Button.ROLL, then=700)


def begin_drawing(rig):
    roll(rig)
    rig.press(Button.PEEK)
    rig.press(Button.GO, then=0)


def end_turn(rig, after_ms):
    """The right guess that long after the start, or with None the horn, and then the reveal."""
    clock = game(rig).turn.countdown
    left_ms = (clock.limit_ms + 1 if after_ms is None else after_ms) - clock.elapsed_ms(rig.now)
    rig.wait(left_ms)
    if after_ms is not None:
        rig.press(Button.GO, then=0)
    rig.wait(SETTLED_MS)
    rig.press(Button.GO, then=SETTLED_MS)


def play_turn(rig, after_ms, *strokes):
    begin_drawing(rig)
    for stroke in strokes:
        rig.draw(*stroke)
    end_turn(rig, after_ms)


def name_player(rig, team, number, name):
    rig.tap(f"player-{team}-{number}")
    rig.type(name)
    rig.tap("go")
    if rig.can_tap("shift"):  # it went on to the next player without a name
        rig.tap("go")
