"""A notebook's Markdown as HTML that needs nothing else: its pictures are in it, and its maths."""

import base64
import mimetypes
import re
from collections.abc import Iterator, Mapping
from html import escape
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from lore_widgets.authoring.formulas import formulas_plugin
from lore_widgets.authoring.notebook import CellError

IMAGE_TYPES = ("image/svg+xml", "image/png", "image/jpeg", "image/gif", "image/webp")
HEADINGS = ("h1", "h2", "h3")
"""Those that give a lesson or a stage its title."""
LARGEST_IMAGE = 2 * 1024 * 1024
_WEB = re.compile(r"(https?://|mailto:)", re.IGNORECASE)
_TAG = re.compile(
    r"</(\w+)|<(\w+)\s[^<>]*="
    r"|<(img|a|b|i|p|br|hr|li|div|span|font|center|table|details|iframe|script|su[bp])\b"
)
"""One that closes, has an attribute, or is common enough to be known by its name."""

Attachments = Mapping[str, Mapping[str, str | list[str]]]


class Block(NamedTuple):
    """A heading, a paragraph, a list or the like."""

    html: str
    tag: str = ""
    """Such as "h2" or "p"."""
    words: str = ""
    """Those of a heading or a paragraph, with no markup."""


def blocks_of(markdown: str, attachments: Attachments) -> Iterator[Block]:
    """Raises ``CellError`` for HTML, and for a picture or a formula that cannot be shown."""
    lines = markdown.split("\n")
    for node in SyntaxTreeNode(_MARKDOWN.parse(markdown)).children:
        tokens = node.to_tokens()
        _check_rows(node, lines)
        html = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {"attachments": attachments})
        words = _words(tokens)
        if node.tag in HEADINGS and "<math" in html and "\\" in words:
            raise CellError("A heading is shown as plain text. Move its formula to the text below.")
        if html.strip():
            yield Block(html, node.tag, words)


def image(kind: str, data: str | bytes, description: str) -> str:
    """``data`` is as a notebook has it: text for SVG, and otherwise bytes or their base64."""
    if isinstance(data, str):
        data = data.encode() if kind == "image/svg+xml" else base64.b64decode(data)
    if len(data) > LARGEST_IMAGE:
        raise CellError(f"It has a picture of over {LARGEST_IMAGE >> 20} MB. Make that smaller.")
    source = f"data:{kind};base64,{base64.b64encode(data).decode()}"
    return f'<img src="{source}" alt="{escape(description)}">'


def _check_rows(block: SyntaxTreeNode, lines: list[str]) -> None:
    """Markdown drops whatever a table's row has beyond its columns."""
    for row in block.walk():
        if row.type == "tr" and row.map and row.children[0].type == "td":
            line = lines[row.map[0]].strip("> |\t\r")
            if len(re.split(r"(?<!\\)\|", line)) > len(row.children):
                raise CellError(f"The row {line:.60} has more cells than its table. Type | as \\|.")


def _words(tokens: list[Token]) -> str:
    spoken = ("text", "code_inline", "math_inline", "softbreak", "hardbreak")
    parts = (part for token in tokens for part in token.children or () if part.type in spoken)
    return " ".join("".join(part.content or " " for part in parts).split())


def _image(_renderer: Any, tokens: list[Token], at: int, _options: Any, env: Any) -> str:
    source, description = unquote(str(tokens[at].attrs["src"])), tokens[at].content
    if source.startswith("data:"):
        return f'<img src="{escape(source)}" alt="{escape(description)}">'
    if _WEB.match(source):
        raise CellError(f"The picture {source:.80} is on the web. Save it beside the notebook.")
    try:
        if source.startswith("attachment:"):
            [(kind, data), *_] = env["attachments"][source.removeprefix("attachment:")].items()
            data = "".join(data)
            data = data if data.lstrip().startswith("<") else base64.b64decode(data)
        else:
            kind, data = mimetypes.guess_type(source)[0], Path(source).read_bytes()
    except (OSError, KeyError, ValueError):
        raise CellError(f"The picture {source:.80} cannot be read.") from None
    if kind not in IMAGE_TYPES:
        raise CellError(f"{source:.80} is not an SVG, PNG, JPEG, GIF or WebP picture.")
    return image(kind, data, description)


def _link(_renderer: Any, tokens: list[Token], at: int, _options: Any, _env: Any) -> str:
    """One to another file, such as the next notebook, would lead nowhere. Its words stay."""
    target = str(tokens[at].attrs["href"])
    if not _WEB.match(target):
        return "<a>"
    return f'<a href="{escape(target)}" target="_blank" rel="noreferrer">'


def _html(_renderer: Any, tokens: list[Token], at: int, _options: Any, _env: Any) -> str:
    """A comment stays hidden, as in Jupyter. What only looks like a tag, as <name>, is text."""
    text = re.sub(r"(?s)<!--.*?-->", "", tokens[at].content)
    if re.fullmatch(r"<br ?/?>\s*", text.lower()):
        return "<br>"
    if tag := _TAG.search(text.lower()):
        name = "".join(tag.groups(""))
        raise CellError(f"A lesson cannot show HTML, such as <{name}>. Write it in Markdown.")
    return escape(text)


_MARKDOWN = MarkdownIt("gfm-like").use(formulas_plugin)
assert _MARKDOWN.linkify
_MARKDOWN.linkify.set({"fuzzy_link": False})  # Or bot.py would be a site in Paraguay.
_MARKDOWN.add_render_rule("image", _image)
_MARKDOWN.add_render_rule("link_open", _link)
_MARKDOWN.add_render_rule("html_inline", _html)
_MARKDOWN.add_render_rule("html_block", _html)
