import pytest

from tests.games.lore.scene import Scene


@pytest.fixture
def scene():
    return Scene()
