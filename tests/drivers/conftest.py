import importlib.util
from contextlib import ExitStack

import pytest

from drivers import worker

HAS_LINUX_DRIVERS = importlib.util.find_spec("evdev") is not None
collect_ignore = [] if HAS_LINUX_DRIVERS else ["real"]


@pytest.fixture(params=["fake", "real"])
def benches(request):
    """The module with a bench for each driver: the driver, and the world around it."""
    if request.param == "real" and not HAS_LINUX_DRIVERS:
        pytest.skip("the real drivers need Linux and evdev")
    return importlib.import_module(f"tests.drivers.{request.param}_benches")


@pytest.fixture
def build(monkeypatch, tmp_path):
    monkeypatch.setattr(worker, "RETRY_S", 0.01)
    with ExitStack() as stack:

        def build(bench_class, **options):
            bench = bench_class()
            bench.set_up(monkeypatch, tmp_path, stack, **options)
            stack.callback(bench.driver.close)
            return bench

        yield build
