import pytest

from tests.device.games.screenless import Screenless


@pytest.fixture
def start(tmp_path):
    tables = []

    def start(kind, **options):
        (folder := tmp_path / str(len(tables))).mkdir()
        tables.append(Screenless(folder, kind, **options))
        return tables[-1]

    yield start
    for table in tables:
        table.close()
