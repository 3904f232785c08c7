import pytest

from lore_widgets import LoreError
from lore_widgets.services.service import Service, request
from lore_widgets.services.setup import Plan, Setup


class Starter(Service):
    @request
    def begin(self, plan: Plan):
        return plan


def test_a_plan_arrives_as_json_has_it():
    sent = {"game": "lore", "players": ["Ada", "Bo"], "bots": {"1": "random"}}
    plan = Starter().answer("begin", {"plan": sent})
    assert (plan.bots, plan.start().players) == ({1: "random"}, ("Ada", "Bo"))


def test_a_browser_cannot_name_a_file_as_its_pack():
    with pytest.raises(LoreError, match="malformed"):
        Starter().answer("begin", {"plan": {"game": "lore", "pack": "cards.xlsx"}})
    with pytest.raises(LoreError, match="malformed"):
        Setup().answer("choices", {"pack": "cards.xlsx"})
