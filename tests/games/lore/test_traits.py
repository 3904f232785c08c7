import pytest


@pytest.mark.parametrize(
    ("effect", "levels"),
    [
        ("raise green by 2", [3, 6, 5]),
        ("raise your weakest trait by 3", [6, 4, 5]),
        ("raise your strongest trait by 9", [3, 4, 10]),
        ("lower your strongest trait by 1", [3, 4, 4]),
        ("lower your weakest trait by 9", [1, 4, 5]),
    ],
)
def test_a_trait_moves_within_its_track(scene, effect, levels):
    scene.resolve(effect)
    assert list(scene.red.traits.values()) == levels


def test_a_trait_at_the_top_is_not_offered(scene):
    scene.red.traits["green"] = 10
    scene.resolve("raise any trait by 1")
    assert scene.targets("raise") == ["trait:red", "trait:blue"]
