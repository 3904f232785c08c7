"""Still SVG pictures, for wherever no kernel runs: exports, previews and paper."""

from lore_widgets.pictures.page import captioned
from lore_widgets.pictures.picture import Picture
from lore_widgets.pictures.table import picture_of, picture_of_boards

__all__ = ["Picture", "captioned", "picture_of", "picture_of_boards"]
