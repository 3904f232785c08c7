import pytest

from lore_widgets.store.store import Store
from tests.store.postgres import MISSING, PostgresServer, programs


@pytest.fixture(scope="session")
def postgres():
    if not programs():
        pytest.skip(MISSING)
    with PostgresServer() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def location(request, tmp_path):
    """Every test that uses it runs on both kinds of database."""
    if request.param == "sqlite":
        return str(tmp_path / "store.sqlite")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def store(location):
    store = Store(location)
    yield store
    store.close()
