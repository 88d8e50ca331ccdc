"""The real drivers that a configuration asks for."""

import os
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

from device.system.config import BuzzerConfig, Config, MatrixConfig
from drivers.absent import Absent
from drivers.backlight import SysfsBacklight
from drivers.gpio.buttons import GpioButtons
from drivers.gpio.buzzer import ActiveBuzzer, PassiveBuzzer
from drivers.gpio.header import Header, open_lgpio
from drivers.matrix import spi
from drivers.matrix.adalight import only_usb_port, open_adalight
from drivers.matrix.driver import LedMatrix, Link, OpenLink, Wait
from drivers.matrix.sense_hat import find_sense_hat, open_sense_hat
from drivers.matrix.wiring import Wiring
from drivers.phone_server import PhoneServerLine, through_systemd
from drivers.ports import Buzzer, Hardware
from drivers.power import PiPower
from drivers.systemd import Systemd
from drivers.touch.evdev_touchscreen import EvdevTouchscreen
from drivers.wifi.line import WifiLine


def screen_and_touch_only() -> Hardware:
    nothing, system = Absent(), Systemd(os.environ)
    return Hardware(
        nothing,
        EvdevTouchscreen(),
        nothing,
        nothing,
        SysfsBacklight(),
        PiPower(),
        system,
        PhoneServerLine(through_systemd),
        WifiLine(),
    )


def build_hardware(config: Config) -> Hardware:
    chip = config.gpio.chip
    header = Header(partial(open_lgpio, None if chip == "auto" else chip))
    return screen_and_touch_only()._replace(
        buttons=GpioButtons(header, config.buttons.pins),
        buzzer=_build_buzzer(config.buzzer, header),
        matrix=build_matrix(config.matrix) or Absent(),
    )


def build_matrix(config: MatrixConfig, root: Path = Path("/")) -> LedMatrix | None:
    adalight = partial(open_adalight, lambda: config.port or only_usb_port(), config.baud)
    sense_hat = partial(open_sense_hat, root)

    def whichever(wait: Wait) -> AbstractContextManager[Link]:
        return sense_hat(wait) if not config.port and find_sense_hat(root) else adalight(wait)

    bus = partial(spi.open_spi, config.port or spi.DEFAULT_DEVICE)
    links: dict[str, OpenLink] = {
        "auto": whichever,
        "adalight": adalight,
        "sense-hat": sense_hat,
        "ws2812": partial(bus, spi.WS2812_HERTZ, spi.encode_ws2812),
        "max7219": partial(bus, spi.MAX7219_HERTZ, spi.encode_max7219),
    }
    if config.kind not in links:
        return None
    wiring = Wiring(
        serpentine=config.serpentine,
        rotation=config.rotation,
        mirror=config.mirror,
        brightness=config.brightness / 100,
        max_current_ma=config.max_current_ma,
        is_multiplexed=config.kind == "max7219",
    )
    return LedMatrix(links[config.kind], wiring, is_one_colour=config.kind == "max7219")


def _build_buzzer(config: BuzzerConfig, header: Header) -> Buzzer:
    if config.kind == "none":
        return Absent()
    kind = PassiveBuzzer if config.kind == "passive" else ActiveBuzzer
    return kind(header, config.pin, active_high=config.active_high)
