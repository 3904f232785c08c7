"""The score pad in a notebook."""

from collections.abc import Iterable, Mapping
from typing import Any

from lore_widgets.core.errors import SetupError
from lore_widgets.core.game import Game
from lore_widgets.core.options import read_options
from lore_widgets.games.lore.pad.plays import RewardCard, pack_rewards
from lore_widgets.games.lore.picture import sheet_picture
from lore_widgets.games.lore.scoring import HouseRules, Reward, Tally, list_of
from lore_widgets.games.lore.services.score_sheet import ScoreSheet
from lore_widgets.packs.sources import PackSource
from lore_widgets.pictures import Picture
from lore_widgets.widgets.base import ServiceWidget
from lore_widgets.widgets.linked import Linked, synced


class ScorePad(ServiceWidget):
    """Scores a game of Lore from the numbers on the table.

    Given a game or a list of ``Tally``, it starts filled in. ``rewards`` (or the rewards of
    ``pack``) and ``options`` take the place of the game's, or of those that the browser remembers.
    The traits follow every tap, and all but ``result`` can be set.
    """

    bundle = "lore-score-pad"

    tallies = Linked(ScoreSheet.tallies)
    rewards = Linked(ScoreSheet.rewards)
    options = Linked(ScoreSheet.options)
    result = Linked(ScoreSheet.result)
    sheet = synced(ScoreSheet.snapshot)

    def __init__(
        self,
        tallies: Game | Iterable[Tally] | None = None,
        *,
        rewards: Iterable[Reward] | None = None,
        options: Mapping[str, Any] | None = None,
        pack: PackSource | None = None,
        **traits: Any,
    ) -> None:
        if rewards is not None and pack is not None:
            raise SetupError("Give the score pad rewards= or pack=, not both.")
        cards = None if pack is None else pack_rewards(pack) or None
        if rewards is not None:
            cards = [RewardCard.of(reward) for reward in list_of(Reward, rewards)]
        rules = None if options is None else read_options(HouseRules, options)
        self._sheet = ScoreSheet(cards, rules)
        if tallies is not None:
            self.fill(tallies)
        super().__init__(self._sheet, **traits)

    def fill(self, tallies: Game | Iterable[Tally]) -> None:
        """Replace the sheet with a game as it stands, or with these tallies."""
        self._sheet.fill(tallies)

    def picture(self) -> Picture:
        return sheet_picture(self.result)
