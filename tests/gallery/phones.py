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
    rig.tap("back", "phones-off")
    yield "phones-switch-off"
    rig.tap("home", "imagym")
    for phone, side in zip(phones[2:], ("green", "yellow", "blue"), strict=False):
        phone.press(f"seat-{side}")
    imagym_table.go(rig)
    yield "phones-mixed"
    phones[0].press("seat-red")
    yield "phones-waiting"
