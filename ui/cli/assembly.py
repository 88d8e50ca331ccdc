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
from drivers.replaceable import ReplaceableBuzzer, ReplaceableMatrix
from drivers.stick import StickWatcher
from drivers.systemd import Systemd
from drivers.touch.evdev_touchscreen import EvdevTouchscreen
from drivers.values import Part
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
        StickWatcher(),
        nothing,
    )


class Assembly:
    """The drivers of one configuration, which can follow another for the buzzer and the matrix."""

    def __init__(self, config: Config) -> None:
        chip = config.gpio.chip
        self._config = config
        self._header = Header(partial(open_lgpio, None if chip == "auto" else chip))
        self._buzzer = ReplaceableBuzzer(Part.BUZZER, _build_buzzer(config.buzzer, self._header))
        self._matrix = ReplaceableMatrix(Part.MATRIX, build_matrix(config.matrix) or Absent())
        self.hardware = screen_and_touch_only()._replace(
            buttons=GpioButtons(self._header, config.buttons.pins),
            buzzer=self._buzzer,
            matrix=self._matrix,
        )

    def rewire(self, config: Config) -> None:
        before, self._config = self._config, config
        if config.buzzer != before.buzzer:
            self._buzzer.replace(_build_buzzer(config.buzzer, self._header))
        if config.matrix.kind != before.matrix.kind:
            self._matrix.replace(build_matrix(config.matrix) or Absent())
        elif isinstance(self._matrix.driver, LedMatrix):  # opening it again would reset it
            self._matrix.driver.wiring = _wiring_of(config.matrix)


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
    return LedMatrix(links[config.kind], _wiring_of(config), is_one_colour=config.is_one_colour)


def _wiring_of(config: MatrixConfig) -> Wiring:
    return Wiring(
        serpentine=config.serpentine,
        rotation=config.rotation,
        mirror=config.mirror,
        brightness=config.brightness / 100,
        max_current_ma=config.max_current_ma,
        is_multiplexed=config.kind == "max7219",
    )


def _build_buzzer(config: BuzzerConfig, header: Header) -> Buzzer:
    if config.kind == "none":
        return Absent()
    kind = PassiveBuzzer if config.kind == "passive" else ActiveBuzzer
    return kind(header, config.pin, active_high=config.active_high)
