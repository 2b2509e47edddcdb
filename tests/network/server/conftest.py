import pytest

from tests.network.server.wired import opened_store


@pytest.fixture
def store(tmp_path):
    with opened_store(tmp_path / "tables.sqlite3") as store:
        yield store
