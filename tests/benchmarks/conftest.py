import pytest

PANELS = {"800x480": {}, "720x1280-turned": {"size": (720, 1280), "degrees": 90}}
_FIGURES = []


@pytest.fixture(params=PANELS)
def panel_rig(request, make_rig):
    return make_rig(**PANELS[request.param])


@pytest.fixture
def report(request):
    """For figures that are no time of one call, and so do not suit pytest-benchmark."""
    _FIGURES.append(request.node.name)
    return lambda line: _FIGURES.append(f"    {line}")


def pytest_terminal_summary(terminalreporter):
    for line in _FIGURES:
        terminalreporter.write_line(line)
