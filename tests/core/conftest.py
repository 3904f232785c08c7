import pytest

from lore_widgets import new_game
from lore_widgets.games import GAMES
from lore_widgets.manifest import Lazy, Manifest


@pytest.fixture(autouse=True)
def _install_the_auction(monkeypatch):
    monkeypatch.setitem(
        GAMES, "auction", Manifest(name="auction", rules=Lazy("tests.core", "auction:RULES"))
    )


@pytest.fixture
def game():
    return new_game("auction", ["Ada", "Bo", "Cy"], seed=1)
