"""The manual as HTML. A page's address is its Markdown file's path, so that links work as written."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from django.utils.safestring import SafeString, mark_safe

FRONT_PAGE = "index.md"
_FOR_MAINTAINERS = {"architecture.md", "benchmarks.md"}
# A wheel carries the checkout's docs/ inside this package.
_PACKAGE = Path(__file__).parent
_FOLDER = _PACKAGE / "docs" if (_PACKAGE / "docs").is_dir() else _PACKAGE.parents[1] / "docs"


@dataclass(frozen=True)
class Page:
    """`sections` has each one's anchor and heading."""

    title: str
    sections: list[tuple[str, str]]
    body: SafeString


@cache
def topics() -> set[str]:
    return {path.relative_to(_FOLDER).as_posix() for path in _FOLDER.rglob("*.md")} - _FOR_MAINTAINERS


@cache
def page_of(topic: str) -> Page:
    from markdown_it import MarkdownIt
    from mdit_py_plugins.anchors import anchors_plugin

    # Markup in a file stays text.
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table").use(anchors_plugin, max_level=6)
    markdown.add_render_rule("table_open", lambda *_: '<div class="scroll" tabindex="0"><table class="data">')
    markdown.add_render_rule("table_close", lambda *_: "</table></div>")
    _open, title, _close, *tokens = markdown.parse((_FOLDER / topic).read_text("utf-8"))
    sections = []
    for index, token in enumerate(tokens):
        if token.type == "heading_open" and token.tag == "h2":
            words = "".join(each.content for each in tokens[index + 1].children or ())
            sections.append((str(token.attrs["id"]), words))
        for link in token.children or ():
            if Path(urlsplit(str(link.attrs.get("href", ""))).path).name in _FOR_MAINTAINERS:
                del link.attrs["href"]
    return Page(title.content, sections, mark_safe(markdown.renderer.render(tokens, markdown.options, {})))
