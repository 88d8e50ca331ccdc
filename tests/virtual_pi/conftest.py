import pytest

from tests import devices
from tests.rig import Rig
from tests.virtual_pi.box import IMAGE, Box
from tests.virtual_pi.vm import VM


@pytest.fixture(scope="session")
def booted(tmp_path_factory):
    """One guest for all tests, since a boot takes most of a minute."""
    with VM(IMAGE) as vm:
        box = Box(vm, Rig(tmp_path_factory.mktemp("twin")))
        box.await_ready()
        box.await_status(lambda status: "touchscreen" in status)  # it is found missing after READY
        vm.check("sleep 1")
        box.first_screen = box.screen("first-boot")
        box.first_log = box.log()
        box.first_restarts = box.unit("NRestarts")
        box.plug("panel", devices.evemu_description(devices.PANEL))
        yield box


@pytest.fixture
def box(booted, tmp_path):
    """The box on Home with nothing saved."""
    booted.wipe(tmp_path)
    yield booted
    log = booted.log()
    print(log)
    assert "Traceback" not in log
