"""Random play. Whatever happens, repainting only the changes must give the right picture."""

import os
from random import Random

import pytest

from drivers.values import Button, Tool
from tests import imago_table, imagym_table


def fidget(rig, chance, down, screens):
    width, height = rig.app.viewport.picture.size
    spot = (chance.random() * width, chance.random() * height)
    action = chance.random()
    if action < 0.15 and len(down) < 3:
        down.append(rig.land(*spot, chance.choice([*Tool, Tool.FINGER, Tool.FINGER])))
    elif action < 0.45 and down:
        chance.choice(down).move(*spot)
    elif action < 0.65 and down:
        down.pop(chance.randrange(len(down))).lift()
    elif action < 0.7:
        rig.hover()
    elif action < 0.85 and rig.app.view.targets:
        rig.tap(chance.choice(rig.app.view.targets).name, then=chance.choice([0, 400]))
    elif action < 0.92:
        rig.push(chance.choice(list(Button)), chance.random() < 0.6)
    elif action < 0.94:
        rig.matrix.plug(chance.random() < 0.7)
    elif action < 0.995:
        rig.wait(chance.choice([10, 800, 9000]))
    else:
        down.clear()
        rig.restart(chance.choice(screens))


def repaints_alike(rig):
    rig.step()
    rig.wait(0)
    shown = rig.pixels
    rig.panel.fill("pink")
    rig.redraw()
    return rig.pixels == shown


def go_home(rig):
    for _ in range(8):
        if rig.app.navigation.name == "home":
            return True
        rig.wait(1100)
        if way := next(filter(rig.can_tap, ("home", "menu", "back")), None):
            rig.tap(way)
        else:
            rig.push(Button.BACK, False)
            rig.press(Button.BACK)
    return False


def spell_of_fidgeting(rig, chance, down, screens):
    for _ in range(12):
        fidget(rig, chance, down, screens)
    with rig.busy():
        for _ in range(8):
            fidget(rig, chance, down, screens)


@pytest.mark.parametrize("seed", range(4))
def test_random_play_leaves_no_stale_pixel_and_loses_nothing(make_rig, seed):
    rig, chance, down = make_rig(screen="sketch", degrees=90 * seed), Random(seed), []
    for _ in range(40):
        spell_of_fidgeting(rig, chance, down, ["sketch", "board", "home"])
        assert repaints_alike(rig)
    rig.app.close()
    kept = (rig.core.tokens.board, rig.core.sketch.done)
    rig.restart()
    assert (rig.core.tokens.board, rig.core.sketch.done) == kept


def check_imago(rig):
    game = imago_table.game(rig)
    if game.turn and not rig.can_tap("flip"):
        secrets = {term.text for column in game.turn.card for term in column}
        assert secrets & set(rig.words) <= set(rig.core.shelf.typed)


def check_imagym(rig):
    now = imagym_table.game(rig).round
    if not rig.app.page.is_private and rig.app.navigation.name == "imagym":
        hidden = now.hands[now.shown :]
        secrets = {text for hand in hidden for text in (hand.word.en, *hand.guesses.values())}
        guessed = {text for hand in now.hands[: now.shown] for text in hand.guesses.values()}
        assert not {text for text in (secrets - guessed) & set(rig.words) if text[2:]}


GAMES = {"imago": (imago_table.start, check_imago), "imagym": (imagym_table.start, check_imagym)}


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEYS", 3))))
@pytest.mark.parametrize("name", GAMES)
def test_a_random_game_keeps_its_secrets_and_a_way_home(make_rig, name, seed):
    rig, chance, down = make_rig(degrees=90 * (seed % 4), seed=seed), Random(seed), []
    start, check = GAMES[name]
    start(rig, *(["speed"] * 2 if name == "imago" else ["on_paper", "limit_s"][: seed % 3]))

    def check_unless_peeking():
        if Button.PEEK not in rig.buttons.held and "secret" not in rig.app.view.pressed:
            check(rig)

    rig.after_step = check_unless_peeking
    for spell in range(60):
        spell_of_fidgeting(rig, chance, down, [None])
        assert repaints_alike(rig)
        for _ in range(4):  # or it would seldom get far
            rig.press(chance.choice([Button.GO, Button.GO, Button.PEEK]), then=1100)
        if spell % 5 == 0 or rig.app.navigation.name != name:
            while down:
                down.pop().lift()
            assert go_home(rig)
            rig.tap(name)
