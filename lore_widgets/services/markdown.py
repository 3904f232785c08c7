"""Lesson and rule text, from Markdown to the HTML that a page shows."""

import functools

from markdown_it import MarkdownIt

# HTML in the text is escaped, and nothing in it can fetch or link to anything.
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).disable(["image", "link", "autolink"])


@functools.lru_cache(maxsize=256)
def html(text: str) -> str:
    rendered: str = _MARKDOWN.render(text)
    return rendered
