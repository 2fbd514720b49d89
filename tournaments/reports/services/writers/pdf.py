"""PDFs, set by Typst. It never gives memory back, so each is made by a process of its own."""

import datetime
import json
import re
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import asdict
from decimal import Decimal
from pathlib import Path

from django.utils.formats import date_format, localize
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from scorekeeper.letterheads.queries import letterhead_of
from scorekeeper.web.templatetags.scorekeeper import points
from tournaments.events.queries.online import online_address, online_line
from tournaments.reports.models import Report
from tournaments.reports.queries.documents import Document, Section, Value, day_in_a_cell

LAYOUTS = Path(__file__).parents[2] / "layouts"
_TYPESETTER = Path(__file__).parents[1] / "typesetter.py"
_MOST_SECONDS = 300
_LONGEST_SIDE_TEXT = 22
_AS_ZEROS = str.maketrans("123456789", "0" * 9)
_ENDLESS_WORD = re.compile(r"[^\s-]{20,}")
# With the accents, joiners and variation selectors that belong to it.
_LETTER = re.compile(".[\u0300-\u036f\u3099\u309a\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]*")


def typeset(layout: Path, data: Mapping[str, object], report: Report) -> bytes:
    """The layout gets `data` as JSON, with `language` and `paper`, so nothing in it is read as markup."""
    data = {"language": get_language()[:2], "paper": report.options.get("paper", "a4"), **data}
    flags = ["--no-tags"] if report.options.get("untagged") else []
    done = subprocess.run(
        [sys.executable, "-P", str(_TYPESETTER), str(layout), *flags],
        input=json.dumps(data, default=localize).encode(),
        capture_output=True,
        timeout=_MOST_SECONDS,
        check=False,
    )
    if done.returncode:
        last_words = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise RuntimeError(
            _("The PDF could not be set: %(reason)s") % {"reason": last_words or done.returncode}
        )
    if missing := done.stderr.decode(errors="replace"):
        warning = _("The PDF's fonts lack these characters, so □ stands in their place: %(characters)s")
        report.warning = f"{report.warning} {warning % {'characters': ' '.join(missing[:40])}}".strip()
    return done.stdout


def write_pdf(document: Document, report: Report) -> bytes:
    sections = [
        {
            "title": section.title,
            "notes": section.notes,
            "columns": _columns(section),
            "keep_together": section.keep_together,
        }
        for section in document.sections
    ]
    heading = {name: getattr(document, name) for name in ("title", "club", "status", "made")}
    online = report.kind == "standings" and report.tournament and online_address(report.tournament)
    data = {
        **heading,
        "date": date_format(document.date),
        **letterhead_data(report),
        "sections": sections,
        "online": online_line(online) if online else "",
    }
    return typeset(LAYOUTS / "document.typ", data, report)


def letterhead_data(report: Report) -> dict[str, object]:
    """JSON has no bytes, and Typst no base 64, so the logo travels as numbers."""
    letterhead = letterhead_of(report.club_id)
    return {"logo": list(letterhead.logo), "wording": printed(letterhead.wording)}


def _columns(section: Section) -> list[dict[str, object]]:
    columns = []
    for index, column in enumerate(section.columns):
        values = [printed(row[index]) for row in section.rows]
        more = {
            "values": values,
            # Long side texts wrap, rather than squeeze the names.
            "wraps": not column.numeric and any(len(value) > _LONGEST_SIDE_TEXT for value in values),
            # Figures are all of one width, so these few are all that need measuring.
            "shapes": sorted({value.translate(_AS_ZEROS) for value in values}) if column.numeric else [],
        }
        columns.append(asdict(column) | more)
    return columns


def printed(value: Value) -> str:
    if isinstance(value, str):
        # An endless word gets places to break, or it would print over its neighbours.
        return _ENDLESS_WORD.sub(lambda word: "\u200b".join(_LETTER.findall(word[0])), value)
    if isinstance(value, datetime.date):
        return day_in_a_cell(value)
    return points(localize(value) if isinstance(value, Decimal) else value)
