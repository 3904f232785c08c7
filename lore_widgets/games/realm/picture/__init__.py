"""Arthur's Realm in still pictures."""

from lore_widgets.games.realm.picture.faces import card_picture, codex_picture
from lore_widgets.games.realm.picture.kingdom import hand, kingdom
from lore_widgets.games.realm.picture.map import realm_map
from lore_widgets.pictures.table import TablePicture

__all__ = ["TABLE", "card_picture", "codex_picture"]

TABLE = TablePicture(
    parts={"map": realm_map, "kingdom": kingdom, "hand": hand},
    whole=(realm_map, kingdom, hand),
    turn=lambda view: view["turn"] and view["turn"]["seat"],
)
