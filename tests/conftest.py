import os

import pytest
from hypothesis import settings

from tests.rig import Rig

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


@pytest.fixture
def make_rig(tmp_path):
    rigs = []

    def make(folder=None, **options):
        folder = folder or tmp_path / f"box-{len(rigs)}"
        folder.mkdir(exist_ok=True)
        rigs.append(Rig(folder, **options))
        return rigs[-1]

    yield make
    for rig in rigs:
        rig.close()


@pytest.fixture
def rig(make_rig):
    return make_rig()
