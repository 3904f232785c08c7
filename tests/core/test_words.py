import pytest

from lore_widgets.core.errors import SaveError, summary
from lore_widgets.core.words import listed, percent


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


def test_an_errors_summary_is_its_message_and_not_its_note():
    error = KeyError("gems")
    error.add_note("While choosing.")
    assert (summary(error), summary(SystemExit())) == ("KeyError: 'gems'", "SystemExit")
    assert summary(SaveError("It is damaged.")) == "SaveError: It is damaged."


def test_only_a_certainty_is_a_hundred_percent():
    chances = (0, 0.0004, 0.5, 0.99998, 1)
    assert list(map(percent, chances)) == ["0%", "<1%", "50%", ">99%", "100%"]
    assert percent(0.99998, 1) == ">99.9%"
