"""LaTeX as MathML, for the formulas that a notebook's Markdown has."""

import re
from functools import partial
from html import unescape
from xml.etree.ElementTree import tostring

from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin

from lore_widgets.authoring.notebook import CellError

_PRICE = re.compile(r"\$(?=\d[^$]*(?:\$\d|\s\$[\w\\]))|(?<=\d)\$(?![\w\\$({])")
"""A dollar sign as in "$5 or $6", "$5 for $n$ cards" or "5$ or 6$"."""
_BRACKETED = re.compile(r"\\\\\((?P<inline>.+?)\\\\\)|\\\\\[(?P<display>.+?)\\\\\]", re.DOTALL)
"""LaTeX's own brackets, whose backslashes Jupyter wants doubled."""
_RESPELLINGS = {
    r"\{aligned\}": "{align*}",
    r"\\begin\{eqnarray\*?\}": r"\\begin{array}{rcl}",
    r"\\end\{eqnarray\*?\}": r"\\end{array}",
    r"\\label\{.*?\}|\\nonumber|\\notag": "",
    r"\\\\\[[\d.]+[a-z]{2}\]": r"\\\\",
    r"\\tag\{(.*?)\}": r"\\qquad\\text{(\1)}",
}
"""What the converter lacks, in terms that it has."""


def formulas_plugin(markdown: MarkdownIt) -> None:
    markdown.use(
        dollarmath_plugin,
        renderer=lambda latex, options: _mathml(latex, display=options["display_mode"]),
        allow_labels=False,
        double_inline=True,
    )
    markdown.use(amsmath_plugin, renderer=partial(_mathml, display=True))
    markdown.inline.ruler.before("math_inline", "price", _price)
    markdown.inline.ruler.before("escape", "math_bracketed", _bracketed)
    markdown.block.ruler.after("math_block", "math_begins", _begins, {"alt": ["paragraph"]})


def _price(state: StateInline, silent: bool) -> bool:
    if not _PRICE.match(state.src, state.pos):
        return False
    state.pending += "" if silent else "$"
    state.pos += 1
    return True


def _bracketed(state: StateInline, silent: bool) -> bool:
    if not (match := _BRACKETED.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        kind = "math_inline" if match["inline"] else "math_inline_double"
        state.push(kind, "math", 0).content = match["inline"] or match["display"]
    state.pos = match.end()
    return True


def _begins(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    """Ends a paragraph at a line that opens a formula, whose own lines might look like a list."""
    before = state.src[state.bMarks[state.line] : state.bMarks[line]]
    text = state.src[state.bMarks[line] : state.eMarks[line]]
    return silent and text.strip() == "$$" and before.count("$$") % 2 == 0


def _mathml(latex: str, *, display: bool) -> str:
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
