"""Random play. Whatever happens, repainting only the changes must give the right picture."""

from random import Random

import pygame
import pytest

from drivers.values import Button, Tool


def picture(rig):
    return pygame.image.tobytes(rig.panel, "RGB")


def fidget(rig, chance, down):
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
    elif action < 0.85:
        rig.tap(chance.choice(rig.app.view.targets).name, then=chance.choice([0, 400]))
    elif action < 0.92:
        rig.push(chance.choice(list(Button)), chance.random() < 0.6)
    elif action < 0.94:
        rig.matrix.plug(chance.random() < 0.7)
    elif action < 0.995:
        rig.wait(chance.choice([10, 800, 9000]))
    else:
        down.clear()
        rig.restart(chance.choice(["sketch", "board", "home"]))


@pytest.mark.parametrize("seed", range(4))
def test_random_play_leaves_no_stale_pixel_and_loses_nothing(make_rig, seed):
    rig, chance, down = make_rig(screen="sketch", degrees=90 * seed), Random(seed), []
    for _ in range(40):
        for _ in range(12):
            fidget(rig, chance, down)
        with rig.busy():
            for _ in range(8):
                fidget(rig, chance, down)
        rig.step()
        rig.wait(0)
        shown = picture(rig)
        rig.panel.fill("pink")
        rig.app.attach(rig.app.viewport)
        rig.step()
        assert picture(rig) == shown
        assert rig.app.screen_name == "home" or rig.can_tap("home")
    rig.app.close()
    kept = (rig.core.tokens.board, rig.core.sketch.done)
    rig.restart()
    assert (rig.core.tokens.board, rig.core.sketch.done) == kept
