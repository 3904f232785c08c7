import pytest

from tests.fixed_deals.deals import fix_deals


@pytest.fixture(autouse=True)
def _fixed_deals():
    fix_deals()


def pytest_sessionstart():
    """For the fixtures that many tests share, which are made before any test's own."""
    fix_deals()
