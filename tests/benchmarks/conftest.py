import pytest

PANELS = {"800x480": {}, "720x1280-turned": {"size": (720, 1280), "degrees": 90}}


@pytest.fixture(params=PANELS)
def panel_rig(request, make_rig):
    return make_rig(**PANELS[request.param])
