"""Styles, scripts and the logo."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders

from scorekeeper.letterheads.queries import letterhead_of
from scorekeeper.web.offsite import ASSETS
from tournaments.handouts.queries.embedding import FITTING_SCRIPT
from tournaments.publishing.queries.site.parts import File

_STYLES = ("base", "forms", "tables", "hall", "sheet", "seasons", "leagues")
_AS_THEY_ARE = (*(f"css/{name}.css" for name in _STYLES), "icon.svg", "js/frame-height.js", FITTING_SCRIPT)


def _read(name: str) -> bytes:
    return Path(str(finders.find(name))).read_bytes()


def _without_modules(*names: str) -> str:
    lines = (line for name in names for line in _read(f"js/{name}.js").decode().splitlines())
    return "\n".join(line.removeprefix("export ") for line in lines if not line.startswith("import "))


@cache
def own_assets() -> list[File]:
    """Browsers load no modules from a disk, so those of the live pages are joined into one plain script."""
    always = _without_modules("older-phones", "search", "tabs", "live", "offsite")
    with_finder = 'if (document.querySelector("[data-finder]") && location.protocol !== "file:")'
    script = (
        f'(() => {{\n"use strict";\n{always}\n{with_finder} {{\n{_without_modules("finder")}\n}}\n}})();\n'
    )
    files = [File(ASSETS + name, _read(name)) for name in _AS_THEY_ARE]
    return [*files, File(f"{ASSETS}js/site.js", script.encode())]


def assets(club_id: int) -> Iterator[File]:
    yield from own_assets()
    letterhead = letterhead_of(club_id)
    if letterhead.logo_name:
        yield File(ASSETS + letterhead.logo_name, letterhead.logo)
