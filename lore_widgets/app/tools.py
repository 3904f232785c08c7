"""Making the services that the app starts at their first request, wherever it is hosted."""

from lore_widgets.app.classroom import Classroom
from lore_widgets.app.visitor import Visitor
from lore_widgets.services.learn import Learn
from lore_widgets.services.service import Service
from lore_widgets.services.tools import TOOLS

TOOL_NAMES = (*TOOLS, Classroom.name)


def make_tool(name: str, visitor: Visitor) -> Service:
    if name == Classroom.name:
        return Classroom(visitor)
    if name == Learn.name:
        return Learn(visitor.site.lessons, visitor.tell_classes)
    return TOOLS[name].load()()
