"""Making the services that the app starts at their first request, wherever it is hosted.

None is imported before then, as the static site would be slower to open a game.
"""

from lore_widgets.app.visitor import Visitor
from lore_widgets.services.service import Service
from lore_widgets.services.tools import TOOLS

TOOL_NAMES = (*TOOLS, "classroom")


def make_tool(name: str, visitor: Visitor) -> Service:
    if name == "classroom":
        from lore_widgets.app.classroom import Classroom

        return Classroom(visitor)
    if name == "learn":
        from lore_widgets.services.learn import Learn

        return Learn(visitor.site.lessons, visitor.tell_classes)
    return TOOLS[name].load()()
