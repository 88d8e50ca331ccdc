"""The real drivers over gpiozero's mock pins, a pty, a pipe of kernel events and a socket."""

import errno
import os
import socket
import struct
import tempfile
import threading
import tty
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import evdev
from evdev.eventio import EventIO
from gpiozero.pins.mock import MockFactory, MockPWMPin

from device.system.config import ButtonsConfig, MatrixConfig
from drivers.clock import now_ms
from drivers.gpio.buttons import GpioButtons
from drivers.gpio.buzzer import PassiveBuzzer
from drivers.gpio.header import Header
from drivers.matrix import adalight, driver
from drivers.systemd import Systemd
from drivers.touch import codes, evdev_touchscreen, node
from drivers.values import DARK
from tests import devices
from tests.drivers.fake_benches import Bench
from tests.watching import adalight_frames, eventually
from ui.cli.assembly import build_matrix

PINS = ButtonsConfig().pins
BUZZER_PIN = 12


class RecordingPin(MockPWMPin):
    def __init__(self, factory, info):
        self.waves = []
        super().__init__(factory, info)

    def _set_state(self, value):
        super()._set_state(value)
        self.waves.append((self.frequency, value))


class BusyFactory(MockFactory):
    busy = frozenset()
    _making = threading.Lock()  # or a test and its driver can each make their own copy of a pin

    def pin(self, name, *arguments, **options):
        if name in self.busy:
            raise Exception("'GPIO busy'")  # as bare as lgpio's own
        return self.line(name, *arguments, **options)

    def line(self, name, *arguments, **options):
        with self._making:
            return super().pin(name, *arguments, **options)


class GpioBench(Bench):
    def set_up(self, monkeypatch, folder, stack, **options):
        self.factory = BusyFactory(pin_class=RecordingPin)
        stack.callback(self.factory.close)
        self.driver = self.make_driver(Header(lambda: self.factory), **options)

    def plug(self, plugged):
        self.factory.busy = () if plugged else range(28)


class ButtonsBench(GpioBench):
    def make_driver(self, header):
        return GpioButtons(header, PINS)

    def start(self):
        super().start()
        # Claiming is over when the last free pin has been handed its callbacks.
        eventually(lambda: self.faults or self.is_claimed)
        return self

    @property
    def is_claimed(self):
        changed = self.factory.line(list(PINS.values())[-1]).when_changed
        return changed and changed.__self__.when_deactivated

    def push(self, button, pressed):
        line = self.factory.line(PINS[button])
        line.drive_low() if pressed else line.drive_high()


class BuzzerBench(GpioBench):
    def make_driver(self, header, kind=PassiveBuzzer, active_high=True):
        return kind(header, BUZZER_PIN, active_high=active_high)

    @property
    def waves(self):
        return self.factory.line(BUZZER_PIN).waves

    @property
    def pitches(self):
        return [hertz for hertz, duty in self.waves if duty == 0.5]


class MatrixBench(Bench):
    def set_up(self, monkeypatch, folder, stack):
        for name in ("REBOOT_S", "UNPLUG_S", "FRAME_GAP_S", "KEEP_ALIVE_S", "WRITE_TIMEOUT_S"):
            module = adalight if hasattr(adalight, name) else driver
            monkeypatch.setattr(module, name, getattr(module, name) / 20)
        self.port = folder / "usb-matrix"
        self.received = b""
        self.ends = ()
        self.plug(True)
        stack.callback(self.plug, False)
        self.driver = build_matrix(
            MatrixConfig(port=str(self.port), brightness=100, max_current_ma=4000)
        )

    def plug(self, plugged):
        self.port.unlink(missing_ok=True)
        for end in self.ends:
            os.close(end)
        self.received, self.ends = b"", os.openpty() if plugged else ()
        if plugged:
            tty.setraw(self.ends[1])
            os.set_blocking(self.ends[0], False)
            self.port.symlink_to(os.ttyname(self.ends[1]))

    @property
    def frames(self):
        with suppress(BlockingIOError):
            while self.ends:
                self.received += os.read(self.ends[0], 65536)
        return adalight_frames(self.received)

    @property
    def frame(self):
        return [DARK, *self.frames][-1]


