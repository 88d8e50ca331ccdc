from drivers.values import Network, WifiAnswer, WifiProblem, WifiTask
from tests import imagym_table
from tests.gallery.imago import LONGEST_NAMES
from tests.ui.web.scripted import Scripted


def walk(rig):
    rig.tap("phones")
    yield "phones-off"
    rig.tap("go")
    yield "phones-no-network"
    table = Scripted(rig)
    yield "phones-code"
    rig.tap("back")
    yield "phones-home"
    rig.tap("imago")
    phones = [table.join(LONGEST_NAMES[n % 2], f"{n % 2}-{n // 2 + 1}") for n in range(12)]
    phones[1].close()
    yield "phones-imago-setup"
    rig.tap("phones")
    yield "phones-twelve"
    rig.tap("guest-0")
    yield "phones-guest"
    rig.tap("move")
    yield "phones-seats"
    rig.tap("back")
    yield from _wifi(rig)
    rig.tap("phones-off")
    yield "phones-switch-off"
    rig.tap("home", "imagym")
    for phone, side in zip(phones[2:], ("green", "yellow", "blue"), strict=False):
        phone.press(f"seat-{side}")
    imagym_table.go(rig)
    yield "phones-mixed"
    phones[0].press("seat-red")
    yield "phones-waiting"
    rig.core.phones.seating.seat(rig.core.phones.guests[0], "imagym", "")
    rig.redraw()
    imagym_table.peek(rig)
    yield "phones-cover"
    rig.tap("on-paper")
    for phone in phones[2:5]:
        for name in ("go", "go", "blank"):
            phone.press(name)
    yield "phones-one-on-paper"


def _wifi(rig):
    def answer(*fields):
        rig.wifi.answer(WifiAnswer(*fields))
        rig.step()

    rig.tap("wifi")
    answer(WifiTask.SCAN, WifiProblem.NO_COUNTRY)
    yield "wifi-no-country"
    rig.tap("country")
    yield "wifi-country"
    rig.tap("back", "back", "wifi")
    answer(
        WifiTask.SCAN,
        None,
        "FR",
        tuple(Network(LONGEST_NAMES[n % 2], True, not n) for n in range(20)),
    )
    yield "wifi-networks"
    rig.tap("network-1", "more-keys")
    yield "wifi-password"
    rig.tap("back", "hotspot")
    answer(WifiTask.HOTSPOT, None, "FR")
    yield "wifi-hotspot"
    rig.tap("back")
    yield "phones-two-codes"
