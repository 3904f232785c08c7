"""Things that draw themselves in a notebook."""

import pkgutil
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lore_widgets.pictures import Picture


def draw(function: str, subject: object) -> "Picture":
    """Call a ``module:function`` of this package. The rules load without any drawing code."""
    picture: Picture = pkgutil.resolve_name(f"lore_widgets.{function}")(subject)
    return picture


class Pictured:
    _drawn_by = ""
    """The function that draws one, as ``draw`` takes it."""

    def picture(self) -> "Picture":
        """An SVG picture of it, which a notebook shows and ``save`` writes to a file."""
        return draw(self._drawn_by, self)

    def _repr_svg_(self) -> str:
        return self.picture().svg