class Kernel:
    """One input node: a queue of real input_event structs, and the state that ioctls ask for."""

    def __init__(self, description):
        self.description = description
        self.queue, self.feed = os.pipe()
        os.set_blocking(self.queue, False)
        self.slots = {}
        self.is_gone = self.is_grabbed = self.is_denied = False
        self.clock = None
        self.opens = self.state_reads = 0

    def send(self, frames):
        seconds, ms = divmod(now_ms(), 1000)
        events = [event for listed in frames for event in listed]
        os.write(self.feed, b"".join(struct.pack("llHHi", seconds, ms * 1000, *e) for e in events))


class InputDevice(EventIO):
    """python-evdev's own reading, with the answers of its ioctls in their real shapes."""

    def __init__(self, kernel):
        if kernel.is_denied:
            raise PermissionError(errno.EACCES, "Permission denied")
        kernel.opens += 1
        self.kernel, self.fd, self.name = kernel, kernel.queue, kernel.description.name

    def read(self):
        if self.kernel.is_gone:
            raise OSError(errno.ENODEV, "No such device")
        yield from super().read()

    def capabilities(self):
        axes = [(code, self.absinfo(code)) for code in self.kernel.description.axes]
        return {codes.EV_KEY: list(self.kernel.description.keys), codes.EV_ABS: axes}

    def absinfo(self, code):
        return evdev.AbsInfo(0, *self.kernel.description.axes[code], 0, 0, 0)

    def input_props(self):
        return list(self.kernel.description.properties)

    def active_keys(self):
        self.kernel.state_reads += 1
        return []

    def grab(self):
        self.kernel.is_grabbed = True

    def close(self):
        self.kernel.is_grabbed = False


class TouchBench(Bench):
    def set_up(self, monkeypatch, folder, stack):
        self._folder, self._stack, self._kernels = folder, stack, {}
        monkeypatch.setattr(evdev_touchscreen, "RESCAN_S", 0.01)
        monkeypatch.setattr(node, "fcntl", SimpleNamespace(ioctl=self._ioctl))
        monkeypatch.setattr(
            evdev, "InputDevice", lambda path, readonly: InputDevice(self._kernels[path])
        )
        self.plug(True)
        self.driver = evdev_touchscreen.EvdevTouchscreen(folder)

    def add(self, description, denied=False):
        kernel = Kernel(description)
        kernel.is_denied = denied
        kernel.path = self._folder / f"event{len(self._kernels)}"
        self._kernels[kernel.path] = kernel
        kernel.path.touch()
        self._stack.callback(os.close, kernel.queue)
        self._stack.callback(os.close, kernel.feed)
        return kernel

    def plug(self, plugged):
        if plugged:
            self.panel = self.add(devices.PANEL)
        else:
            self.panel.path.unlink()
            self.panel.is_gone = True
            self.panel.send([devices.frame()])  # an unplugged node reads as ready

    def stroke(self, *points, lift=True):
        eventually(lambda: self.panel.state_reads)
        self.panel.send(devices.finger(points)[: None if lift else -1])

    def _ioctl(self, fd, request, argument):
        (kernel,) = [kernel for kernel in self._kernels.values() if kernel.queue == fd]
        if request == 0x400445A0:
            (kernel.clock,) = struct.unpack("i", argument)
            return
        assert request == 0x8018450A  # EVIOCGMTSLOTS for five slots
        for slot in range(5):
            default = -1 if argument[0] == devices.ID else 0
            argument[1 + slot] = kernel.slots.get(slot, {}).get(argument[0], default)


class SystemBench:
    def set_up(self, monkeypatch, folder, stack, abstract=False):
        # Not in `folder`: a socket's path is limited to about 100 characters.
        path = str(Path(stack.enter_context(tempfile.TemporaryDirectory()), "notify"))
        self.driver = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self.driver.bind("\0" + path if abstract else path)
        self.driver.setblocking(False)
        self.address = "@" + path if abstract else path
        self.system = Systemd({"NOTIFY_SOCKET": self.address, "WATCHDOG_USEC": "10000000"})
        self._heard = []

    @property
    def heard(self):
        with suppress(BlockingIOError):
            while True:
                self._heard.append(self.driver.recv(4096).decode())
        return self._heard
