import pytest

from tests.device.words.test_reading import read_listing


@pytest.fixture(scope="module")
def read():
    def read(content, layout="auto", name="pack.txt"):
        listing = read_listing(content, name, layout=layout)
        return listing.pack, list(map(str, listing.problems))

    return read
