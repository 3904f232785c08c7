import pytest

from lore_widgets.core.errors import summary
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


def test_an_errors_summary_is_its_message_and_not_its_note():
    error = KeyError("gems")
    error.add_note("While choosing.")
    assert (summary(error), summary(SystemExit())) == ("KeyError: 'gems'", "SystemExit")
