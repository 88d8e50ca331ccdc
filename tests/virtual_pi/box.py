"""The installed box on the virtual Pi, in a player's verbs."""

import tempfile
from pathlib import Path

import pygame

from tests import devices
from tests.rig import Rig
from tests.watching import adalight_frames, eventually, lit_squares
from ui.box.toolkit import theme

IMAGE = Path(__file__).resolve().parents[2] / "build" / "virtual-pi"
ROLL, GO, PEEK, BACK, BUZZER = 5, 6, 16, 26, 12
DATA, CONFIG = "/var/lib/sketchbox", "/etc/sketchbox/config.toml"
SKETCHBOX = "/usr/local/bin/sketchbox"
PATIENCE_S = 60  # emulation is slow, and uneven


def pixels(surface, area=None):
    return pygame.image.tobytes(surface.subsurface(area or surface.get_rect()), "RGB")


class Box:
    def __init__(self, vm, twin):
        """`twin` is a Rig that is given the same taps. It knows where things are on the screen."""
        self.vm = vm
        self.twin = twin
        self._stream = b""

    def await_ready(self):
        self.vm.wait_for("systemctl is-active sketchbox")
        self.twin.restart()

    def power_on(self):
        self.vm.boot()
        self.await_ready()
        self.plug("panel", devices.evemu_description(devices.PANEL))

    def restart(self):
        self.vm.check("systemctl restart sketchbox")
        self.await_ready()
        self._await_open("panel")

    def wipe(self, twins_folder):
        """Start on Home with nothing saved."""
        self.vm.check(f"systemctl stop sketchbox; rm -rf {DATA}/*")
        self.twin.close()
        twins_folder.mkdir(exist_ok=True)
        self.twin = Rig(twins_folder)
        self.restart()
        self.await_twins_screen("home")

    def copy_to_twin(self, crashes=0):
        """Restart the twin on a copy of what the box has stored."""
        self.twin.close()
        self.twin.folder = Path(tempfile.mkdtemp(dir=self.twin.folder))
        self.vm.run("systemctl kill -s STOP sketchbox")  # or the store and its log may not match
        self.vm.copy_out(DATA, self.twin.folder)
        self.vm.run("systemctl kill -s CONT sketchbox")
        self.twin.cut_power(crashes)

    def press(self, *lines):
        for line in lines:
            self.vm.press(line)
            self.vm.check("sleep 1.2")  # longer than any wait for a double press

    def await_status(self, condition):
        eventually(lambda: condition(self.unit("StatusText")), PATIENCE_S, 0.5)

    def unit(self, name):
        return self.vm.check(f"systemctl show sketchbox --value -p {name}")

    def log(self):
        """What the present run of the daemon has logged."""
        run = self.unit("InvocationID")
        return self.vm.check(f"journalctl --sync; journalctl -o cat _SYSTEMD_INVOCATION_ID={run}")

    def plug(self, name, description):
        """Have the kernel create an input device, and wait until the daemon has opened it."""
        self.vm.check(f"cat >/run/{name}.desc; rm -f /run/{name}.out", stdin=description.encode())
        self.vm.check(
            f"systemd-run -u {name} -p StandardOutput=file:/run/{name}.out "
            f"stdbuf -oL evemu-device /run/{name}.desc"
        )
        self.vm.wait_for(f"grep -q /dev/input /run/{name}.out")
        self.vm.check(f"ln -sf $(grep -o '/dev/input/event[0-9]*' /run/{name}.out) /run/{name}")
        self._await_open(name)

    def unplug(self, name):
        self.vm.check(f"systemctl stop {name}")

    def _await_open(self, name):
        pid = self.unit("MainPID")
        self.vm.wait_for(f"readlink /proc/{pid}/fd/* | grep -qx $(readlink /run/{name})")
        self.vm.check("sleep 1")  # it discards what came before it had read the device's state

    def play(self, name, recording):
        self.vm.check(f"evemu-play /run/{name}", stdin=recording.encode())

    def stroke(self, *points):
        self.play("panel", devices.evemu_events(devices.finger(points)))

    def tap(self, *names):
        for name in names:
            self.stroke(self.twin.on_panel(*self.twin.target(name).center))
            self.vm.check("sleep 0.4")  # or the next would be half of a double tap
            self.twin.tap(name)

    def screen(self, name="latest"):
        path = IMAGE / f"{name}.png"
        self.vm.screenshot(path)
        return pygame.image.load(path)

    def await_screen(self, name, condition, patience_s=PATIENCE_S):
        return eventually(lambda: condition(self.screen(name)), patience_s, 0.3)

    def await_twins_screen(self, name, patience_s=PATIENCE_S):
        """The kernel's picture is, pixel for pixel, the one that the quick tests check."""
        self.await_screen(
            name, lambda screen: pixels(screen) == pixels(self.twin.panel), patience_s
        )

    def inked(self, screen):
        """The number of the page's pixels that are not paper."""
        page = screen.subsurface(self.twin.page.inflate(-30, -30))
        paper = pygame.mask.from_threshold(page, theme.PAPER, (9, 9, 9, 255))
        return page.width * page.height - paper.count()

    def leds(self):
        self._stream = (self._stream + self.vm.read_led())[-1000:]
        frames = adalight_frames(self._stream)
        return lit_squares(frames[-1]) if frames else None

    def await_leds(self, condition):
        eventually(lambda: (leds := self.leds()) is not None and condition(leds), PATIENCE_S, 0.1)
        return self.leds()
