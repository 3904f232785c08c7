import pytest

from tests.app.client import Client
from tests.browser.app_server import AppServer


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A server that strangers share."""
    with AppServer(tmp_path_factory.mktemp("site"), "--shared") as server:
        yield server


@pytest.fixture
def visit():
    """Opens a page at a URL, and closes it after the test."""
    clients = []

    def open_page(url, **options):
        clients.append(Client(url, **options))
        return clients[-1]

    yield open_page
    for client in clients:
        client.close()
