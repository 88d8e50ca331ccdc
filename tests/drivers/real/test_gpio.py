import sys
import threading
from unittest.mock import MagicMock, call

import pytest
from gpiozero.pins.local import LocalPiFactory

from drivers.gpio.buzzer import ActiveBuzzer, PassiveBuzzer
from drivers.gpio.header import Header, open_lgpio
from drivers.values import Button, Cause, Note
from drivers.worker import PartError
from tests.drivers.real_benches import PINS, ButtonsBench, BuzzerBench
from tests.watching import eventually

MINUTE = (Note(2000, 60_000),)


def test_one_busy_pin_does_not_cost_the_other_buttons(build):
    bench = build(ButtonsBench)
    bench.factory.busy = {PINS[Button.ROLL]}
    bench.start()
    bench.push(Button.BACK, True)
    assert eventually(lambda: bench.faults)[0][:2] == (Cause.BUSY, "GPIO 5")
    assert [edge.button for edge in bench.edges] == [Button.BACK]


def test_the_debounce_is_short_enough_for_a_quick_press(build):
    bench = build(ButtonsBench).start()
    assert 0.005 <= bench.factory.line(PINS[Button.GO]).bounce <= 0.02


def test_a_raising_handler_does_not_end_the_callback_thread(build):
    bench = build(ButtonsBench)
    emit = MagicMock(side_effect=[RuntimeError, None])
    bench.driver.start(emit)
    eventually(lambda: bench.is_claimed)
    thread = threading.Thread(target=lambda: [bench.push(Button.GO, p) for p in (True, False)])
    thread.start()
    thread.join()
    assert emit.call_count == 2


@pytest.mark.parametrize("active_high", [True, False])
@pytest.mark.parametrize("kind", [PassiveBuzzer, ActiveBuzzer])
@pytest.mark.parametrize("ending", ["tune ends", "cut short", "closed"])
def test_the_buzzer_always_ends_silent(build, kind, active_high, ending):
    bench = build(BuzzerBench, kind=kind, active_high=active_high).start()
    silent = 0 if active_high else 1
    bench.driver.play((Note(2000, 1),) if ending == "tune ends" else MINUTE)
    eventually(lambda: any(duty != silent for _, duty in bench.waves))
    if ending == "cut short":
        bench.driver.play(())
    elif ending == "closed":
        bench.driver.close()
    assert eventually(lambda: bench.waves[-1][1] == silent)


@pytest.fixture
def lgpio(monkeypatch):
    """A stand-in for the C library, under gpiozero's real factory, on a Pi 5."""
    module = MagicMock(error=type("error", (Exception,), {}))
    module.gpiochip_open.side_effect = lambda number: 100 + number
    module.gpio_get_mode.return_value = 2  # an output
    labels = {101: "gpio-brcmstb@107d508500", 115: "pinctrl-rp1"}
    module.gpio_get_chip_info.side_effect = lambda handle: [0, 54, "chip", labels[handle]]
    monkeypatch.setitem(sys.modules, "lgpio", module)
    monkeypatch.setattr(LocalPiFactory, "_get_revision", lambda self: 0xD04170)
    yield module
    sys.modules.pop("gpiozero.pins.lgpio", None)
    LocalPiFactory.pins.clear()


def test_the_header_is_found_by_its_label_whatever_its_number(lgpio, tmp_path):
    (tmp_path / "gpiochip1").touch()
    with pytest.raises(PartError) as refusal:
        open_lgpio(None, tmp_path)
    assert refusal.value.fault.cause is Cause.MISSING
    (tmp_path / "gpiochip15").touch()
    assert open_lgpio(None, tmp_path).chip == 15
    assert open_lgpio(1, tmp_path).chip == 1


def test_lgpio_is_told_a_duty_of_zero_and_a_low_rate_only_after_a_tune(lgpio):
    buzzer = PassiveBuzzer(Header(lambda: open_lgpio(15)), 12, active_high=True)
    buzzer.start(print)
    buzzer.play((Note(3136, 1), Note(0, 1), Note(3136, 1)))
    wanted = [(3136, 50), (3136, 0), (3136, 0), (3136, 50), (3136, 0), (100, 0)]
    wanted = [call(115, 12, *wave) for wave in wanted]
    try:
        assert eventually(lambda: lgpio.tx_pwm.call_args_list[-6:] == wanted)
    finally:
        buzzer.close()


def test_a_missing_lgpio_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "lgpio", None)
    with pytest.raises(PartError) as refusal:
        open_lgpio(None)
    assert refusal.value.fault[:2] == (Cause.MISSING, "lgpio")
