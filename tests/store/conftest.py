import psycopg
import pytest

from lore_widgets.store.store import Store
from tests.store.postgres import MISSING, PostgresServer, programs


@pytest.fixture(scope="session")
def postgres():
    if not programs():
        pytest.skip(MISSING)
    # Its tests crash the server but never the machine, and each start would sync every database.
    with PostgresServer("-c fsync=off") as server:
        yield server


@pytest.fixture(scope="session")
def reused_database(postgres):
    """Emptying one is far quicker than making another."""
    return postgres.new_database()


@pytest.fixture(params=["sqlite", "postgres"])
def location(request, tmp_path):
    """Every test that uses it runs on both kinds of database."""
    if request.param == "sqlite":
        return str(tmp_path / "store.sqlite")
    url = request.getfixturevalue("reused_database")
    with psycopg.connect(url) as connection:
        connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    return url


@pytest.fixture
def store(location):
    store = Store(location)
    yield store
    store.close()
