import pytest

from lore_widgets.core.words import listed


@pytest.mark.parametrize(
    ("names", "words"),
    [
        ([], ""),
        (["Ada"], "Ada"),
        (["Ada", "Bo"], "Ada and Bo"),
        (["Ada", "Bo", "Cy"], "Ada, Bo and Cy"),
    ],
)
def test_names_are_listed_as_in_a_sentence(names, words):
    assert listed(iter(names)) == words
