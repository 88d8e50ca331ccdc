"""`sketchbox daemon`: the real box, with the drivers that its configuration asks for."""

import faulthandler
import os
from functools import partial
from pathlib import Path

from device.config import BuzzerConfig, Config, MatrixConfig
from drivers.absent import Absent
from drivers.gpio.buttons import GpioButtons
from drivers.gpio.buzzer import ActiveBuzzer, PassiveBuzzer
from drivers.gpio.header import Header, open_lgpio
from drivers.matrix.adalight import AdalightMatrix, only_usb_port
from drivers.matrix.wiring import Wiring
from drivers.ports import Buzzer, Hardware, Matrix
from drivers.systemd import Systemd
from drivers.touch.evdev_touchscreen import EvdevTouchscreen
from ui import loop
from ui.panel import Panel


def run_daemon(config: Config, data: Path) -> None:
    faulthandler.enable()  # the watchdog's SIGABRT then logs where the loop hung
    rotation = config.screen.rotation
    panel = Panel(None if rotation == "auto" else rotation)
    loop.run(panel, build_hardware(config), data, None)


def build_hardware(config: Config) -> Hardware:
    chip = config.gpio.chip
    header = Header(partial(open_lgpio, None if chip == "auto" else chip))
    return Hardware(
        GpioButtons(header, config.buttons.pins),
        EvdevTouchscreen(),
        _buzzer(config.buzzer, header),
        _matrix(config.matrix),
        Systemd(os.environ),
    )


def _buzzer(config: BuzzerConfig, header: Header) -> Buzzer:
    if config.kind == "none":
        return Absent()
    kind = PassiveBuzzer if config.kind == "passive" else ActiveBuzzer
    return kind(header, config.pin, active_high=config.active_high)


def _matrix(config: MatrixConfig) -> Matrix:
    if config.kind == "none":
        return Absent()
    wiring = Wiring(
        serpentine=config.serpentine,
        rotation=config.rotation,
        mirror=config.mirror,
        brightness=config.brightness / 100,
        max_current_ma=config.max_current_ma,
    )
    return AdalightMatrix(lambda: config.port or only_usb_port(), config.baud, wiring)
