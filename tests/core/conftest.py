import pytest

from lore_widgets import new_game
from lore_widgets.games import GAMES


@pytest.fixture(autouse=True)
def _install_the_auction(monkeypatch):
    monkeypatch.setitem(GAMES, "auction", "tests.core.auction")


@pytest.fixture
def game():
    return new_game("auction", ["Ada", "Bo", "Cy"], seed=1)
