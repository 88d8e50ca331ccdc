"""The real loop and store as a process of their own, playing Imago fast until it is killed.

It prints where the game stands whenever the store says that all is saved.
"""

import itertools
import json
import sys
from pathlib import Path
from random import Random

import pygame

from device.games.imago.rules.game import Step
from drivers import fakes
from drivers.absent import Absent
from drivers.ports import Hardware
from drivers.values import Button, ButtonEdge, Phase, Tool, Touch
from tests.watching import eventually
from ui.box import loop
from ui.box.viewport import Viewport
from ui.cli.starting import started


class Player:
    """A shell with nobody behind it. Its clock leaps."""

    def __init__(self):
        self.viewport = Viewport(pygame.Surface((800, 480)))
        self.now_ms = 1_000_000
        self.app = None
        self._chance = Random()
        self._contacts = itertools.count()

    def start(self, emit):
        pass

    close = present = lambda *_: None

    def wait(self, inbox, until_ms):
        host = self.app.screen.lobby._host
        if self._chance.random() < 0.1:  # or a slow disk would never catch up
            eventually(lambda: self.app.core.store.is_settled, 60, 0.001)
        if host.key and self.app.core.store.is_settled:
            print(json.dumps(progress(host)), flush=True)
        self.now_ms += 1100
        return self._next_events(host)

    def _next_events(self, host):
        step = host.game.step(self.now_ms) if host.key else None
        if step is Step.DRAWING:  # it never guesses, so the game never ends
            self.now_ms += 9000
            contact = next(self._contacts)
            phases = [Phase.DOWN, Phase.MOVE, Phase.MOVE, Phase.UP]
            spots = (
                (0.2 + self._chance.random() / 2, self._chance.uniform(0.1, 0.9)) for _ in phases
            )
            return [
                Touch(contact, phase, Tool.PEN, *spot, None, self.now_ms - 9000)
                for phase, spot in zip(phases, spots, strict=True)
            ]
        is_due_a_peek = step is Step.COVERED and not host.game.turn.is_peeked
        button = Button.PEEK if is_due_a_peek else Button.GO
        return [ButtonEdge(button, pressed, self.now_ms) for pressed in (True, False)]


def progress(host):
    """Every move so far, in order, and the strokes of the last two turns."""
    game = host.game
    moves = [host.key, *game.opening]
    turns = [*game.played, game.turn] if game.turn else game.played
    for turn in game.played:
        moves += ["dealt", turn.term.text, "peeked", "revealed"]
    if game.turn:
        moves += ["dealt", *filter(None, [game.turn.term and game.turn.term.text])]
        moves += ["peeked"] * game.turn.is_peeked
    drawings = {
        turn.deal: [stroke.points[0].x for stroke in host.drawing(f"{turn.deal}/0").done]
        for turn in turns[-2:]
    }
    return {"moves": moves, "drawings": drawings}


def main(data):
    player = Player()
    app_class = loop.App

    def make_app(*arguments):
        player.app = app_class(*arguments)
        return player.app

    loop.App, loop.now_ms = make_app, lambda: player.now_ms
    hardware = Hardware(
        *(fakes.FakeButtons(), fakes.FakeTouchscreen(), fakes.FakeBuzzer(), fakes.FakeMatrix()),
        *(
            fakes.FakeBacklight(),
            fakes.FakePower(print),
            fakes.FakeSystem(),
            *[Absent()] * 4,
        ),
    )
    with started(hardware) as inbox:
        loop.run(player, hardware, inbox, data, data, "imago")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
