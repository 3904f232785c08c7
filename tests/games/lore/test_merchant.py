import pytest

from tests.games.lore.scene import ability, merchant


@pytest.fixture
def shop(scene):
    scene.red.gems = 7
    scene.act("merchant")
    return scene


def test_a_hero_buys_as_much_as_the_gems_allow(shop):
    shop.state.market = wares = [ability(price=2), ability(price=4), ability(price=2)]
    first, second, third = wares
    shop.play("buy", first)
    shop.play("buy", second)
    assert (shop.red.abilities, shop.red.gems) == ([first, second], 1)
    assert shop.why_not(third) == "Not now: it costs 2 gems, with 1 in hand."


def test_the_board_is_refilled_only_when_the_purchases_are_finished(shop):
    next_up = shop.state.ability_deck[-1]
    shop.play("buy", shop.state.market[1])
    assert shop.state.market[1] is None
    shop.play("leave")
    assert shop.state.market[1] is next_up


def test_p8_the_abilities_run_out(shop):
    shop.state.ability_deck.clear()
    shop.play("buy", shop.state.market[1])
    shop.play("leave")
    assert shop.state.market[1] is None


def test_the_second_aura_costs_3_gems_once(shop):
    shop.play("unlock")
    assert (shop.red.second_aura, shop.red.gems) == (True, 4)
    assert shop.why_not("aura") == "Not now: it is already unlocked."


@pytest.mark.parametrize(("price", "paid"), [(5, 3), (1, 0)])
def test_a_discount_lowers_a_price_as_far_as_nothing(shop, price, paid):
    shop.give(ability(passive="pay 2 gems less for each Ability"))
    shop.state.market[0] = ware = ability(price=price)
    shop.play("buy", ware)
    assert shop.red.gems == 7 - paid


def test_a_drawn_merchant_character_pays_its_reward_and_tops_the_pile(scene):
    first, second = (scene.draw(merchant(reward="gain 2 gems")) for _ in range(2))
    assert (scene.red.gems, scene.red.renown, scene.red.events) == (4, 5, [])
    assert scene.state.merchants == [first, second]


def test_after_a_deal_the_character_goes_to_the_bottom_of_the_pile(shop):
    shop.state.merchants += [
        low := merchant(),
        top := merchant(effect="pay 2 gems to gain 2 Renown"),
    ]
    assert shop.targets("deal") == [top.id]
    shop.play("deal")
    assert (shop.red.gems, shop.red.renown, shop.state.merchants) == (5, 7, [top, low])
    assert shop.why_not(low) == "Not now: a visit allows one deal."


def test_a_lone_character_turns_over_until_another_is_revealed(shop):
    shop.state.merchants.append(lone := merchant())
    shop.play("deal")
    shop.play("leave")
    shop.act("merchant")
    assert "away until another one arrives" in shop.why_not(lone)
    newcomer = shop.draw(merchant(), seat=1)
    shop.play("deal", newcomer)
    shop.resolve("visit the Merchant")
    assert shop.targets("deal") == [lone.id]


@pytest.mark.parametrize(
    ("terms", "reason"),
    [
        ({"requires": "you have at least 6 Renown"}, "only if you have at least 6 Renown"),
        ({"effect": "pay 8 gems to take a Relic"}, "it costs 8 gems"),
    ],
)
def test_a_deal_needs_the_characters_requirements(shop, terms, reason):
    shop.state.merchants.append(choosy := merchant(**terms))
    assert shop.targets("deal") == []
    assert reason in shop.why_not(choosy)
