"""LaTeX as MathML, for the formulas that a notebook's Markdown has."""

import re
from html import unescape
from xml.etree.ElementTree import tostring

from latex2mathml.converter import convert_to_element

from lore_widgets.authoring.notebook import CellError

_CODE_OR_FORMULA = re.compile(
    r"""(?P<ticks>`+) .*? (?P=ticks) | \\\$
    | \\\\\( (?P<inline>.+?) \\\\\) | \\\\\[ (?P<display>.+?) \\\\\]
    | (?P<fence>\$\$?) (?: \\. | [^$\n\\] | \n(?![ >]*\n) )+ (?P=fence)""",
    re.VERBOSE | re.DOTALL,
)
_RESPELLINGS = {
    r"\{aligned\}": "{align*}",
    r"\\begin\{eqnarray\*?\}": r"\\begin{array}{rcl}",
    r"\\end\{eqnarray\*?\}": r"\\end{array}",
    r"\\label\{.*?\}|\\nonumber": "",
    r"\\tag\{(.*?)\}": r"\\qquad\\text{(\1)}",
}
"""What the converter lacks, in terms that it has."""


def shielded(markdown: str) -> str:
    """Jupyter finds formulas before it reads Markdown, so no list or table cell begins in one."""

    def shield(found: re.Match[str]) -> str:
        if latex := found["inline"] or found["display"]:
            fence = "$" if found["inline"] else "$$"
            return f"{fence}{latex}{fence}"
        if not found["fence"]:
            return found[0]
        line = markdown[: found.start()].rpartition("\n")[2]
        formula = re.sub(r"\n[ >]*", " ", found[0])
        return formula.replace("|", r"\|") if line.lstrip().startswith("|") else formula

    return _CODE_OR_FORMULA.sub(shield, markdown)


def mathml(latex: str, *, display: bool) -> str:
    """Raises ``CellError`` for a formula that would not be shown as it was meant."""
    known = latex
    for pattern, spelling in _RESPELLINGS.items():
        known = re.sub(pattern, spelling, known)
    try:
        math = convert_to_element(known, display="block" if display else "inline")
    except Exception as error:
        raise CellError(f"The formula ${latex:.60}$ cannot be read.") from error
    for element in math.iter():
        # It writes symbols as entities, and leaves what it does not know as it was typed.
        element.text = re.sub(r"\\([$&%#_])", r"\1", unescape(element.text or ""))
        if command := re.search(r"\\[A-Za-z]+", element.text):
            raise CellError(f"The formula ${latex:.60}$ has {command[0]}, which is not supported.")
    return tostring(math, encoding="unicode", short_empty_elements=False)
