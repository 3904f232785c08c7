"""The abilities that the rules supply, for keywords and for the manual controls."""

from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana.language import Ability, Amount, Meaning, Trigger, Who
from lore_widgets.games.lorcana.terms import STRENGTH, SUPPORT, THIS_TURN

SUPPORTING = Ability(
    id="support",
    name=SUPPORT,
    text="You may lend this character's ¤ to another for the turn.",
    meaning=Meaning(
        program=(
            do.Choose(Who(frozenset({"character"}), other=True), optional=True),
            do.Modify(((STRENGTH, 1),), THIS_TURN, Amount(1, STRENGTH)),
        )
    ),
)
SHIFTING_BACK = Ability(
    id="temporary shift",
    name="Temporary Shift",
    text="As the turn ends, this card goes back to the hand, and its damage is cleared.",
    meaning=Meaning(
        program=(do.Await(Trigger("end"), 2, once=True), do.Refer("this"), do.Uncover())
    ),
)
BY_HAND = Ability(id="by hand", text="Manual controls", meaning=Meaning(program=(do.ByHand(),)))

ABILITIES = (SUPPORTING, SHIFTING_BACK, BY_HAND)
