"""Random input. It knows the names of a few targets, and nothing of the games."""

from random import Random

from device.storage.archive import all_games
from drivers.values import Button, Tool
from tests.monkey import promises

ONWARD = ("go", "right-", "blank", "pass", "resume", "imago", "imagym")
ASTRAY = ("home", "menu", "back", "redeal", "correct", "wrong-", "key-", "rules")
EAGER_SHARE = 0.55  # of its spells. With none, it would never finish a game


class Monkey:
    def __init__(self, rig, seed):
        self._rig = rig
        self._chance = Random(seed)
        self._down = []
        self._played = set()  # the keys of the games that must be in the store
        self._jumps_and_restarts = 0
        self._whims = {
            self._land: 12,
            self._move: 14,
            self._lift: 14,
            rig.hover: 3,
            self._tap: 26,
            self._push: 12,
            self._unplug: 2,
            self._pause: 8,
        }

    @property
    def inputs(self):
        """Touch samples, button edges, plugs, jumps of time and restarts."""
        return self._rig.events + self._jumps_and_restarts

    def spell(self):
        rig, luck = self._rig, self._chance.random()
        if luck < EAGER_SHARE:
            self._let_go()
            for _ in range(8):
                self._press_on()
        elif luck < 0.94:
            self._fidget(10)
            with rig.busy():
                self._fidget(6)
        elif luck < 0.96:
            self._jump()
        elif luck < 0.98:
            self._restart()
        else:
            self._let_go()
            self._chance.choice([promises.go_home_by_touch, promises.go_home_by_button])(rig)
        self._played = promises.games_to_keep(rig, self._played)
        if self._chance.random() < 0.1:
            promises.check_repaint(rig)
        rig.step()
        promises.check_layout(rig)

    def _fidget(self, count):
        for whim in self._chance.choices(list(self._whims), list(self._whims.values()), k=count):
            whim()

    def _press_on(self):
        """As a hurried table would."""
        rig, chance = self._rig, self._chance
        names = [target.name for target in rig.app.view.targets]
        onward = [name for name in names if name.startswith(ONWARD)]
        others = [name for name in names if not name.startswith(ASTRAY)]
        if rig.app.page.pad and chance.random() < 0.4:
            points = [(chance.random(), chance.random()) for _ in range(chance.randint(1, 4))]
            promises.draw_and_find(rig, points)
        elif rig.app.navigation.name not in promises.GAMES and not rig.can_tap("imago"):
            promises.go_home_by_touch(rig)
        elif choices := (chance.random() < 0.85 and "go" in names and onward) or others or names:
            rig.tap(chance.choice(choices), then=1100)

    def _spot(self):
        width, height = self._rig.app.viewport.picture.size
        return self._chance.random() * width, self._chance.random() * height

    def _land(self):
        if len(self._down) < 3:
            tool = self._chance.choice([*Tool, Tool.FINGER, Tool.FINGER])
            self._down.append(self._rig.land(*self._spot(), tool))

    def _move(self):
        if self._down:
            self._chance.choice(self._down).move(*self._spot())

    def _lift(self):
        if self._down:
            self._down.pop(self._chance.randrange(len(self._down))).lift()

    def _tap(self):
        if targets := self._rig.app.view.targets:
            self._rig.tap(self._chance.choice(targets).name, then=self._chance.choice([0, 400]))

    def _push(self):
        self._rig.push(self._chance.choice(list(Button)), self._chance.random() < 0.6)

    def _unplug(self):
        rig = self._rig
        part = self._chance.choice([rig.matrix, rig.buzzer, rig.buttons, rig.touchscreen])
        part.plug(False)
        if part is rig.touchscreen:
            self._down.clear()
        rig.wait(self._chance.choice([0, 900]))
        part.plug(True)

    def _pause(self):
        self._rig.wait(self._chance.choice([10, 800, 4000]))

    def _jump(self):
        self._jumps_and_restarts += 1
        promises.leave_alone(self._rig, self._chance.choice([31_000, 61_000, 3_600_000]))

    def _restart(self):
        self._jumps_and_restarts += 1
        self._down.clear()
        promises.restart_and_compare(self._rig, is_power_cut=self._chance.random() < 0.5)
        assert self._played <= {game.key for game in all_games(self._rig.store)}, "a lost game"

    def _let_go(self):
        while self._down:
            self._lift()
        for button in sorted(self._rig.buttons.held, key=lambda button: button.value):
            self._rig.push(button, False)
        self._rig.hover()  # wakes a dimmed box
        self._rig.wait(400)
